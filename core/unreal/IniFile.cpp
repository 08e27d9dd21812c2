#include "core/unreal/IniFile.h"

#include "core/files/text/Lines.h"

#include <QRegularExpression>

namespace dryfire::unreal {

namespace {

/// Unreal drops what follows // outside quotes. A semicolon starts a comment only at the start of a line, but whatever
/// follows a struct's last bracket is never looked at.
QString withoutComment(QStringView value)
{
    bool isQuoted = false;
    int depth = 0;
    for (qsizetype at = 0; at < value.size(); ++at) {
        if (value[at] == u'"' && (at == 0 || value[at - 1] != u'\\'))
            isQuoted = !isQuoted;
        if (isQuoted)
            continue;
        if (value.sliced(at).startsWith(u"//"))
            return value.first(at).trimmed().toString();
        depth += int(value[at] == u'(') - int(value[at] == u')');
        if (depth == 0 && value.startsWith(u'('))
            return value.first(at + 1).toString();
    }
    return value.toString();
}

} // namespace

IniFile::IniFile(const QString &text)
{
    QString section;
    for (const auto &[number, indented] : filledLines(text)) {
        const QStringView line = indented.trimmed();
        const qsizetype equals = line.indexOf(u'=');
        if (line.startsWith(u'[')) {
            section = line.mid(1, line.indexOf(u']') - 1).toString().toLower();
        } else if (equals > 0 && !line.startsWith(u';')) {
            const QChar command = line.front();
            const qsizetype keyStart = QStringView(u"+-.!").contains(command) ? 1 : 0;
            QStringList &values =
                m_values[{section, line.mid(keyStart, equals - keyStart).trimmed().toString().toLower()}];
            const QString value = withoutComment(line.mid(equals + 1).trimmed());
            if (command == u'!')
                values.clear();
            else if (command == u'-')
                values.removeAll(value);
            else
                values.push_back(value);
        }
    }
}

QStringList IniFile::values(const QString &section, const QString &key) const
{
    return m_values.value({section.toLower(), key.toLower()});
}

QString IniFile::value(const QString &section, const QString &key) const
{
    const QStringList all = values(section, key);
    static const QRegularExpression token(R"re(^(?|"([^"]*)|([^\s;]*)))re");
    return all.isEmpty() ? QString() : token.match(all.back()).captured(1);
}

} // namespace dryfire::unreal
