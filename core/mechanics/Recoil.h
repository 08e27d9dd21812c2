#pragma once

#include "core/mechanics/ControlShake.h"
#include "core/mechanics/CurveRecoil.h"
#include "core/mechanics/KickRecovery.h"

#include <cstdint>
#include <optional>

namespace dryfire {

struct RecoilSettings
{
    /// How long one kick lasts, in seconds. Longer kicks overlap more, so the aim climbs higher before it levels off.
    double kickDuration = 1;
    /// A pause longer than this many seconds restarts the pattern.
    double resetTime = 0.5;
    /// The part that repeats once the pattern runs out, in shots from its start. The end is exclusive.
    int loopStart = 0;
    int loopEnd = 0;

    bool operator==(const RecoilSettings &) const = default;
};

/// Each shot's magnitude gains an evenly spread random amount of up to this much either way.
struct RandomRange
{
    double pitch = 0;
    double yaw = 0;

    bool operator==(const RandomRange &) const = default;
};

/// One weapon's entry in the game's recoil data. The curves are not owned; without both there is no recoil.
struct RecoilData
{
    /// Time is the shot index, and the value is that shot's magnitude.
    const VectorCurve *pattern = nullptr;
    /// The shape of one kick over 0..1.
    const VectorCurve *kick = nullptr;
    RecoilSettings settings;
    /// When set, kicks rise, hold and recover, and are not control shakes.
    std::optional<RecoverySettings> recovery = {};
    RandomRange random = {};
    /// Multiplies the range, and is read like the pattern. Without one the range is the same for every shot.
    const VectorCurve *randomScale = nullptr;
    /// When set, the recoil is read from these curves, and the pattern and the kick are not used.
    std::optional<CurveRecoilData> curves = {};
    /// Multiplies all of the recoil. Lower it while the player is aiming, for instance.
    double strength = 1;
    /// Each shot of curve recoil adds these degrees too. With `random` and no curves, that makes a random kick.
    Rotator constantKick = {};
};

/// A pattern's time range in whole shots.
struct PatternRange
{
    int begin = 0;
    int end = 0;
};

/// Halves round toward zero.
PatternRange patternRange(const VectorCurve &pattern);

/// Where a shot reads the pattern.
struct PatternStep
{
    int time = 0;
    bool isLooped = false;
};

/// The opening run plays `begin` up to but not including `end`; later shots play the loop.
PatternStep patternStep(PatternRange range, const RecoilSettings &settings, int index);

struct Kick
{
    /// Shots since the pattern last restarted.
    int index = 0;
    PatternStep step;
    ControlShake shake;
    std::optional<RecoverySettings> recovery = {};
    /// It takes the place of the shake, for a weapon with curve recoil.
    std::optional<CurveKick> curve = {};
};

Rotator randomRangeAt(const RecoilData &weapon, int patternTime);
/// Draws a pitch and a yaw from -1 up to 1, for a weapon's `shot`th shot since its state was made.
Rotator randomDraw(std::uint32_t seed, std::uint64_t shot);

/// A weapon's place in its pattern. Keep one per weapon.
class RecoilState
{
public:
    explicit RecoilState(std::uint32_t seed = 0)
        : m_seed(seed)
    {
    }

    /// Call after the bullet has left, with the game's clock in seconds, and start the returned shake.
    Kick fire(const RecoilData &weapon, double time);

private:
    std::uint32_t m_seed;
    std::uint64_t m_fired = 0;
    int m_nextIndex = 0;
    double m_lastShotTime = 0;
    double m_burstStart = 0;
};

} // namespace dryfire
