#include "tests/support/core/OtherShooter.h"

#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/UnknownNumbers.h"

#include <QDir>

namespace dryfire::test {

OtherShooter::OtherShooter()
{
    QDir(root + "/Content").removeRecursively();
    project = {};
}

void OtherShooter::addBlueprint(const std::string &name, const std::string &parent, const Properties &defaults) const
{
    PackageDraft blueprint("/Game/" + name);
    blueprint.addBlueprint(parent, defaults);
    blueprint.writeInto(root);
}

void OtherShooter::addWeaponTable() const
{
    const auto row = [](const char *name, float interval, int clip, float damage) {
        return unreal::Table::Row{unreal::Name(name),
                                  {tags::number("TimeBetweenShots", interval), tags::whole("ClipSize", clip),
                                   tags::number("Damage", damage), tags::whole("MaxAmmo", 200)}};
    };
    PackageDraft table("/Game/DT_Weapons");
    table.bodyOf(table.addAsset("DataTable")).table = {{},
                                                       {row("Rifle", 0.125F, 24, 20), row("Pistol", 0.25F, 10, 35)}};
    table.writeInto(root);
}

void OtherShooter::addUnclearGuns() const
{
    addBlueprint("BP_WeaponBase", "Actor", {tags::whole("ClipSize", 24), tags::number("Damage", 20)});
    addBlueprint("BP_Rifle", "/Game/BP_WeaponBase", {tags::number("FireRate", 8)});
    addBlueprint("BP_Pistol", "/Game/BP_WeaponBase", {tags::number("FireRate", 4)});
}

QStringList OtherShooter::weaponNames() const
{
    QStringList names;
    for (const Weapon *found : project.all<Weapon>())
        names.push_back(QString::fromStdString(found->name));
    return names;
}

QString OtherShooter::numbersOf(const std::string &name) const
{
    const auto *found = project.findNamed<Weapon>(name);
    if (!found)
        return "not among " + weaponNames().join(", ");
    QStringList numbers;
    for (const char *key : {"fire_rate", "magazine", "damage"})
        numbers.push_back(isUnknown(*found, key)
                              ? "?"
                              : QString::number(settingAsNumber(*found, *assetType(AssetKind::Weapon).field(key))));
    return numbers.join(u' ');
}

void OtherShooter::type(const std::string &name, const std::string &key, const FieldValue &value)
{
    project.updateAsset(weapon(name).id,
                        [&](Asset &asset) { editValue(asset, *assetType(AssetKind::Weapon).field(key), value); });
}

ImportReport OtherShooter::importAfresh()
{
    project = {};
    QFile::remove(path);
    return import();
}

} // namespace dryfire::test
