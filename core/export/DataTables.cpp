#include "core/export/DataTables.h"

#include "core/files/Text.h"
#include "core/formats/profile/Profile.h"

#include <QStringList>

namespace dryfire {

std::vector<const Field *> DataTable::columns() const
{
    std::vector<const Field *> chosen;
    for (const Field &field : assetType(kind).fields) {
        if (!field.isEditorOnly && field.isInRow == (fields == TableFields::OfTheGame))
            chosen.push_back(&field);
    }
    return chosen;
}

std::vector<const Asset *> DataTable::rows(const Project &project) const
{
    std::vector<const Asset *> all = project.all(kind);
    std::erase_if(all, [&](const Asset *asset) {
        return fields == TableFields::OfTheGame && asset->as<Weapon>() && !asset->as<Weapon>()->playsPattern();
    });
    return all;
}

std::vector<DataTable> dataTables()
{
    return {{"Weapons", AssetKind::Weapon, TableFields::OfTheGame},
            {"AimPunches", AssetKind::AimPunch, TableFields::OfTheGame},
            {"WeaponExtras", AssetKind::Weapon},
            {"Sways", AssetKind::Sway, TableFields::OfTheGame},
            {"Projectiles", AssetKind::Projectile},
            {"ClimbSettings", AssetKind::ClimbSettings},
            {"UnitTypes", AssetKind::UnitType},
            {"Squads", AssetKind::Spawner},
            {"Surfaces", AssetKind::Surface}};
}

std::string pascalCase(std::string_view key)
{
    QString joined;
    for (const QString &word : toQString(key).split(u'_'))
        joined += word.left(1).toUpper() + word.mid(1);
    return joined.toStdString();
}

std::string memberName(const Field &field)
{
    return field.isInRow ? shippedProfile().memberOf(field)
                         : (field.type == FieldType::Switch ? "b" : "") + pascalCase(field.key);
}

} // namespace dryfire
