#pragma once

#include "core/model/Field.h"
#include "core/model/RecoilAssets.h"

// A number as a designer reads and types it. That is the stored one, except that damage is what a bullet does at point
// blank: many games keep it in the falloff curve, and multiply that by 1.

namespace dryfire {

/// The falloff at point blank, or 1 if that is not above 0.
double pointBlankFactor(const Project &project, const WeaponData &weapon);

/// Takes a field that holds one number.
double shownNumber(const Project &project, const Asset &asset, const Field &field);
/// The number is rounded and limited as the field requires. Damage scales the falloff curve if that is what holds it.
void setShownNumber(Project &project, AssetId asset, const Field &field, double number);

} // namespace dryfire
