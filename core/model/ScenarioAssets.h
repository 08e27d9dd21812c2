#pragma once

#include "core/mechanics/ClimbSettings.h"
#include "core/mechanics/Collision.h"
#include "core/mechanics/ProjectileSettings.h"
#include "core/mechanics/SquadSettings.h"
#include "core/model/Colour.h"
#include "core/model/LevelAssets.h"
#include "core/model/UnitGroup.h"

// What is tried out in a level: each mechanic's settings, and the placed asset that uses them.

namespace dryfire {

struct ProjectileData : ProjectileSettings
{
    /// Its own object type.
    std::string channel = "WorldDynamic";
    /// The object types that it does not block, with commas between them.
    std::string passesThrough;
    /// The game leaves its flight to the physics engine, which Dryfire does not reproduce.
    bool simulatesPhysics = false;

    bool operator==(const ProjectileData &) const = default;
};

/// Makes some of a level's objects more or less bouncy or slippery than the rest.
struct SurfaceData : SurfaceResponse
{
    /// The names of the objects, with commas between them. A * stands for any run of letters.
    std::string objects;

    bool operator==(const SurfaceData &) const = default;
};

struct ClimbSettingsData : ClimbSettings
{
    std::string channel = "Pawn";
    /// The highest step that the character walks up, in centimetres.
    double stepHeight = 45;
    /// The steepest floor that it stands on, in degrees.
    double maxSlope = SquadSettings().maxSlope;
    /// The height of a jump in centimetres. A jump speed above 0, in cm/s, decides the height instead.
    double jumpHeight = 90;
    double jumpSpeed = 0;
    /// Above 0, it limits the width of a gap that is jumped, in centimetres.
    double jumpLength = 0;
    /// It is in cm/s, and so is the speed while crouched.
    double runSpeed = 600;
    double crouchSpeed = 300;
    double gravityScale = 1;
    /// At 0 the character cannot crouch.
    double crouchedHalfHeight = 0;
    bool climbsWalls = false;

    bool operator==(const ClimbSettingsData &) const = default;
};

struct LauncherData : Placement
{
    AssetId projectile = AssetId::None;
    /// A shape that the projectile passes through.
    AssetId shooter = AssetId::None;
    double speed = 1200;
    double lifetime = 5;
    double frameRate = 60;
    /// A shape that surveys try to reach.
    AssetId target = AssetId::None;
    /// How far the thrower's aim may be off, in degrees.
    double aimError = 0.5;
    /// The speed and the lifetime above count even where the projectile has its own.
    bool overridesProjectile = false;
    /// The thrower's velocity in cm/s: forward along the yaw, right and up.
    Point throwerVelocity;
    /// A shape in whose box the bank shot finder also tries other places to stand.
    AssetId standingArea = AssetId::None;

    bool operator==(const LauncherData &) const = default;
};

enum class Posture { Standing, Clinging };

/// Its location is at its feet.
struct CharacterData : Placement
{
    AssetId settings = AssetId::None;
    Posture stance = Posture::Standing;
    /// The speed along the character's own up axis while it clings, in cm/s.
    double climbSpeed = 50;

    bool operator==(const CharacterData &) const = default;
};

struct UnitTypeData
{
    Capsule capsule;
    Colour colour{0xd9, 0xc7, 0x8a};

    bool operator==(const UnitTypeData &) const = default;
};

struct SpawnerData : Placement
{
    int squadId = 0;
    int order = 0;
    UnitGroups groups;
    SquadSettings search;
    std::string channel = "Pawn";

    bool operator==(const SpawnerData &) const = default;
};

using Projectile = AssetOf<ProjectileData, AssetKind::Projectile>;
using Surface = AssetOf<SurfaceData, AssetKind::Surface>;
using Launcher = AssetOf<LauncherData, AssetKind::Launcher>;
using ClimbSettingsAsset = AssetOf<ClimbSettingsData, AssetKind::ClimbSettings>;
using Character = AssetOf<CharacterData, AssetKind::Character>;
using UnitType = AssetOf<UnitTypeData, AssetKind::UnitType>;
using Spawner = AssetOf<SpawnerData, AssetKind::Spawner>;

} // namespace dryfire
