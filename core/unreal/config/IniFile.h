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
    /// The last of the values without its quotes, or a null string.
    QString value(const QString &section, const QString &key) const;

private:
    QHash<std::pair<QString, QString>, QStringList> m_values;
};

} // namespace dryfire::unreal
