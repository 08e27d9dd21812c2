#pragma once

#include "core/model/RecoilAssets.h"

// A variant is an ordinary weapon whose settings and scaled curves are written from those of its base. So whatever
// fires, exports or applies a weapon needs to know nothing of variants.
namespace dryfire {

/// The weapon that a chain of bases ends in, which is the weapon itself unless it is a variant. It is null for a chain
/// that runs in a circle.
const Weapon *rootOf(const Project &project, const Weapon &weapon);

/// The weapon whose curves are edited in place of those of this one: its root, or itself where it has none.
const Weapon &editedWeaponOf(const Project &project, AssetId weapon);
/// Whether an asset is this weapon or one of its variants.
bool isWeaponOrVariant(const Project &project, const Asset &asset, AssetId weapon);

/// Brings every variant up to date. Call it after anything that may have changed a weapon, a modifier or a curve.
void followBases(Project &project);

/// Adds a variant that is named after the two, as in Weapon.Rifle.Grip.
AssetId addVariant(Project &project, AssetId base, AssetId modifier);

} // namespace dryfire
