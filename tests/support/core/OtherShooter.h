#pragma once

#include "tests/support/core/GameFolder.h"
#include "tests/support/core/PackageDraft.h"

namespace dryfire::test {

/// A game that no profile knows, with nothing in it until a test adds that. Its project is empty too.
struct OtherShooter : LinkedProject
{
    OtherShooter();

    void addBlueprint(const std::string &name, const std::string &parent, const Properties &defaults) const;
    /// DT_Weapons has the rows Rifle and Pistol, with a TimeBetweenShots of 0.125 and 0.25, a ClipSize of 24 and 10,
    /// and a Damage of 20 and 35.
    void addWeaponTable() const;
    /// BP_Rifle and BP_Pistol, children of BP_WeaponBase, have a FireRate of 8 and 4 that nothing explains.
    void addUnclearGuns() const;

    QStringList weaponNames() const;
    /// A weapon's fire rate, magazine and damage, as in "600 30 ?".
    QString numbersOf(const std::string &name) const;
    /// Types a number, as the editor would.
    void type(const std::string &name, const std::string &key, const FieldValue &value);
    /// Forgets the project, as a teammate who has none would open the game.
    ImportReport importAfresh();
};

} // namespace dryfire::test
