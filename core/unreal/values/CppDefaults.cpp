#include "core/unreal/values/CppDefaults.h"

#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/model/Limits.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace dryfire::unreal {

namespace {

/// The text from an opening brace to the one that closes it.
QString blockAt(const QString &text, qsizetype opening)
{
    int depth = 0;
    for (qsizetype at = opening; at < text.size(); ++at) {
        depth += int(text[at] == u'{') - int(text[at] == u'}');
        if (depth == 0)
            return text.mid(opening, at - opening);
    }
    return {};
}

QString lastCapture(const QString &pattern, const QString &text)
{
    QString last;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        last = match.captured(1);
    return last;
}

} // namespace

void CppDefaults::addSource(const QString &text)
{
    static const QRegularExpression comment(R"(//[^\n]*|/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression declaration(
        R"(\bclass\s+(?:\w+_API\s+)?[AU](\w+)(?:\s+final)?\s*:\s*public\s+[AU](\w+)[^;{]*\{)");
    static const QRegularExpression constructor(R"(\b[AU](\w+)::[AU]\1\s*\([^;{]*\{)");
    const QString code = QString(text).remove(comment);
    for (const QRegularExpressionMatch &match : declaration.globalMatch(code)) {
        ClassText &found = (*m_classes)[match.captured(1)];
        found.parent = match.captured(2);
        found.declaration = blockAt(code, match.capturedEnd() - 1);
    }
    for (const QRegularExpressionMatch &match : constructor.globalMatch(code))
        (*m_classes)[match.captured(1)].constructor = blockAt(code, match.capturedEnd() - 1);
}

void CppDefaults::readSources()
{
    m_classes.emplace();
    for (const QString &content : m_game.contentFolders()) {
        QDirIterator files(childOf(QFileInfo(content).path(), "Source"), {"*.h", "*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext())
            addSource(readTextFile(files.next(), LostLetters::Allow).value_or(QString()));
    }
}

QString CppDefaults::findLast(const std::string &className, const QString &inConstructor, const QString &inDeclaration)
{
    if (!m_classes)
        readSources();
    auto found = m_classes->find(toQString(className));
    for (int depth = 0; found != m_classes->end() && depth < limits::chainLength; ++depth) {
        const ClassText &text = found->second;
        for (const QString &value :
             {lastCapture(inConstructor, text.constructor), lastCapture(inDeclaration, text.declaration)}) {
            if (!value.isEmpty())
                return value;
        }
        found = m_classes->find(text.parent);
    }
    return {};
}

std::optional<double> CppDefaults::numberOf(const std::string &className, const std::string &property)
{
    const QString literal = R"(\s*(true|false|-?[\d.]+)f?\s*)";
    const QString name = QRegularExpression::escape(toQString(property));
    // Each alternative has the number as its first group.
    QStringList ways{"\\b" + name + "\\s*=" + literal + ';', "\\b(?:Init|Set)" + name + "\\(" + literal + "[,)]"};
    if (property == "CapsuleRadius")
        ways.push_back("(?:Init|Set)CapsuleSize\\(" + literal + ',');
    if (property == "CapsuleHalfHeight")
        ways.push_back("(?:Init|Set)CapsuleSize\\([^,;]*," + literal + "[,)]");
    const QString text = findLast(className, "(?|" + ways.join(u'|') + ')',
                                  "\\b(?:float|double|int32|bool)\\s+" + name + "\\s*=" + literal + ';');
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;
    return parseNumber(text);
}

std::optional<std::string> CppDefaults::collisionPresetOf(const std::string &className)
{
    const QString name =
        findLast(className, R"re(SetCollisionProfileName\((?:\s*(?:TEXT|FName)\()*\s*"([^"]+)")re", {});
    return name.isEmpty() ? std::nullopt : std::optional(name.toStdString());
}

} // namespace dryfire::unreal
