#include "core/sync/apply/GameplayTags.h"

#include "core/files/Files.h"
#include "core/files/Text.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <fmt/format.h>

namespace dryfire {
namespace {

constexpr QStringView tagsSection = u"[/Script/GameplayTags.GameplayTagsSettings]";

/// The tag that a line of a settings file registers, if it does.
QString tagOfLine(const QString &line)
{
    static const QRegularExpression entry(R"re(^\s*[+.]?GameplayTagList\s*=.*?\bTag\s*=\s*"?([^",)]+))re",
                                          QRegularExpression::CaseInsensitiveOption);
    return entry.match(line).captured(1);
}

/// The index of the line before which a tag goes: its place in the sorted list, or else the end of the section.
qsizetype lineForTag(const QStringList &lines, qsizetype header, const QString &tag)
{
    qsizetype afterContent = header + 1;
    std::optional<qsizetype> inList;
    for (qsizetype index = header + 1; index < lines.size() && !lines[index].trimmed().startsWith(u'['); ++index) {
        const QString listed = tagOfLine(lines[index]);
        if (lines[index].trimmed().startsWith("!GameplayTagList")) // This line clears the list so far.
            inList = index + 1;
        else if (!listed.isEmpty() && (!inList || listed.compare(tag, Qt::CaseInsensitive) < 0))
            inList = listed.compare(tag, Qt::CaseInsensitive) < 0 ? index + 1 : index;
        if (!lines[index].trimmed().isEmpty())
            afterContent = index + 1;
    }
    return inList.value_or(afterContent);
}

} // namespace

std::string whyIllegalTag(const std::string &tag)
{
    static const QRegularExpression legal(R"(\A[\p{L}\p{N}_-]+(\.[\p{L}\p{N}_-]+)*\z)");
    constexpr std::size_t longest = 1000;
    if (tag.size() <= longest && legal.match(toQString(tag)).hasMatch()
        && toQString(tag).compare("None", Qt::CaseInsensitive) != 0)
        return {};
    return fmt::format(
        "\"{}\" is not a legal gameplay tag. Rename it to words of letters, digits and _ with dots between "
        "them, such as Weapon.Rifle.ACR.",
        tag);
}

QString tagsFileOf(const GameFolder &game)
{
    return childOf(childOf(game.path(), "Config"), "DefaultGameplayTags.ini");
}

bool isTagRegistered(const GameFolder &game, const std::string &tag)
{
    QFileInfoList files{QFileInfo(tagsFileOf(game))};
    for (QDirIterator file(childOf(childOf(game.path(), "Config"), "Tags"), {"*.ini"}, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();)
        files.push_back(file.nextFileInfo());
    return std::ranges::any_of(files, [&](const QFileInfo &file) {
        return std::ranges::any_of(
            readTextFile(file.filePath(), LostLetters::Allow).value_or(QString()).split(u'\n'),
            [&](const QString &line) { return tagOfLine(line).compare(toQString(tag), Qt::CaseInsensitive) == 0; });
    });
}

QByteArray withTagRegistered(const QByteArray &ini, const std::string &tag)
{
    // Unreal saves a settings file as UTF-16 with a byte order mark when it holds a letter that is not ASCII.
    const DecodedText decoded = decodeText(ini);
    const auto encoded = [&](const QString &text) { return QByteArray(QStringEncoder(decoded.encoding)(text)); };
    const QString &text = decoded.text;
    const QString lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    const QStringList lines = text.split(u'\n');
    QString added = QString(R"(+GameplayTagList=(Tag="%1",DevComment=""))").arg(toQString(tag)) + lineEnd;

    const auto header = std::ranges::find_if(
        lines, [](const QString &line) { return line.trimmed().startsWith(tagsSection, Qt::CaseInsensitive); });
    qsizetype line = lines.size();
    if (header == lines.end())
        added.prepend(tagsSection.toString() + lineEnd + "ImportTagsFromConfig=True" + lineEnd);
    else
        line = lineForTag(lines, header - lines.begin(), toQString(tag));
    if (line == lines.size())
        return ini + encoded((lines.back().isEmpty() ? "" : lineEnd) + added);

    // The line goes in among the original bytes, so that even those that do not decode are kept.
    const QByteArray newline = encoded("\n");
    qsizetype at = 0;
    for (; line > 0 && at < ini.size(); at += newline.size())
        line -= QByteArrayView(ini).sliced(at).startsWith(newline) ? 1 : 0;
    return QByteArray(ini).insert(std::min(at, ini.size()), encoded(added));
}

} // namespace dryfire
