#pragma once

#include <QString>

namespace dryfire::test {

/// Writes a small game's Content folder under `parent` and returns its path. It holds the curves CV_Test (pitch 0.4,
/// 0.5 and 0.6) and Kick_1 (the triangle), DA_Recoil with Weapon.Rifle and Weapon.Pistol, DA_Punch with Damage.Bullet,
/// and an unrelated T_Wall.
QString writeGameFolder(const QString &parent);

} // namespace dryfire::test
