#include "core/sync/apply/Journal.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/project/LinkJson.h"

#include <QDir>

namespace dryfire {
namespace {

constexpr auto journalName = "apply.json";
constexpr auto restoredName = "restored";

/// A folder without a journal was left by an apply that was killed before it touched the game.
std::set<int> journalNumbers(const QString &backups)
{
    std::set<int> numbers;
    for (const QString &name : QDir(backups).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (name.toInt() > 0 && QDir(backups).exists(QString::number(name.toInt()) + '/' + journalName))
            numbers.insert(name.toInt());
    }
    return numbers;
}

QString numberedFolder(const QString &backups, qint64 number)
{
    return backups + '/' + QString::number(number);
}

Journal::File journalFileFrom(const JsonNode &node, const QDir &folder, const LinkedGame &game)
{
    Journal::File file{QDir::cleanPath(folder.absoluteFilePath(toQString(node["file"].text()))), node["before"].text(),
                       node["after"].text()};
    for (const JsonNode &entry : node["bases"].items()) {
        const auto ancestorIn = [&](std::string_view key) {
            return entry.has(key) ? std::optional(ancestorFromJson(entry[key])) : std::nullopt;
        };
        file.agreements.push_back({game.originOf(file.path), addressFromJson(entry), ancestorIn("before"),
                                   ancestorIn("after"), entry.has("inherited")});
    }
    for (const JsonNode &asset : node.has("assets") ? node["assets"].items() : std::vector<JsonNode>())
        file.assets.push_back(toQString(asset.text()));
    return file;
}

} // namespace

QString Journal::backupOf(const File &file) const
{
    constexpr qsizetype digits = 8;
    return QString("%1/%2.%3.bak").arg(folder, QFileInfo(file.path).fileName(), toQString(file.before).left(digits));
}

QStringList Journal::assets() const
{
    QStringList names;
    for (const File &file : files)
        names += file.assets.isEmpty() ? QStringList{QFileInfo(file.path).completeBaseName()} : file.assets;
    names.removeDuplicates();
    return names;
}

FileWrite Journal::write() const
{
    const auto relative = [&](const QString &path) {
        return path.isEmpty() ? std::string() : QDir(folder).relativeFilePath(absolutePathOf(path)).toStdString();
    };
    Json json{{"format", "dryfire-apply"},
              {"version", 1},
              {"time", time.toUTC().toString(Qt::ISODate).toStdString()},
              {"project", relative(project)},
              {"files", Json::array()}};
    for (const File &file : files) {
        Json bases = Json::array();
        for (const Agreement &agreement : file.agreements) {
            Json &entry = bases.emplace_back(Json::object());
            addAddress(entry, agreement.address);
            if (agreement.isInherited)
                entry["inherited"] = true;
            if (agreement.before)
                entry["before"] = ancestorToJson(*agreement.before);
            if (agreement.after)
                entry["after"] = ancestorToJson(*agreement.after);
        }
        json["files"].push_back(
            {{"file", relative(file.path)}, {"before", file.before}, {"after", file.after}, {"bases", bases}});
        for (const QString &asset : file.assets)
            json["files"].back()["assets"].push_back(asset.toStdString());
    }
    return {folder + '/' + journalName, formatJson(json)};
}

FileWrite Journal::markAsRestored() const
{
    return {folder + '/' + restoredName, QByteArray()};
}

QString backupsFolderOf(const Project &project, const LinkedGame &game)
{
    QString root = game.folder() ? game.folder()->path() : QString();
    for (const auto &entry : project.ancestors()) {
        if (root.isEmpty() && isUassetFile(toQString(entry.first)))
            root = QFileInfo(toQString(entry.first)).absolutePath();
    }
    return childOf(root, "Saved") + "/Dryfire/Backups";
}

std::vector<Result<Journal>> readJournals(const QString &backups, const LinkedGame &game)
{
    std::vector<Result<Journal>> journals;
    for (const int number : journalNumbers(backups)) {
        const QDir folder(numberedFolder(backups, number));
        const QString path = folder.filePath(journalName);
        journals.insert(journals.begin(), readTextFile(path).and_then([&](const QString &text) {
            return catchErrors(path, [&] {
                const Json json = parseJson(text);
                const JsonNode root(json);
                Journal journal{.folder = folder.path(), .number = number, .isRestored = folder.exists(restoredName)};
                journal.time = root.has("time") ? QDateTime::fromString(toQString(root["time"].text()), Qt::ISODate)
                                                : QFileInfo(path).lastModified();
                if (const QString project = toQString(root["project"].text()); !project.isEmpty())
                    journal.project = QDir::cleanPath(folder.absoluteFilePath(project));
                for (const JsonNode &file : root["files"].items())
                    journal.files.push_back(journalFileFrom(file, folder, game));
                return journal;
            });
        }));
    }
    return journals;
}

Journal nextJournal(const QString &backups)
{
    const std::set<int> numbers = journalNumbers(backups);
    const qint64 number = numbers.empty() ? 1 : qint64{*numbers.rbegin()} + 1;
    return {numberedFolder(backups, number), int(number)};
}

void removeOldJournals(const QString &backups)
{
    constexpr std::size_t kept = 20;
    for (std::set<int> numbers = journalNumbers(backups); numbers.size() > kept; numbers.erase(numbers.begin()))
        QDir(numberedFolder(backups, *numbers.begin())).removeRecursively();
}

} // namespace dryfire
