#include "core/model/FieldTables.h"
#include "core/model/PlacementFields.h"
#include "core/model/Project.h"
#include "core/model/ScenarioAssets.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

template <auto member>
Field bindEngineField(Field field)
{
    field.group = "Engine rules only";
    return bindField<Projectile, &Projectile::engine, member>(std::move(field));
}

std::vector<Field> engineFields()
{
    using Engine = EngineBounceSettings;
    return {
        bindEngineField<&Engine::maxSpeed>({.key = "max_speed",
                                            .label = "Top speed",
                                            .unit = "cm/s",
                                            .minimum = 0,
                                            .maximum = limits::speed,
                                            .step = 5,
                                            .help = "The speed is cut to this after every change. 0 is no limit."}),
        bindEngineField<&Engine::maxStep>({.key = "max_step",
                                           .label = "Longest step",
                                           .unit = "s",
                                           .minimum = 0.001,
                                           .maximum = 1,
                                           .step = 0.001,
                                           .help = "With gravity, a longer frame is flown in parts."}),
        bindEngineField<&Engine::iterations>(
            {.key = "iterations",
             .label = "Iterations",
             .minimum = 1,
             .maximum = 100,
             .step = 0.1,
             .help = "The most sweeps in one frame. Any time that is left after the last is lost."}),
        bindEngineField<&Engine::extraBounceIterations>(
            {.key = "bounce_iterations",
             .label = "Free bounces",
             .minimum = 0,
             .maximum = 100,
             .step = 0.1,
             .help = "This many bounces in a frame do not use up an iteration. Unreal calls it Bounce Additional "
                     "Iterations."}),
        bindEngineField<&Engine::angleAffectsFriction>(
            {.key = "angle_affects_friction",
             .label = "Angle friction",
             .help = "Unreal's \"bounce angle affects friction\": a glancing hit loses less speed."}),
        bindEngineField<&Engine::minFrictionFraction>(
            {.key = "min_friction_fraction",
             .label = "Least friction",
             .unit = "×",
             .minimum = 0,
             .maximum = 1,
             .step = 0.002,
             .help = "The share of the friction that even a glancing hit gets."}),
    };
}

/// Explains a launcher's setting that gives way to the projectile's own.
auto unlessProjectileHas(double ProjectileSettings::*own, std::string_view unit)
{
    return [=](const Project &project, const Asset &asset) {
        const Launcher &launcher = *asset.as<Launcher>();
        const auto *projectile = project.find<Projectile>(launcher.projectile);
        return projectile && projectile->*own > 0 && !launcher.overridesProjectile
            ? fmt::format("{:g} {}, from the projectile", projectile->*own, unit)
            : std::string();
    };
}

std::vector<Field> flightFields()
{
    return {
        bindField<Projectile, &Projectile::initialSpeed>(
            {.key = "speed",
             .label = "Speed",
             .group = "Flight",
             .unit = "cm/s",
             .minimum = 0,
             .maximum = limits::speed,
             .step = 5,
             .help = "Its speed at the launch. 0 leaves it to the launcher."}),
        bindField<Projectile, &Projectile::lifeSpan>(
            {.key = "lifetime",
             .label = "Lifetime",
             .group = "Flight",
             .unit = "s",
             .minimum = 0,
             .maximum = limits::lifetime,
             .help = "How long it flies at most. 0 leaves it to the launcher."}),
        bindField<Projectile, &Projectile::rules>(
            {.key = "rules",
             .label = "Rules",
             .group = "Flight",
             .choices = {{"classic", "Classic"}, {"engine", "Engine"}},
             .help = "Classic bounces exactly at the surface, any number of times in a tick. Engine is Unreal's stock "
                     "projectile movement."}),
        bindField<Projectile, &Projectile::radius>({.key = "radius",
                                                    .label = "Radius",
                                                    .group = "Flight",
                                                    .unit = "cm",
                                                    .minimum = 0,
                                                    .maximum = 10'000,
                                                    .step = 0.05,
                                                    .help = "The radius of the projectile's collision sphere."}),
        bindField<Projectile, &Projectile::gravityScale>({.key = "gravity_scale",
                                                          .label = "Gravity",
                                                          .group = "Flight",
                                                          .unit = "×",
                                                          .minimum = -100,
                                                          .maximum = 100,
                                                          .help = "Multiplies the level's gravity. 0 flies straight."}),
    };
}

std::vector<Field> bounceFields()
{
    return {
        bindField<Projectile, &Projectile::shouldBounce>({.key = "bounces",
                                                          .label = "Bounces",
                                                          .group = "Bounce",
                                                          .help = "When off, its first hit ends the flight."}),
        bindField<Projectile, &Projectile::bounciness>(
            {.key = "bounciness",
             .label = "Bounciness",
             .group = "Bounce",
             .unit = "×",
             .minimum = 0,
             .maximum = 10,
             .step = 0.002,
             .help = "The share of the speed into the surface that comes back out. Above 1 it gains energy."}),
        bindField<Projectile, &Projectile::friction>({.key = "friction",
                                                      .label = "Friction",
                                                      .group = "Bounce",
                                                      .unit = "×",
                                                      .minimum = 0,
                                                      .maximum = 100,
                                                      .step = 0.002,
                                                      .help = "The share of the speed along the surface that a bounce "
                                                              "loses, counted up to 1. It also slows rolling."}),
        bindField<Projectile, &Projectile::stopSpeed>(
            {.key = "stop_speed",
             .label = "Stop speed",
             .group = "Bounce",
             .unit = "cm/s",
             .minimum = 0,
             .maximum = limits::speed,
             .step = 0.2,
             .help = "Slower than this after a bounce, it has come to rest."}),
        bindField<Projectile, &Projectile::blastRadius>(
            {.key = "blast_radius",
             .label = "Blast radius",
             .group = "Bounce",
             .unit = "cm",
             .minimum = 0,
             .maximum = 100'000,
             .step = 2,
             .help = "The view shows what it can see within this distance of its end, and which pawns that takes in. 0 "
                     "is no blast."}),
        bindField<Projectile, &Projectile::atPawn>(
            {.key = "at_pawn",
             .label = "At a pawn",
             .group = "Collision",
             .choices = {{"end", "It ends"}, {"bounce", "It bounces"}, {"pass", "It passes"}},
             .help = "What becomes of it when it meets a pawn other than the shooter."}),
        channelField<Projectile>("Collision", "Its object type. In a map, only what blocks this channel stops it."),
        bindField<Projectile, &Projectile::passesThrough>(
            {.key = "passes_through",
             .label = "Passes through",
             .group = "Collision",
             .help = "The object types that it does not block, such as PhysicsBody, with commas between them."}),
        bindField<Projectile, &Projectile::maxBounceAngle>(
            {.key = "max_bounce_angle",
             .label = "Angle limit",
             .group = "Classic rules only",
             .unit = "°",
             .minimum = 0,
             .maximum = 90,
             .step = 0.2,
             .help = "Measured from the surface. A steeper hit ends the flight; 90 always bounces."}),
        bindField<Projectile, &Projectile::maxBounces>(
            {.key = "max_bounces",
             .label = "Bounce limit",
             .group = "Classic rules only",
             .minimum = -1,
             .maximum = 1e6,
             .step = 0.1,
             .help = "The hit after this many bounces ends the flight. -1 is no limit."}),
    };
}

} // namespace

AssetType projectileType()
{
    std::vector<Field> fields;
    for (const std::vector<Field> &more : {flightFields(), bounceFields(), engineFields()})
        fields.insert(fields.end(), more.begin(), more.end());
    fields.push_back(bindField<Projectile, &Projectile::simulatesPhysics>(
        {.key = "simulates_physics",
         .label = "Simulates physics",
         .group = "Collision",
         .isEditorOnly = true,
         .help = "The game leaves its flight to the physics engine, so the path here is only an estimate."}));
    return {AssetKind::Projectile,          "projectiles",    "Projectile", "Projectiles",
            std::make_shared<Projectile>(), std::move(fields)};
}

AssetType launcherType()
{
    std::vector<Field> fields{
        locationField<Launcher>("Where the projectile's centre starts."),
        rotationField<Launcher>("Pitch and yaw give the aim."),
        levelField<Launcher>(),
        bindField<Launcher, &Launcher::speed>({.key = "speed",
                                               .label = "Speed",
                                               .group = "Launch",
                                               .unit = "cm/s",
                                               .minimum = 0,
                                               .maximum = limits::speed,
                                               .step = 5,
                                               .whyUnused = unlessProjectileHas(&Projectile::initialSpeed, "cm/s"),
                                               .help = "The projectile's speed as it leaves."}),
        bindField<Launcher, &Launcher::lifetime>({.key = "lifetime",
                                                  .label = "Lifetime",
                                                  .group = "Launch",
                                                  .unit = "s",
                                                  .minimum = 0.001,
                                                  .maximum = limits::lifetime,
                                                  .whyUnused = unlessProjectileHas(&Projectile::lifeSpan, "s"),
                                                  .help = "The flight ends then, if nothing has ended it before."}),
        bindField<Launcher, &Launcher::overridesProjectile>(
            {.key = "overrides_projectile",
             .label = "Override",
             .group = "Launch",
             .help = "Uses this speed and lifetime even where the projectile has its own."}),
        bindField<Launcher, &Launcher::throwerVelocity>(
            {.key = "thrower_velocity",
             .label = "Thrower's velocity",
             .group = "Launch",
             .unit = "cm/s",
             .minimum = -limits::speed / 10,
             .maximum = limits::speed / 10,
             .step = 2,
             .help = "It is added to the throw, as in a game whose grenades inherit a run or a jump. X is the way that "
                     "the thrower faces, Y is right and Z is up."}),
        bindField<Launcher, &Launcher::frameRate>(
            {.key = "fps",
             .label = "Frame rate",
             .group = "Launch",
             .unit = "fps",
             .minimum = 1,
             .maximum = limits::frameRate,
             .step = 0.5,
             .help = "Each frame is swept as a straight line, so the path changes a little with it."}),
        bindField<Launcher, &Launcher::shooter>({.key = "shooter",
                                                 .label = "Shooter",
                                                 .group = "Launch",
                                                 .target = AssetKind::Shape,
                                                 .help = "A pawn that the projectile passes through."}),
        bindField<Launcher, &Launcher::target>(
            {.key = "target",
             .label = "Target",
             .group = "Launch",
             .target = AssetKind::Shape,
             .help = "For surveys: a shape to hit or, if it does not collide, to end inside."}),
        bindField<Launcher, &Launcher::standingArea>(
            {.key = "standing_area",
             .label = "Standing area",
             .group = "Launch",
             .target = AssetKind::Shape,
             .help = "The bank shot finder also tries places to stand within this shape's box."}),
        bindField<Launcher, &Launcher::aimError>({.key = "aim_error",
                                                  .label = "Aim error",
                                                  .group = "Launch",
                                                  .unit = "°",
                                                  .minimum = 0,
                                                  .maximum = 180,
                                                  .help = "The ricochet fan goes this far off the aim."}),
        bindField<Launcher, &Launcher::projectile>(
            {.key = "projectile",
             .label = "Projectile",
             .group = "Launch",
             .target = AssetKind::Projectile,
             .help = "What is fired. With none, the default settings are used."}),
    };
    return {AssetKind::Launcher, "launchers", "Launcher", "Launchers", std::make_shared<Launcher>(), std::move(fields)};
}

AssetType surfaceType()
{
    std::vector<Field> fields{
        bindField<Surface, &Surface::objects>(
            {.key = "objects",
             .label = "Objects",
             .group = "Surface",
             .help = "The names of shapes, actors or parts of a mesh, with commas between them. A * stands for any "
                     "letters, as in Ice*. Point at an object to see its name in the status bar."}),
        bindField<Surface, &Surface::bounciness>(
            {.key = "bounciness",
             .label = "Bounciness",
             .group = "Surface",
             .unit = "×",
             .minimum = 0,
             .maximum = 10,
             .step = 0.002,
             .help = "This multiplies the bounciness of a projectile that hits these objects."}),
        bindField<Surface, &Surface::friction>(
            {.key = "friction",
             .label = "Friction",
             .group = "Surface",
             .unit = "×",
             .minimum = 0,
             .maximum = 100,
             .step = 0.002,
             .help = "This multiplies the friction of a projectile that hits these objects or rolls on them."}),
    };
    return {AssetKind::Surface, "surfaces", "Surface", "Surfaces", std::make_shared<Surface>(), std::move(fields)};
}

} // namespace dryfire
