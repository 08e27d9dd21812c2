#include "core/connection/Helper.h"

#include "core/files/Text.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace dryfire {

namespace {

QString helperFolderOf(const QString &gameFolder)
{
    return childOf(childOf(gameFolder, "Plugins"), "Dryfire");
}

std::vector<FileWrite> helperFilesIn(const QString &gameFolder)
{
    const QDir shipped(":/helper");
    const QDir target(helperFolderOf(gameFolder));
    std::vector<FileWrite> files;
    for (QDirIterator each(shipped.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString file = each.next();
        files.push_back({target.filePath(shipped.relativeFilePath(file)), readWholeFile(file).value()});
    }
    std::ranges::sort(files, {}, &FileWrite::path);
    return files;
}

/// Version control may have changed the ends of the lines.
bool isInPlace(const FileWrite &file)
{
    return readWholeFile(file.path).value_or(QByteArray()).replace('\r', "")
        == QByteArray(*file.content).replace('\r', "");
}

Result<> checkIsOurs(const QString &gameFolder)
{
    static const QRegularExpression maker(R"("CreatedBy"\s*:\s*"Dryfire")");
    const QDir folder(helperFolderOf(gameFolder));
    for (const QFileInfo &descriptor : folder.entryInfoList({"*.uplugin"}, QDir::Files)) {
        if (!readTextFile(descriptor.filePath(), LostLetters::Allow).value_or(QString()).contains(maker))
            return failure({descriptor.filePath().toStdString(),
                            {},
                            "Another plugin lies in the folder that is meant for Dryfire's helper.",
                            "Rename its folder."});
    }
    return {};
}

Result<QStringList> writeHelperFiles(const std::vector<FileWrite> &files)
{
    QStringList paths;
    std::ranges::transform(files, std::back_inserter(paths), &FileWrite::path);
    return writeTogether(files).map([&] { return paths; });
}

} // namespace

HelperState helperStateOf(const QString &gameFolder)
{
    const std::vector<FileWrite> files = helperFilesIn(gameFolder);
    if (std::ranges::all_of(files, isInPlace))
        return HelperState::Current;
    const auto exists = [](const FileWrite &file) { return QFileInfo::exists(file.path); };
    return std::ranges::any_of(files, exists) && checkIsOurs(gameFolder) ? HelperState::Outdated : HelperState::Absent;
}

Result<std::vector<FileWrite>> planHelper(const GameFolder &game)
{
    static const QRegularExpression fourth(R"("EngineAssociation"\s*:\s*"4\.)");
    const QFileInfoList projects = QDir(game.path()).entryInfoList({"*.uproject"}, QDir::Files);
    if (projects.isEmpty())
        return failure({game.path().toStdString(),
                        {},
                        "This folder has no .uproject, so Unreal would load no plugin from it.",
                        "Open the game by its .uproject."});
    if (readTextFile(projects.front().filePath(), LostLetters::Allow).value_or(QString()).contains(fourth))
        return failure({projects.front().filePath().toStdString(),
                        {},
                        "The helper needs Unreal 5, and this game is for Unreal 4.",
                        "Close Unreal before each apply."});
    return checkIsOurs(game.path()).map([&] { return helperFilesIn(game.path()); });
}

Result<QStringList> installHelper(const GameFolder &game)
{
    return planHelper(game).and_then([](std::vector<FileWrite> files) {
        for (FileWrite &file : files) {
            if (isInPlace(file))
                file.content = readWholeFile(file.path).value_or(*file.content);
        }
        return writeHelperFiles(files);
    });
}

Result<QStringList> removeHelper(const GameFolder &game)
{
    std::vector<FileWrite> files = helperFilesIn(game.path());
    std::erase_if(files, [](const FileWrite &file) { return !QFileInfo::exists(file.path); });
    for (FileWrite &file : files)
        file.content.reset();
    return checkIsOurs(game.path())
        .and_then([&] { return writeHelperFiles(files); })
        .map([&](const QStringList &paths) {
            const QString scripts = helperFolderOf(game.path()) + "/Content/Python";
            QDir(scripts + "/__pycache__").removeRecursively();
            QDir().rmpath(scripts);
            return paths;
        });
}

} // namespace dryfire
