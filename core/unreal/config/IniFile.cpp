#include "core/unreal/config/IniFile.h"

#include "core/files/text/Lines.h"

namespace dryfire::unreal {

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
            const QString value = line.mid(equals + 1).trimmed().toString();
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
    return all.isEmpty() ? QString() : QString(all.back()).remove(u'"');
}

} // namespace dryfire::unreal
