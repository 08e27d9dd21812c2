#include "core/model/WeaponCurves.h"

#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/KickShapes.h"
#include "core/model/Names.h"
#include "core/model/Variants.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace dryfire {

namespace {

Curve straightLine(CurvePoint from, CurvePoint to)
{
    return {{{float(from.time), float(from.value)}, {float(to.time), float(to.value)}}};
}

VectorCurve startingPattern()
{
    constexpr int lastKey = 10;
    VectorCurve pattern;
    for (int shot = 0; shot <= lastKey; ++shot) {
        pattern.channels[0].keys.push_back({float(shot), float(30 + 3 * shot) / 100});
        pattern.channels[1].keys.push_back({float(shot), 0});
    }
    return pattern;
}

/// Apart from the first three, a new curve changes nothing until it is edited.
CurveData startingCurve(const Project &project, const WeaponData &weapon, AssetId WeaponData::*slot)
{
    const auto single = [](CurvePoint from, CurvePoint to) {
        return CurveData{{{straightLine(from, to), {}, {}}}, CurveClass::CurveFloat};
    };
    if (slot == &WeaponData::pattern)
        return {startingPattern()};
    if (slot == &WeaponData::kick)
        return {kickCurve(weapon.model == RecoilModelId::KickAndRecover ? KickShape::Rise : KickShape::Snap,
                          inputScaleOf(project))};
    if (slot == &WeaponData::spreadAngle)
        return single({0, 1}, {10, 3});
    if (slot == &WeaponData::randomScale)
        return {{{straightLine({0, 1}, {10, 1}), straightLine({0, 1}, {10, 1}), {}}}};
    if (slot == &WeaponData::recoveryCurve)
        return single({0, 0}, {0.3, 1});
    if (slot == &WeaponData::falloff)
        return single({2000, 1}, {4000, 1});
    if (slot == &WeaponData::pitchCurve || slot == &WeaponData::yawCurve)
        return single({0, 0}, {1, 0});
    const VectorCurve *angle = curveOf(project, weapon.spreadAngle);
    const TimeRange heat =
        angle && angle->channels[0].keys.size() > 1 ? angle->channels[0].timeRange() : TimeRange{0, 10};
    const double value = slot == &WeaponData::cooling ? 2 : 1;
    return single({heat.begin, value}, {heat.end, value});
}

} // namespace

const Field &CurveSlot::field() const
{
    return *assetType(AssetKind::Weapon).field(key);
}

std::span<const CurveSlot> curveSlots()
{
    static constexpr std::array<CurveSlot, 10> all{{
        {"pattern", &WeaponData::pattern, "Pattern", "Pattern"},
        {"kick", &WeaponData::kick, "Kick", "Kick"},
        {"pitch_curve", &WeaponData::pitchCurve, "Recoil", "Recoil"},
        {"yaw_curve", &WeaponData::yawCurve, "Yaw", "Yaw"},
        {"spread_angle", &WeaponData::spreadAngle, "Spread", "Spread"},
        {"heat_per_shot", &WeaponData::heatPerShot, "Heating", "Heating"},
        {"cooling", &WeaponData::cooling, "Cooling", "Cooling"},
        {"recovery_curve", &WeaponData::recoveryCurve, "Recovery", "Recovery"},
        {"random_scale", &WeaponData::randomScale, "Random", "Randomness"},
        {"falloff", &WeaponData::falloff, "Falloff", "Falloff"},
    }};
    return all;
}

const CurveSlot &slotOf(AssetId WeaponData::*member)
{
    return *std::ranges::find(curveSlots(), member, &CurveSlot::member);
}

std::size_t channelRead(const Project &project, AssetId curve, const RecoilAxis &axis)
{
    const auto *asset = project.find<CurveAsset>(curve);
    return asset && asset->curveClass == CurveClass::CurveFloat ? 0 : std::size_t(axis.channel);
}

std::string automaticCurveName(AssetId WeaponData::*slot, const std::string &owner)
{
    return std::string(slotOf(slot).prefix) + '_' + owner;
}

std::string automaticPrefixOf(const std::string &curveName, const std::string &owner)
{
    const std::string prefix = curveName.substr(0, curveName.find('_'));
    if (prefix == curveName
        || (prefix != "Punch" && prefix != "Sway" && std::ranges::count(curveSlots(), prefix, &CurveSlot::prefix) == 0))
        return {};
    const std::string rest = curveName.substr(prefix.size() + 1);
    const bool isNumbered = rest.find_last_not_of("0123456789") == rest.rfind('_');
    const std::string stem = isNumbered ? rest.substr(0, rest.rfind('_')) : rest;
    return rest == owner || stem == owner || stem == "New" ? prefix : std::string();
}

AssetId addStartingCurve(Project &project, AssetId weapon, const CurveSlot &slot)
{
    const Weapon &owner = *project.find<Weapon>(weapon);
    CurveAsset curve;
    static_cast<CurveData &>(curve) = startingCurve(project, owner, slot.member);
    curve.name = automaticCurveName(slot.member, owner.name);
    const AssetId id = project.add(curve);
    project.update<Weapon>(weapon, [&](Weapon &changed) { changed.*slot.member = id; });
    return id;
}

AssetId giveOwnCopy(Project &project, AssetId weapon, AssetId curve)
{
    const AssetId copy = duplicateAsset(project, curve);
    project.update<Weapon>(weapon, [&](Weapon &changed) {
        for (const CurveSlot &slot : curveSlots()) {
            if (changed.*slot.member == curve)
                changed.*slot.member = copy;
        }
    });
    return copy;
}

bool isSharedWithOthers(const Project &project, AssetId weapon, AssetId curve)
{
    return std::ranges::any_of(usersOf(project, curve),
                               [&](const Asset *user) { return !isWeaponOrVariant(project, *user, weapon); });
}

AssetId duplicateWeapon(Project &project, AssetId weapon)
{
    const Weapon original = *project.find<Weapon>(weapon);
    const AssetId copy = duplicateAsset(project, weapon);
    if (const Definition &made = original.definition;
        made.kind != Definition::Kind::None && !mayBeRow(original) && !original.isVariant()) {
        const bool isRow = made.kind == Definition::Kind::Row;
        const Definition wanted{!isRow && !made.part.empty() ? Definition::Kind::Blueprint : made.kind,
                                isRow ? made.package : "",
                                {},
                                isPendingCopy(project, original) ? made.copyOf
                                    : isRow                      ? made.part
                                                                 : made.package};
        project.update<Weapon>(copy, [&](Weapon &added) {
            added.definition = wanted;
            added.asImported = original.asImported;
        });
    }
    for (const CurveSlot &slot : curveSlots()) {
        const auto *curve = project.find<CurveAsset>(original.*slot.member);
        if (!curve || curve->isPlaceholder() || !slot.field().isShownFor(original)
            || project.find<Weapon>(copy)->*slot.member != curve->id)
            continue;
        const std::string name =
            numberedName(automaticCurveName(slot.member, project.find(copy)->name),
                         [&](const std::string &taken) { return project.find(AssetKind::Curve, taken); });
        project.updateAsset(giveOwnCopy(project, copy, curve->id), [&](Asset &own) { own.name = name; });
    }
    return copy;
}

bool canUseOwnCopy(const Project &project, const Weapon &weapon, AssetId curve)
{
    if (addressOfCurve(*project.find<CurveAsset>(curve)).package.empty())
        return true;
    return std::ranges::all_of(curveSlots(), [&](const CurveSlot &slot) {
        if (weapon.*slot.member != curve || !slot.field().isShownFor(weapon)
            || weapon.links.contains(std::string(slot.key)))
            return true;
        // A row's recoil reaches the game through the row, or else not at all.
        const bool isRecoil = slot.member == &WeaponData::pitchCurve || slot.member == &WeaponData::yawCurve;
        return !slot.field().isInRow ? isRecoil && !weapon.location.dataAsset.empty() : mayBeRow(weapon);
    });
}

std::string describeSharing(const Project &project, AssetId weapon, AssetId curve)
{
    std::vector<std::string> others;
    for (const Asset *user : usersOf(project, curve)) {
        if (!isWeaponOrVariant(project, *user, weapon))
            others.push_back(user->name);
    }
    return fmt::format("{} is shared, so this changes {} too.", project.find(curve)->name, fmt::join(others, ", "));
}

} // namespace dryfire
