#include "core/discovery/BlueprintAssets.h"

#include "core/discovery/weapons/GameOutline.h"
#include "core/model/Names.h"
#include "core/model/ScenarioAssets.h"
#include "core/unreal/NameWords.h"
#include "core/unreal/values/ValueCursor.h"

#include <fmt/ranges.h>

namespace dryfire {

namespace {

using unreal::Object;

constexpr auto capsulePart = "CollisionCylinder";

/// The component that the projectile's movement sweeps: its root if that is a shape, and otherwise its first shape.
std::string sweptPartOf(const Object &blueprint)
{
    const Object root = blueprint.member("RootComponent").object();
    const std::array shapes{"SphereComponent", "CapsuleComponent", "BoxComponent"};
    if (root && std::ranges::count(shapes, root.lineage().nativeClass) > 0)
        return root.name();
    for (const char *shape : shapes) {
        if (std::string name = partOfClass(blueprint, shape); !name.empty())
            return name;
    }
    return {};
}

Vector scaleOfPart(const Object &part)
{
    const Vector scale = part.member("RelativeScale3D").vector().value_or(Vector::Ones()).cwiseAbs();
    return scale.allFinite() && scale.minCoeff() > 0 ? scale : Vector::Ones();
}

template <typename T>
FoundAsset namedAfter(const Object &blueprint, T asset = {})
{
    asset.name = assetNameOf(blueprint.package().path);
    return {std::make_shared<T>(std::move(asset)), blueprint.package().file, {blueprint.package().path}};
}

/// Gives nothing where the part cannot be read, or where the game's C++ computes the number.
std::optional<FoundSetting> settingOf(const Object &blueprint, const std::string &part, const SettingRule &setting,
                                      double factor = 1)
{
    const Address address{blueprint.package().path, part, setting.paths.front()};
    const unreal::StoredValue value = readStoredValue(*blueprint.package().store, address, unreal::StoredKind::Number);
    if (!value.problem.empty() || value.isComputed)
        return std::nullopt;
    // An actor's constructor can set only itself, and the components that it makes.
    const Object object = part.empty() ? blueprint : blueprint.part(part);
    const bool isMadeInCpp = object.outer() && object.outer().isClassDefault() && !blueprint.lineage().endsInEngine();
    const Fallback fallback{setting.byDefault.value_or(0),
                            isMadeInCpp || !object.lineage().endsInEngine() ? ValueSource::PossiblyCpp
                                                                            : ValueSource::EngineDefault};
    return FoundSetting{
        setting.key,
        {address, {Conversion::Form::Times, factor}, value.number ? value.source : fallback.source, fallback},
        value.number.value_or(fallback.value)};
}

SettingRule engineSetting(const char *key, const char *property, double byDefault)
{
    return {key, {property}, {}, byDefault};
}

void addSettings(FoundAsset &found, const Object &blueprint, const std::string &part,
                 const std::vector<SettingRule> &settings, double factor = 1)
{
    for (const SettingRule &setting : settings) {
        if (std::optional<FoundSetting> read = settingOf(blueprint, part, setting, factor))
            found.settings.push_back(std::move(*read));
        else
            found.unknown.insert(setting.key);
    }
}

} // namespace

std::string BlueprintAssets::movementOf(const Object &blueprint) const
{
    const std::string movement = partOfClass(blueprint, "ProjectileMovement");
    const bool isSomethingElse = !movement.empty() && m_profile.has(Words::NotFired, classWordsOf(blueprint))
        && !spokenName(assetNameOf(blueprint.package().path)).contains("projectile");
    return isSomethingElse ? std::string() : movement;
}

bool BlueprintAssets::recognises(const Object &blueprint) const
{
    return blueprint.isClassDefault() && (blueprint.part(capsulePart) || !movementOf(blueprint).empty());
}

std::vector<FoundAsset> BlueprintAssets::assetsOf(const Object &blueprint) const
{
    if (blueprint.isClassDefault() && blueprint.part(capsulePart))
        return characterOf(blueprint);
    const std::string movement = movementOf(blueprint);
    if (movement.empty())
        return {};
    return {projectileOf(blueprint, movement)};
}

void BlueprintAssets::addCollision(FoundAsset &found, const Object &blueprint) const
{
    const std::string name = sweptPartOf(blueprint);
    const Object shape = name.empty() ? Object() : blueprint.part(name);
    if (!shape)
        return;
    const Vector scale = scaleOfPart(shape);
    const std::string &type = shape.lineage().nativeClass;
    if (type.ends_with("BoxComponent") && shape.member("BoxExtent").isStored())
        addSettings(found, blueprint, name, {engineSetting("radius", "BoxExtent/Z", 32)}, scale.z());
    else if (type.ends_with("CapsuleComponent"))
        addSettings(found, blueprint, name, {engineSetting("radius", "CapsuleRadius", 22)}, scale.head<2>().minCoeff());
    else if (type.ends_with("SphereComponent"))
        addSettings(found, blueprint, name, {engineSetting("radius", "SphereRadius", 32)}, scale.minCoeff());

    const unreal::CollisionProfiles &profiles = m_config.collision;
    const std::optional<unreal::CppDefault> preset =
        unreal::ValueCursor({shape}).step("CollisionProfileName").defaultInCpp();
    const unreal::CollisionSetup *ofCpp = preset && preset->text ? profiles.findPreset(*preset->text) : nullptr;
    const Blocking blocking =
        profiles.setupOf(shape.member("BodyInstance"), ofCpp ? *ofCpp : profiles.preset("BlockAllDynamic")).blocking;
    const auto projectile = std::make_shared<Projectile>(*found.asset->as<Projectile>());
    if (const std::vector<std::string> types = profiles.channels().namesOf(blocking.objectType); !types.empty())
        projectile->channel = types.front();
    // One that does not even block walls is ended by game code when it overlaps something. The two trace channels are
    // no object's type.
    constexpr ChannelMask traceChannels = channels::visibility | channels::camera;
    if (blocking.channels & channels::worldStatic)
        projectile->passesThrough =
            fmt::format("{}", fmt::join(profiles.channels().namesOf(~blocking.channels & ~traceChannels), ", "));
    found.asset = projectile;
}

FoundAsset BlueprintAssets::projectileOf(const Object &blueprint, const std::string &movement) const
{
    Projectile projectile;
    projectile.rules = BounceRules::Engine;
    projectile.simulatesPhysics = std::ranges::any_of(blueprint.partNames(), [&](const std::string &name) {
        const Object part = blueprint.part(name);
        if (!part || !part.lineage().nativeClass.ends_with("Component"))
            return false;
        const std::optional<unreal::CppDefault> inCpp =
            unreal::ValueCursor({part}).step("SimulatePhysics").defaultInCpp();
        return part.member("BodyInstance")["bSimulatePhysics"].isTrue(inCpp && inCpp->number == 1.0);
    });
    FoundAsset found = namedAfter(blueprint, projectile);
    addSettings(found, blueprint, {}, {engineSetting("lifetime", "InitialLifeSpan", 0)});
    addSettings(found, blueprint, movement, m_profile.components.at("ProjectileMovementComponent"));
    if (std::erase_if(found.settings,
                      [](const FoundSetting &setting) { return setting.key == "speed" && setting.stored == 0; })
        > 0) {
        // Without an initial speed, the length of the stored velocity is the speed. One of 1 is only a direction, and
        // then whatever fires the projectile sets its speed.
        const Vector velocity = blueprint.part(movement).member("Velocity").vector().value_or(Vector::Zero());
        if (velocity.x() != 0 && velocity.allFinite() && velocity.norm() > 2) {
            addSettings(found, blueprint, movement, {engineSetting("speed", "Velocity/X", 1)},
                        velocity.norm() / velocity.x());
            found.settings.back().link.fallback.reset();
        } else {
            found.unknown.insert("speed");
        }
    }
    addCollision(found, blueprint);
    return found;
}

std::vector<FoundAsset> BlueprintAssets::characterOf(const Object &blueprint) const
{
    ClimbSettingsAsset moves;
    moves.vault.isEnabled = m_climbing.speaksFor(blueprint, Words::Vault);
    moves.climbsWalls = m_climbing.speaksFor(blueprint, Words::WallClimb);
    std::vector<FoundAsset> found{namedAfter(blueprint, moves), namedAfter<UnitType>(blueprint)};
    const Vector scale = scaleOfPart(blueprint.part(capsulePart));
    for (FoundAsset &asset : found) {
        addSettings(asset, blueprint, capsulePart, {engineSetting("radius", "CapsuleRadius", 34)},
                    scale.head<2>().minCoeff());
        addSettings(asset, blueprint, capsulePart, {engineSetting("half_height", "CapsuleHalfHeight", 88)}, scale.z());
    }
    addSettings(found.front(), blueprint, {}, {engineSetting("eye_height", "BaseEyeHeight", 64)});
    addSettings(found.front(), blueprint, "CharMoveComp", m_profile.components.at("CharacterMovementComponent"));
    if (const std::optional<FoundSetting> canCrouch =
            settingOf(blueprint, "CharMoveComp", engineSetting("", "NavAgentProps/bCanCrouch", 0));
        canCrouch && canCrouch->stored != 0)
        addSettings(found.front(), blueprint, "CharMoveComp",
                    {engineSetting("crouched_half_height", "CrouchedHalfHeight", 40)}, scale.z());
    return found;
}

} // namespace dryfire
