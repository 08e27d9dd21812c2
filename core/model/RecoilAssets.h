#pragma once

#include "core/mechanics/AimPunch.h"
#include "core/mechanics/Damage.h"
#include "core/mechanics/ProjectileSettings.h"
#include "core/mechanics/Recoil.h"
#include "core/mechanics/Spread.h"
#include "core/model/Project.h"

#include <cmath>

namespace dryfire {

struct ProjectSettingsData
{
    Rotator inputScale = legacyInputScale;
    /// It points down, in cm/s².
    double gravity = standardGravity;
    /// An absolute path. It is empty until something is imported from a game.
    std::string gameFolder;
    /// The packages of the data assets that take new weapons and new aim punches.
    std::string recoilDataPath;
    std::string punchDataPath;
    /// These are of the target in Balance and on the firing range.
    Vitals vitals;
    /// The climb settings of whoever plays the main level.
    AssetId player = AssetId::None;

    bool operator==(const ProjectSettingsData &) const = default;
};
using ProjectSettings = AssetOf<ProjectSettingsData, AssetKind::Settings>;

inline const ProjectSettings &settingsOf(const Project &project)
{
    return *project.find<ProjectSettings>(Project::settingsId);
}

inline Rotator inputScaleOf(const Project &project)
{
    return settingsOf(project).inputScale;
}

/// Unreal's class of a curve asset. A CurveFloat has only the first channel.
enum class CurveClass { CurveVector, CurveFloat };

struct CurveData
{
    VectorCurve curve;
    CurveClass curveClass = CurveClass::CurveVector;
    /// The package in the game, such as /Game/Curves/CV_Rifle. Empty for a curve that the game does not have yet.
    std::string gamePath;
    std::string sourceFile;
    /// The SHA-256 of the .uasset, as it was when last imported or applied.
    std::string sourceHash;
    /// It is a variant's scaled copy of a curve of its base, and is made afresh after every edit.
    bool followsVariant = false;

    std::size_t usedChannels() const { return curveClass == CurveClass::CurveFloat ? 1 : channelCount; }
    /// Stands in for a curve that an imported data asset refers to, until that curve is imported too.
    bool isPlaceholder() const { return !gamePath.empty() && sourceFile.empty() && curve.keyCount() == 0; }
    bool operator==(const CurveData &) const = default;
};
using CurveAsset = AssetOf<CurveData, AssetKind::Curve>;

/// The result points into the project. It is null where there is no such curve.
inline const VectorCurve *curveOf(const Project &project, AssetId id)
{
    const auto *asset = project.find<CurveAsset>(id);
    return asset ? &asset->curve : nullptr;
}

/// Where the game keeps a weapon or an aim punch.
struct RowLocation
{
    /// A package path. When it is empty, the one in the project's settings is meant.
    std::string dataAsset;
    /// The row's key. When it is empty, the asset's name is the key.
    std::string tag = {};
    /// It was not made for this game, so an apply leaves it out until it is asked for or is given a data asset.
    bool isKeptOut = false;

    bool operator==(const RowLocation &) const = default;
};

/// Each has a file in core/analysis/spray/models.
enum class RecoilModelId { ControlShake, KickAndRecover, Curve, None, Random };
/// What stays the same when a weapon's timing or kick changes.
enum class Keeping { Keys, Holes };

enum class FireMode { Auto, Semi };

/// Each shot adds an evenly spread draw between these ends, in degrees up and right.
struct RandomKick
{
    double pitchMin = 0.3;
    double pitchMax = 0.6;
    double yawMin = -0.2;
    double yawMax = 0.2;

    bool operator==(const RandomKick &) const = default;
};

/// The Blueprint, the table's row or the data asset that makes a weapon in its game.
struct Definition
{
    enum class Kind { None, Blueprint, Row, DataAsset };

    Kind kind = Kind::None;
    std::string package = {};
    /// It is a row, or a component of a Blueprint.
    std::string part = {};
    /// A weapon that was duplicated here has the row's name or the package of its original. An apply copies that.
    std::string copyOf = {};

    Address address() const { return {package, part}; }
    bool operator==(const Definition &) const = default;
};

/// A weapon of a recoil data asset is named by its gameplay tag.
struct WeaponData
{
    AssetId pattern = AssetId::None;
    AssetId kick = AssetId::None;
    RecoilSettings recoil;
    /// Rounds a minute.
    double fireRate = 600;
    int magazine = 30;
    /// The times in seconds of the first shots of a weapon that does not fire evenly.
    std::vector<double> shotTimes;
    int burstShots = 0;
    double burstPause = 0.3;
    FireMode fireMode = FireMode::Auto;
    /// These three are in seconds.
    double reloadTime = 0;
    double fireDelay = 0;
    double aimTime = 0;
    /// It is in cm/s. At 0, a bullet arrives at once.
    double bulletSpeed = 0;
    AssetId projectile = AssetId::None;
    RecoilModelId model = RecoilModelId::ControlShake;
    RecoverySettings recovery;
    AssetId pitchCurve = AssetId::None;
    AssetId yawCurve = AssetId::None;
    AssetId recoveryCurve = AssetId::None;
    CurveRecoilSettings curves;
    RandomKick randomKick;
    double aimingRecoil = 1;
    double crouchingRecoil = 1;
    double airborneRecoil = 1;
    double movingRecoil = 1;
    SpreadSettings spread;
    AssetId spreadAngle = AssetId::None;
    AssetId heatPerShot = AssetId::None;
    AssetId cooling = AssetId::None;
    DamageSettings damage;
    AssetId falloff = AssetId::None;
    RandomRange random;
    AssetId randomScale = AssetId::None;
    int seed = 0;
    AssetId sway = AssetId::None;
    Keeping keeps = Keeping::Keys;
    double maxKey = 10;
    AssetId reference = AssetId::None;
    AssetId screenshot = AssetId::None;
    RowLocation location;
    Definition definition;
    /// A weapon that has a base is a variant. Nearly all of its settings are then written by followBases().
    AssetId base = AssetId::None;
    std::vector<AssetId> modifiers;
    /// Why it was changed, for the patch notes.
    std::string reason;

    double shotInterval() const { return 60 / fireRate; }
    double recoilStrength(const Stance &stance) const
    {
        return (stance.isAiming ? aimingRecoil : 1) * (stance.isCrouching ? crouchingRecoil : 1)
            * (stance.isAirborne ? airborneRecoil : 1) * (stance.isStill ? 1 : movingRecoil);
    }
    /// The seconds from the decision to fire until the first shot.
    double leadTime(const Stance &stance) const { return fireDelay + (stance.isAiming ? aimTime : 0); }
    double travelTime(double distance) const { return bulletSpeed > 0 ? distance / bulletSpeed : 0; }
    /// How far each shot strays from its mean, in keys or, for a random kick, in degrees.
    RandomRange randomRange() const
    {
        const auto &[pitchMin, pitchMax, yawMin, yawMax] = randomKick;
        return model == RecoilModelId::Random
            ? RandomRange{std::abs(pitchMax - pitchMin) / 2, std::abs(yawMax - yawMin) / 2}
            : random;
    }
    bool isVariant() const { return base != AssetId::None; }
    bool playsPattern() const { return model == RecoilModelId::ControlShake || model == RecoilModelId::KickAndRecover; }
    bool operator==(const WeaponData &) const = default;
};
using Weapon = AssetOf<WeaponData, AssetKind::Weapon>;

/// A set of multipliers, such as a grip or a magazine, that makes a variant of a weapon.
struct ModifierData
{
    double pitchRecoil = 1;
    double yawRecoil = 1;
    double randomRange = 1;
    double spread = 1;
    double fireRate = 1;
    double magazine = 1;
    double damage = 1;

    bool operator==(const ModifierData &) const = default;
};

using Modifier = AssetOf<ModifierData, AssetKind::Modifier>;

/// An aim punch is named by its damage tag.
struct AimPunchData
{
    AssetId curve = AssetId::None;
    AimPunchSettings punch;
    RowLocation location;

    bool operator==(const AimPunchData &) const = default;
};
using AimPunch = AssetOf<AimPunchData, AssetKind::AimPunch>;

/// A looping shake, such as breathing.
struct SwayData
{
    AssetId curve = AssetId::None;
    Rotator magnitude{1, 1, 1};

    bool operator==(const SwayData &) const = default;
};

using Sway = AssetOf<SwayData, AssetKind::Sway>;

} // namespace dryfire
