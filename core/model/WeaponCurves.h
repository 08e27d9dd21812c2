#pragma once

#include "core/model/Field.h"
#include "core/model/RecoilAssets.h"

#include <span>

// The curves that a weapon refers to: what each is for, what it is called, and what a new one starts as.
namespace dryfire {

struct CurveSlot
{
    /// The key of the weapon's field.
    std::string_view key;
    AssetId WeaponData::*member;
    /// A curve that Dryfire makes for this slot has this as the first word of its name.
    std::string_view prefix;
    std::string_view title;

    const Field &field() const;
};

std::span<const CurveSlot> curveSlots();
const CurveSlot &slotOf(AssetId WeaponData::*member);

/// The channel that an axis of curve recoil reads. A CurveFloat has only the first.
std::size_t channelRead(const Project &project, AssetId curve, const RecoilAxis &axis);

/// Gives a name such as Pattern_Weapon.Rifle.
std::string automaticCurveName(AssetId WeaponData::*slot, const std::string &owner);
/// Where a curve still has the name that Dryfire gave it for this owner, this is its prefix. Otherwise it is empty.
std::string automaticPrefixOf(const std::string &curveName, const std::string &owner);

/// Makes a plain curve that is ready to edit, and puts it into the weapon's slot.
AssetId addStartingCurve(Project &project, AssetId weapon, const CurveSlot &slot);

/// Gives the weapon a copy of a curve in every slot that holds it, and returns the copy.
AssetId giveOwnCopy(Project &project, AssetId weapon, AssetId curve);
/// Whether anything but the weapon and its variants uses the curve.
bool isSharedWithOthers(const Project &project, AssetId weapon, AssetId curve);

/// The copy has copies of the curves that it plays, so that editing it leaves the original alone.
AssetId duplicateWeapon(Project &project, AssetId weapon);

/// Whether an edit to a shared curve should go into a copy. It should not where the game would go on reading the
/// original, because Dryfire cannot point the weapon's reference there at anything else.
bool canUseOwnCopy(const Project &project, const Weapon &weapon, AssetId curve);
/// Gives a sentence such as "CV_Recoil is shared, so this changes Weapon.Pistol too."
std::string describeSharing(const Project &project, AssetId weapon, AssetId curve);

} // namespace dryfire
