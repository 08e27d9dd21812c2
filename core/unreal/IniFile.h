#pragma once

#include <QHash>
#include <QStringList>

namespace dryfire::unreal {

/// One of Unreal's .ini files. Unlike in Qt's, a key may repeat: + adds a value, - removes one, and ! removes all.
/// Sections and keys ignore letter case.
class IniFile
{
public:
    explicit IniFile(const QString &text = {});

    QStringList values(const QString &section, const QString &key) const;
    /// The last of the values, or a null string. As in Unreal, it ends with its quotes or its first word.
    QString value(const QString &section, const QString &key) const;

private:
    QHash<std::pair<QString, QString>, QStringList> m_values;
};

} // namespace dryfire::unreal
