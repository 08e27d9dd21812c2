#include "core/export/CppLiterals.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

// The structured binding must name every member, so a new one stops the build until it is listed here too.
#define DRYFIRE_STRUCT(Type, ...)                                                                                      \
    std::string operator()(const Type &whole) const                                                                    \
    {                                                                                                                  \
        const auto &[__VA_ARGS__] = whole;                                                                             \
        return designated(#Type, #__VA_ARGS__, __VA_ARGS__);                                                           \
    }
#define DRYFIRE_ENUM(Type)                                                                                             \
    std::string operator()(Type value) const                                                                           \
    {                                                                                                                  \
        return fmt::format(#Type "({})", int(value));                                                                  \
    }

class CppLiterals::Writer
{
public:
    explicit Writer(const CppLiterals &literals)
        : m_literals(literals)
    {
    }

    template <typename Number>
        requires std::is_arithmetic_v<Number>
    std::string operator()(Number number) const
    {
        const std::string digits = fmt::format("{}", number);
        return digits
            + (!std::is_same_v<Number, float>                        ? ""
                   : digits.find_first_of(".e") == std::string::npos ? ".0F"
                                                                     : "F");
    }

    template <typename T>
    std::string operator()(const std::optional<T> &value) const
    {
        return value ? (*this)(*value) : "std::nullopt";
    }

    template <typename T>
    std::string operator()(const std::vector<T> &values) const
    {
        std::string items;
        for (const T &value : values)
            items += (items.empty() ? "" : ", ") + (*this)(value);
        return '{' + items + '}';
    }

    std::string operator()(const VectorCurve *curve) const { return m_literals.of(curve); }

    /// Keys are many, and have the layout of Unreal's, so their members go by position.
    std::string operator()(const CurveKey &key) const
    {
        const auto &[time, value, interpolation, tangentMode, weightMode, arrive, arriveWeight, leave, leaveWeight] =
            key;
        return fmt::format("\n        {{{}}}",
                           fmt::join(each(time, value, interpolation, tangentMode, weightMode, arrive, arriveWeight,
                                          leave, leaveWeight),
                                     ", "));
    }

    // clang-format off
    DRYFIRE_ENUM(Interpolation)
    DRYFIRE_ENUM(TangentMode)
    DRYFIRE_ENUM(WeightMode)
    DRYFIRE_ENUM(Extrapolation)
    DRYFIRE_ENUM(CurveChannel)
    DRYFIRE_ENUM(CurveReading)
    DRYFIRE_ENUM(RecoilClock)
    DRYFIRE_ENUM(CurveRecovery)
    DRYFIRE_ENUM(SpreadModel)
    DRYFIRE_ENUM(SpreadShape)
    DRYFIRE_ENUM(BounceRules)
    DRYFIRE_ENUM(PawnResponse)
    DRYFIRE_ENUM(SquadRules)
    DRYFIRE_ENUM(SquadFacing)

    DRYFIRE_STRUCT(Rotator, pitch, yaw, roll)
    DRYFIRE_STRUCT(Point, x, y, z)
    DRYFIRE_STRUCT(Capsule, radius, halfHeight)
    DRYFIRE_STRUCT(ControlShake, curve, duration, magnitude)
    DRYFIRE_STRUCT(RecoilSettings, kickDuration, resetTime, loopStart, loopEnd)
    DRYFIRE_STRUCT(RecoverySettings, delay, pitchSpeed, yawSpeed, countsPull)
    DRYFIRE_STRUCT(RandomRange, pitch, yaw)
    DRYFIRE_STRUCT(RecoilAxis, channel, scale, reading)
    DRYFIRE_STRUCT(CurveRecoilSettings, pitch, yaw, clock, xStart, xStep, length, rise, recovery, recoverySpeed)
    DRYFIRE_STRUCT(CurveRecoilData, pitch, yaw, recovery, settings, inputScale)
    DRYFIRE_STRUCT(RecoilData, pattern, kick, settings, recovery, random, randomScale, curves, strength, constantKick)
    DRYFIRE_STRUCT(HeatSpreadSettings, coolingDelay, hasFirstShotAccuracy, aiming, still, crouching, airborne)
    DRYFIRE_STRUCT(StanceSpreadSettings, aiming, airborne, hip, crouching, walking, perShot, maxShots)
    DRYFIRE_STRUCT(SpreadSettings, model, heat, stance, shape, exponent, aspect, pellets)
    DRYFIRE_STRUCT(SpreadData, settings, angle, heatPerShot, cooling)
    DRYFIRE_STRUCT(DamageSettings, perPellet, headMultiplier, limbMultiplier, maxRange)
    DRYFIRE_STRUCT(DamageData, settings, falloff)
    DRYFIRE_STRUCT(GameWeapon, recoil, sway, fireRate, magazine, shotTimes, seed, spread, damage, aimingRecoil,
                   burstShots, burstPause)
    DRYFIRE_STRUCT(AimPunchSettings, duration, baseMagnitude, criticalMagnitude)
    DRYFIRE_STRUCT(GameAimPunch, curve, settings)
    DRYFIRE_STRUCT(EngineBounceSettings, maxSpeed, maxStep, iterations, extraBounceIterations, angleAffectsFriction,
                   minFrictionFraction)
    DRYFIRE_STRUCT(ProjectileSettings, radius, bounciness, friction, gravityScale, maxBounceAngle, maxBounces,
                   stopSpeed, rules, engine, shouldBounce, initialSpeed, lifeSpan, atPawn, blastRadius)
    DRYFIRE_STRUCT(VaultSettings, isEnabled, probeCount, height, spacing, depthStep, startProbe, landProbe, clearance)
    DRYFIRE_STRUCT(DownLedgeSettings, isEnabled, walkableDistance, walkableDepth, ledgeOffset, ledgeDepth)
    DRYFIRE_STRUCT(ReachedLedgeSettings, isEnabled, eyeOffset, reach, depth, minClimbSpeed)
    DRYFIRE_STRUCT(ClimbSettings, capsule, eyeHeight, floorGap, vault, downLedge, reachedLedge)
    DRYFIRE_STRUCT(SquadGroup, capsule, count)
    DRYFIRE_STRUCT(SquadSettings, rules, padding, maxGroundDistance, maxSteps, maxSlope, stepHeight, facing)
    DRYFIRE_STRUCT(GameSpawner, location, squadId, groups, teams, settings, yaw)
    DRYFIRE_STRUCT(Curve, keys, defaultValue, before, after)
    // clang-format on

private:
    template <typename... Values>
    std::array<std::string, sizeof...(Values)> each(const Values &...values) const
    {
        return {(*this)(values)...};
    }

    /// The names are separated by a comma and a space.
    template <typename... Values>
    std::string designated(std::string_view type, std::string_view names, const Values &...values) const
    {
        auto members = each(values...);
        for (std::string &member : members) {
            const std::string_view name = names.substr(0, names.find(','));
            member = fmt::format(".{} = {}", name, member);
            names.remove_prefix(std::min(name.size() + 2, names.size()));
        }
        return fmt::format("{}{{{}}}", type, fmt::join(members, ", "));
    }

    const CppLiterals &m_literals;
};

#undef DRYFIRE_STRUCT
#undef DRYFIRE_ENUM

std::string CppLiterals::ofText(const std::string &text)
{
    std::string literal = "\"";
    for (const char c : text) {
        const bool isPlain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == ' '
            || c == '.' || c == '_' || c == '-';
        literal += isPlain ? std::string(1, c) : fmt::format("\\{:03o}", std::uint8_t(c));
    }
    return literal + '"';
}

std::string CppLiterals::of(const VectorCurve &curve) const
{
    const Writer write(*this);
    const auto &[x, y, z] = curve.channels;
    return fmt::format("VectorCurve{{{{\n    {},\n    {},\n    {}}}}}", write(x), write(y), write(z));
}

std::string CppLiterals::of(const VectorCurve *curve) const
{
    const auto found = m_curveNames.find(curve);
    return found == m_curveNames.end() ? "nullptr" : '&' + found->second;
}

std::string CppLiterals::of(const Rotator &value) const
{
    return Writer(*this)(value);
}

std::string CppLiterals::of(const ControlShake &value) const
{
    return Writer(*this)(value);
}

std::string CppLiterals::of(const GameWeapon &value) const
{
    return Writer(*this)(value);
}

std::string CppLiterals::of(const GameAimPunch &value) const
{
    return Writer(*this)(value);
}

std::string CppLiterals::of(const ProjectileSettings &value) const
{
    return Writer(*this)(value);
}

std::string CppLiterals::of(const ClimbSettings &value) const
{
    return Writer(*this)(value);
}

std::string CppLiterals::of(const GameSpawner &value) const
{
    return Writer(*this)(value);
}

} // namespace dryfire
