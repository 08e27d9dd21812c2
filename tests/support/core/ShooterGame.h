#pragma once

#include "tests/support/core/PackageDraft.h"

namespace dryfire::test {

/// Adds these to the small game of GameFolder.h:
/// - BP_Grenade, with a speed of 1500, a radius of 8 at a scale of 2, a lifetime of 3, and bouncing; BP_Sticky, its
///   child, which overrides nothing; and BP_Rocket, whose parent is in C++ and which stores only its speed of 4000.
/// - BP_Player, with a capsule of 40 by 90.
/// - DA_Rifle and DA_Pistol, with magazines of 24 and 12. GA_Rifle inherits 14 shots a second from GA_Base, and
///   GA_Pistol overrides that with 5.
/// - DT_Guns, whose rows Rifle and Pistol have a ShotInterval of 0.125 and 0.25, and CT_Damage, whose row Rifle falls
///   from 21 at 0 to 17 at 2000.
/// - The maps Menu, which is the startup map, and Arena.
void addShooterAssets(const QString &game);

/// It has a floor at height 0, a Wall that starts at `wallX`, and a player start over the origin that faces it.
MapPackage arenaMap(double wallX = 600);
PackageDraft grenadeBlueprint(float speed = 1500, const std::string &path = "/Game/Weapons/BP_Grenade");
PackageDraft curveTable();

} // namespace dryfire::test
