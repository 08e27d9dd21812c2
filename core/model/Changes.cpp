#include "core/model/Changes.h"

#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/RecoilAssets.h"
#include "core/model/UnknownNumbers.h"

namespace dryfire {

namespace {

bool isPlayed(const Field &field)
{
    constexpr std::array compared{FieldType::Switch,  FieldType::Integer,   FieldType::Number, FieldType::Choice,
                                  FieldType::Numbers, FieldType::Reference, FieldType::List};
    return !field.isEditorOnly && field.group != "In the game" && std::ranges::count(compared, field.type) > 0;
}

/// A game holds its numbers as 32-bit floats.
bool isAlike(const Project &before, const FieldValue &was, const Project &after, const FieldValue &now)
{
    if (const auto *number = std::get_if<double>(&was))
        return std::abs(*number - std::get<double>(now)) <= 2e-7 * std::abs(*number);
    if (!std::holds_alternative<AssetId>(was))
        return was == now;
    const Asset *former = before.find(std::get<AssetId>(was));
    const Asset *present = after.find(std::get<AssetId>(now));
    if (!former || !present)
        return former == present;
    return former->as<CurveAsset>() ? former->as<CurveAsset>()->curve == present->as<CurveAsset>()->curve
                                    : former->name == present->name;
}

} // namespace

std::vector<SettingChange> changesOfAsset(const Project &before, const Asset &was, const Project &after,
                                          const Asset &now)
{
    if (const auto *curve = now.as<CurveAsset>())
        return curve->curve == was.as<CurveAsset>()->curve ? std::vector<SettingChange>()
                                                           : std::vector{SettingChange{&was, &now}};
    std::vector<SettingChange> changes;
    const bool isVariant = now.as<Weapon>() && now.as<Weapon>()->isVariant();
    for (const Field &field : assetType(now.kind()).fields) {
        if (isPlayed(field) && (isVariant || field.isShownFor(was) || field.isShownFor(now))
            && (isUnknown(was, field.key) != isUnknown(now, field.key)
                || !isAlike(before, field.get(was), after, field.get(now))))
            changes.push_back({&was, &now, &field});
    }
    return changes;
}

std::vector<SettingChange> changesBetween(const Project &before, const Project &after)
{
    std::vector<SettingChange> changes;
    for (const AssetKind kind :
         {AssetKind::Weapon, AssetKind::AimPunch, AssetKind::Sway, AssetKind::Projectile, AssetKind::ClimbSettings,
          AssetKind::UnitType, AssetKind::Curve, AssetKind::Settings}) {
        for (const Asset *now : after.all(kind)) {
            const Asset *was = before.find(kind, now->name);
            if (kind == AssetKind::Curve && !usersOf(after, now->id).empty())
                continue;
            if (was)
                std::ranges::copy(changesOfAsset(before, *was, after, *now), std::back_inserter(changes));
            else
                changes.push_back({nullptr, now});
        }
        for (const Asset *was : before.all(kind)) {
            if (!after.find(kind, was->name) && (kind != AssetKind::Curve || usersOf(before, was->id).empty()))
                changes.push_back({was, nullptr});
        }
    }
    return changes;
}

} // namespace dryfire
