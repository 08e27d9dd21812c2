#include "core/model/AssetEdits.h"

#include "core/model/AssetType.h"
#include "core/model/KickShapes.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"
#include "core/model/ScenarioAssets.h"
#include "core/model/WeaponCurves.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {
namespace {

/// Calls `visit` with each id in a field's value, which it may change.
template <typename Visit>
void visitReferences(FieldValue &value, const Visit &visit)
{
    if (auto *id = std::get_if<AssetId>(&value)) {
        visit(*id);
    } else if (auto *groups = std::get_if<UnitGroups>(&value)) {
        for (UnitGroup &group : *groups)
            visit(group.unit);
    } else if (auto *ids = std::get_if<std::vector<AssetId>>(&value)) {
        std::ranges::for_each(*ids, visit);
        std::erase(*ids, AssetId::None);
    }
}

/// Points each reference to one of the keys at that key's value instead.
void redirectReferences(Asset &asset, const std::map<AssetId, AssetId> &replacements)
{
    for (const Field &field : assetType(asset.kind()).fields) {
        FieldValue value = field.get(asset);
        visitReferences(value, [&](AssetId &target) {
            if (const auto found = replacements.find(target); found != replacements.end())
                target = found->second;
        });
        field.set(asset, value);
    }
}

/// It is empty unless the id is that of a level.
std::vector<AssetId> contentsOfLevel(const Project &project, AssetId level)
{
    std::vector<AssetId> contents;
    for (const auto &asset : project.assets()) {
        if (level != AssetId::None && asset->id != level && levelOf(*asset) == level)
            contents.push_back(asset->id);
    }
    return contents;
}

AssetId addCurve(Project &project, const std::string &name, const VectorCurve &curve)
{
    CurveAsset asset;
    asset.name = name;
    asset.curve = curve;
    return project.add(asset);
}

AssetId createWeapon(Project &project)
{
    Weapon weapon;
    weapon.name = "Weapon.New";
    weapon.recoil = {.kickDuration = 0.5, .resetTime = 0.3, .loopStart = 8, .loopEnd = 10};
    const AssetId id = project.add(weapon);
    for (const auto slot : {&WeaponData::pattern, &WeaponData::kick})
        addStartingCurve(project, id, slotOf(slot));
    return id;
}

AssetId createModifier(Project &project)
{
    Modifier grip;
    grip.name = "Grip";
    grip.pitchRecoil = grip.yawRecoil = 0.7;
    return project.add(grip);
}

/// A curve that Dryfire named after its only user takes that user's new name, until the game has it.
void renameOwnCurves(Project &project, const Asset &owner, const std::string &name)
{
    for (const AssetId id : referencesOf(owner)) {
        const auto *curve = project.find<CurveAsset>(id);
        const std::string prefix = curve ? automaticPrefixOf(curve->name, owner.name) : std::string();
        const bool isOwn = curve
            && (curve->followsVariant || !isSharedWithOthers(project, owner.id, id)
                || usersOf(project, id).size() == 1);
        if (prefix.empty() || !isOwn || !curve->gamePath.empty() || !curve->links.empty())
            continue;
        const std::string renamed = numberedName(fmt::format("{}_{}", prefix, name), [&](const std::string &taken) {
            return taken != curve->name && project.find(AssetKind::Curve, taken);
        });
        project.updateAsset(id, [&](Asset &asset) { asset.name = renamed; });
    }
}

AssetId createAimPunch(Project &project)
{
    AimPunch punch;
    punch.name = "DamageType.New";
    punch.curve = addCurve(project, "Punch_New", kickCurve(KickShape::Snap, inputScaleOf(project)));
    punch.punch = {.duration = 0.25, .baseMagnitude = 0.4, .criticalMagnitude = 0.8};
    return project.add(punch);
}

/// A figure of eight, in four seconds.
AssetId createSway(Project &project)
{
    const auto wave = [](int halves, float height) {
        Curve curve;
        for (int half = 0; half <= halves; ++half) {
            const float slope = (half % 2 == 0 ? height : -height) * float(halves);
            curve.keys.push_back({4.0F * float(half) / float(halves), 0, Interpolation::Cubic, TangentMode::User,
                                  WeightMode::None, slope, 0, slope, 0});
        }
        return curve;
    };
    Sway sway;
    sway.name = "Breathing";
    sway.curve = addCurve(project, "Sway_Breathing", {{wave(4, 0.0625F), wave(2, 0.125F), {}}});
    return project.add(sway);
}

Colour unusedUnitColour(const Project &project)
{
    const std::array colours{UnitTypeData().colour,    Colour{0x7a, 0xa8, 0xd8}, Colour{0x8c, 0xc4, 0x8c},
                             Colour{0xb4, 0x94, 0xd4}, Colour{0x68, 0xc0, 0xb8}, Colour{0xf0, 0xea, 0xd2}};
    const std::vector<const UnitType *> units = project.all<UnitType>();
    return std::ranges::min(colours, {},
                            [&](Colour colour) { return std::ranges::count(units, colour, &UnitType::colour); });
}

AssetId createWithDefaults(Project &project, AssetKind kind)
{
    const std::shared_ptr<Asset> asset = assetType(kind).defaults->clone();
    asset->name = assetType(kind).label;
    if (kind == AssetKind::Launcher)
        static_cast<Launcher &>(*asset).projectile = firstOrNew(project, AssetKind::Projectile);
    else if (kind == AssetKind::Character)
        static_cast<Character &>(*asset).settings = firstOrNew(project, AssetKind::ClimbSettings);
    else if (kind == AssetKind::UnitType)
        static_cast<UnitType &>(*asset).colour = unusedUnitColour(project);
    else if (kind == AssetKind::Spawner)
        static_cast<Spawner &>(*asset).groups = {{.unit = firstOrNew(project, AssetKind::UnitType), .count = 6}};
    return project.add(*asset);
}

} // namespace

AssetId createAsset(Project &project, AssetKind kind)
{
    switch (kind) {
    case AssetKind::Weapon:
        return createWeapon(project);
    case AssetKind::Modifier:
        return createModifier(project);
    case AssetKind::AimPunch:
        return createAimPunch(project);
    case AssetKind::Sway:
        return createSway(project);
    case AssetKind::Curve:
        return addCurve(project, "Curve_New", {});
    case AssetKind::Settings:
        return Project::settingsId;
    default:
        return createWithDefaults(project, kind);
    }
}

AssetId firstOrNew(Project &project, AssetKind kind)
{
    const std::vector<const Asset *> assets = project.all(kind);
    return assets.empty() ? createAsset(project, kind) : assets.front()->id;
}

AssetId duplicateAsset(Project &project, AssetId id)
{
    const Asset *original = project.find(id);
    if (!original || id == Project::settingsId)
        return AssetId::None;
    const AssetId copy = project.add(*original);
    project.updateAsset(copy, [](Asset &asset) {
        asset.links.clear();
        asset.asImported.reset();
    });
    std::map<AssetId, AssetId> copies{{id, copy}};
    for (const AssetId placed : contentsOfLevel(project, id))
        copies[placed] = duplicateAsset(project, placed);
    for (const auto &entry : copies)
        project.updateAsset(entry.second, [&](Asset &asset) { redirectReferences(asset, copies); });
    project.update<CurveAsset>(copy, [](CurveAsset &curve) {
        curve.gamePath.clear();
        curve.sourceFile.clear();
        curve.sourceHash.clear();
        curve.followsVariant = false;
    });
    project.update<Weapon>(copy, [](Weapon &weapon) {
        weapon.location = {weapon.location.dataAsset};
        weapon.definition = {};
    });
    project.update<AimPunch>(copy, [](AimPunch &punch) { punch.location = {punch.location.dataAsset}; });
    return copy;
}

void deleteAsset(Project &project, AssetId id)
{
    for (const AssetId placed : contentsOfLevel(project, id))
        deleteAsset(project, placed);
    for (const Asset *user : usersOf(project, id))
        project.updateAsset(user->id, [&](Asset &asset) { redirectReferences(asset, {{id, AssetId::None}}); });
    project.remove(id);
}

Result<> renameAsset(Project &project, AssetId id, const std::string &name)
{
    const Asset *asset = project.find(id);
    if (!asset || id == Project::settingsId)
        return {};
    if (name.empty())
        return failure({{}, {}, "A name cannot be empty.", "Type a name."});
    if (const Asset *other = project.find(asset->kind(), name); other && other != asset)
        return failure({{}, {}, fmt::format("The name \"{}\" is taken.", name), "Choose another."});
    renameOwnCurves(project, *asset, name);
    project.updateAsset(id, [&](Asset &renamed) { renamed.name = name; });
    return {};
}

void makeReferenceUnique(Project &project, AssetId id, const Field &reference)
{
    const AssetId copy = duplicateAsset(project, std::get<AssetId>(reference.get(*project.find(id))));
    project.updateAsset(id, [&](Asset &asset) { reference.set(asset, copy); });
}

std::set<AssetId> referencesOf(const Asset &asset)
{
    std::set<AssetId> targets;
    for (const Field &field : assetType(asset.kind()).fields) {
        if (field.type != FieldType::Reference && field.type != FieldType::Groups
            && field.type != FieldType::References)
            continue;
        FieldValue value = field.get(asset);
        visitReferences(value, [&](AssetId target) { targets.insert(target); });
    }
    targets.erase(AssetId::None);
    return targets;
}

std::vector<const Asset *> usersOf(const Project &project, AssetId id)
{
    std::vector<const Asset *> users;
    for (const auto &asset : project.assets()) {
        if (referencesOf(*asset).contains(id))
            users.push_back(asset.get());
    }
    std::ranges::sort(users, [](const Asset *a, const Asset *b) {
        return a->kind() != b->kind() ? a->kind() < b->kind() : isNameBefore(a->name, b->name);
    });
    return users;
}

void editValue(Asset &asset, const Field &field, const FieldValue &value)
{
    if (asset.kind() == AssetKind::Weapon && field.key == "fire_rate") {
        auto &weapon = static_cast<Weapon &>(asset);
        for (double &time : weapon.shotTimes)
            time = std::min(time * (weapon.fireRate / std::get<double>(value)), limits::firingTime);
    }
    field.set(asset, value);
    asset.unknown.erase(std::string(field.key));
}

} // namespace dryfire
