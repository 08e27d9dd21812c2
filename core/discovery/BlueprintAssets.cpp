#include "core/discovery/BlueprintAssets.h"

#include "core/model/Names.h"
#include "core/model/ScenarioAssets.h"

#include <fmt/ranges.h>

namespace dryfire {

namespace {

using unreal::Object;

constexpr auto capsulePart = "CollisionCylinder";

/// The name of the first component whose C++ class has this in its name, or nothing.
std::string partOfClass(const Object &blueprint, std::string_view className)
{
    for (const std::string &name : blueprint.isClassDefault() ? blueprint.partNames() : std::vector<std::string>()) {
        if (const Object part = blueprint.part(name);
            part && part.lineage().nativeClass.find(className) != std::string::npos)
            return name;
    }
    return {};
}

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

} // namespace

bool BlueprintAssets::recognises(const Object &blueprint) const
{
    return blueprint.isClassDefault()
        && (blueprint.part(capsulePart) || !partOfClass(blueprint, "ProjectileMovement").empty());
}

std::vector<FoundAsset> BlueprintAssets::assetsOf(const Object &blueprint)
{
    if (!recognises(blueprint))
        return {};
    if (blueprint.part(capsulePart))
        return characterOf(blueprint);
    return {projectileOf(blueprint, partOfClass(blueprint, "ProjectileMovement"))};
}

std::string BlueprintAssets::presentNameOf(const unreal::Lineage &lineage) const
{
    const auto renamed = m_config.renamedClasses.find(lineage.nativeClass);
    return renamed == m_config.renamedClasses.end() ? lineage.nativeClass : renamed->second;
}

std::optional<FoundSetting> BlueprintAssets::settingOf(const Object &blueprint, const std::string &part,
                                                       const EngineSetting &setting, double factor)
{
    const Address address{blueprint.package().path, part, setting.property};
    const unreal::StoredValue value = readStoredValue(*blueprint.package().store, address, unreal::StoredKind::Number);
    if (!value.problem.empty())
        return std::nullopt;
    // An actor's constructor can set only itself, and the components that it makes.
    const Object object = part.empty() ? blueprint : blueprint.part(part);
    std::vector<const unreal::Lineage *> setters{&object.lineage()};
    if (object.outer() && object.outer().isClassDefault())
        setters.push_back(&blueprint.lineage());
    Fallback fallback{setting.byDefault, ValueSource::EngineDefault};
    for (const unreal::Lineage *lineage : setters) {
        if (lineage->endsInEngine())
            continue;
        if (const std::optional<double> number = m_cpp.numberOf(presentNameOf(*lineage), setting.property))
            fallback = {*number, ValueSource::FoundInCpp};
        else if (fallback.source == ValueSource::EngineDefault)
            fallback.source = ValueSource::PossiblyCpp;
    }
    return FoundSetting{
        setting.key,
        {address, {Conversion::Form::Times, factor}, value.number ? value.source : fallback.source, fallback},
        value.number.value_or(fallback.value)};
}

void BlueprintAssets::addSettings(FoundAsset &found, const Object &blueprint, const std::string &part,
                                  const std::vector<EngineSetting> &settings, double factor)
{
    for (const EngineSetting &setting : settings) {
        if (std::optional<FoundSetting> read = settingOf(blueprint, part, setting, factor))
            found.settings.push_back(std::move(*read));
    }
}

void BlueprintAssets::addCollision(FoundAsset &found, const Object &blueprint)
{
    const std::string name = sweptPartOf(blueprint);
    const Object shape = name.empty() ? Object() : blueprint.part(name);
    if (!shape)
        return;
    const Vector scale = scaleOfPart(shape);
    const std::string &type = shape.lineage().nativeClass;
    if (type.ends_with("BoxComponent") && shape.member("BoxExtent").isStored())
        addSettings(found, blueprint, name, {{"radius", "BoxExtent/Z", 32}}, scale.z());
    else if (type.ends_with("CapsuleComponent"))
        addSettings(found, blueprint, name, {{"radius", "CapsuleRadius", 22}}, scale.head<2>().minCoeff());
    else if (type.ends_with("SphereComponent"))
        addSettings(found, blueprint, name, {{"radius", "SphereRadius", 32}}, scale.minCoeff());

    const unreal::CollisionProfiles &profiles = m_config.collision;
    const unreal::CollisionSetup *ofCpp = blueprint.lineage().endsInEngine()
        ? nullptr
        : profiles.findPreset(m_cpp.collisionPresetOf(presentNameOf(blueprint.lineage())).value_or(""));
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

FoundAsset BlueprintAssets::projectileOf(const Object &blueprint, const std::string &movement)
{
    Projectile projectile;
    projectile.rules = BounceRules::Engine;
    FoundAsset found = namedAfter(blueprint, projectile);
    // Without an initial speed, the length of the stored velocity is the speed.
    std::optional<FoundSetting> speed = settingOf(blueprint, movement, {"speed", "InitialSpeed", 0});
    const Vector velocity = blueprint.part(movement).member("Velocity").vector().value_or(Vector::Zero());
    if (speed && speed->stored == 0 && velocity.x() != 0 && velocity.allFinite()) {
        speed = settingOf(blueprint, movement, {"speed", "Velocity/X", 1}, velocity.norm() / velocity.x());
        speed->link.fallback.reset();
    }
    if (speed)
        found.settings.push_back(*speed);
    addSettings(found, blueprint, {}, {{"lifetime", "InitialLifeSpan", 0}});
    addSettings(found, blueprint, movement,
                {{"max_speed", "MaxSpeed", 0},
                 {"bounces", "bShouldBounce", 0},
                 {"bounciness", "Bounciness", 0.6},
                 {"friction", "Friction", 0.2},
                 {"gravity_scale", "ProjectileGravityScale", 1},
                 {"stop_speed", "BounceVelocityStopSimulatingThreshold", 5},
                 {"angle_affects_friction", "bBounceAngleAffectsFriction", 0},
                 {"min_friction_fraction", "MinFrictionFraction", 0},
                 {"max_step", "MaxSimulationTimeStep", 0.05},
                 {"iterations", "MaxSimulationIterations", 4},
                 {"bounce_iterations", "BounceAdditionalIterations", 1}});
    addCollision(found, blueprint);
    return found;
}

std::vector<FoundAsset> BlueprintAssets::characterOf(const Object &blueprint)
{
    std::vector<FoundAsset> found{namedAfter<ClimbSettingsAsset>(blueprint), namedAfter<UnitType>(blueprint)};
    const Vector scale = scaleOfPart(blueprint.part(capsulePart));
    for (FoundAsset &asset : found) {
        addSettings(asset, blueprint, capsulePart, {{"radius", "CapsuleRadius", 34}}, scale.head<2>().minCoeff());
        addSettings(asset, blueprint, capsulePart, {{"half_height", "CapsuleHalfHeight", 88}}, scale.z());
    }
    addSettings(found.front(), blueprint, {}, {{"eye_height", "BaseEyeHeight", 64}});
    addSettings(found.front(), blueprint, "CharMoveComp",
                {{"step_height", "MaxStepHeight", 45},
                 {"max_slope", "WalkableFloorAngle", 44.765},
                 {"jump_speed", "JumpZVelocity", 420}});
    return found;
}

} // namespace dryfire
