#pragma once

#include "core/mechanics/Curve.h"
#include "core/mechanics/Rotator.h"

// Spread moves bullets and never the aim, so it works with any recoil model.
namespace dryfire {

/// By default the player is moving upright, and fires from the hip.
struct Stance
{
    bool isAiming = false;
    bool isStill = false;
    bool isCrouching = false;
    bool isAirborne = false;

    bool operator==(const Stance &) const = default;
};

enum class SpreadModel { None, Heat, Stance };
enum class SpreadShape { Cone, Box };

struct HeatSpreadSettings
{
    /// The seconds from a shot until cooling starts.
    double coolingDelay = 0;
    /// A cold weapon has no spread while the player aims and stands still on the ground.
    bool hasFirstShotAccuracy = false;
    /// Those of these factors that apply are multiplied together.
    double aiming = 1;
    double still = 1;
    double crouching = 1;
    double airborne = 1;

    bool operator==(const HeatSpreadSettings &) const = default;
};

/// These are half angles, in degrees.
struct StanceSpreadSettings
{
    /// Each of these two stands alone, and aiming comes first.
    double aiming = 0;
    double airborne = 4;
    /// Otherwise one of these two is the start.
    double hip = 2;
    double crouching = 1;
    /// It is added while the player moves upright.
    double walking = 1;
    /// It is added for each earlier shot of the burst, up to `maxShots` times.
    double perShot = 0.2;
    int maxShots = 10;

    bool operator==(const StanceSpreadSettings &) const = default;
};

struct SpreadSettings
{
    SpreadModel model = SpreadModel::None;
    HeatSpreadSettings heat;
    StanceSpreadSettings stance;
    SpreadShape shape = SpreadShape::Cone;
    /// At 0.5 a cone is filled evenly, and higher values crowd its centre. Unreal's random cone behaves as 1.
    double exponent = 1;
    /// Multiplies each pellet's yaw.
    double aspect = 1;
    int pellets = 1;

    bool operator==(const SpreadSettings &) const = default;
};

constexpr int maxPellets = 1000;

/// The curves are not owned. Each is read in its first channel, over heat.
struct SpreadData
{
    SpreadSettings settings;
    /// It gives the cone's full angle in degrees, which is 0 without it.
    const VectorCurve *angle = nullptr;
    /// The heat that a shot adds. Without this curve, a shot adds 1.
    const VectorCurve *heatPerShot = nullptr;
    /// Without it, 2 are lost each second.
    const VectorCurve *cooling = nullptr;
};

/// A weapon's heat. Keep one per weapon.
class SpreadState
{
public:
    /// Returns this shot's full angle in degrees. `burstIndex` is the number of earlier shots in the burst, as in Kick.
    double fire(const SpreadData &weapon, const Stance &stance, double time, int burstIndex);

private:
    double fireByHeat(const SpreadData &weapon, const Stance &stance, double time);

    /// It has no value until the first shot.
    std::optional<double> m_heat;
    double m_lastShotTime = 0;
};

/// Says which of a weapon's pellets is meant. The same one lands in the same place on every platform.
struct PelletDraw
{
    std::uint32_t seed = 0;
    /// The number of shots that the weapon has fired before.
    std::uint64_t shot = 0;
    int pellet = 0;
};

/// The degrees by which a pellet is off the aim, in a spread of this full angle.
Rotator pelletOffset(const SpreadSettings &settings, double angle, const PelletDraw &draw);

} // namespace dryfire
