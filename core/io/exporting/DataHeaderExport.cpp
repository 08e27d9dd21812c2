#include "core/analysis/bounce/Flight.h"
#include "core/analysis/level/Placing.h"
#include "core/analysis/squad/SquadReview.h"
#include "core/io/exporting/ExportParts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

constexpr std::string_view headerStart =
    R"(// A Dryfire project's data, for Dryfire's mechanics library. Generated: the next export overwrites it.
#pragma once

#include <core/mechanics/GameData.h>

namespace dryfire::exported {
)";

/// Only letters, digits and a few marks are written as they are, so no name can end the string.
std::string stringLiteral(const std::string &text)
{
    std::string literal = "\"";
    for (const char c : text) {
        const bool isPlain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == ' '
            || c == '.' || c == '_' || c == '-';
        literal += isPlain ? std::string(1, c) : fmt::format("\\{:03o}", std::uint8_t(c));
    }
    return literal + '"';
}

std::string floatLiteral(float number)
{
    const std::string digits = fmt::format("{}", number);
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".0F" : "F");
}

template <typename... Parts>
std::string braced(const Parts &...parts)
{
    return fmt::format("{{{}}}", fmt::join(std::array{fmt::format("{}", parts)...}, ", "));
}

/// A designated initialiser.
template <typename Value>
std::string member(std::string_view name, const Value &value)
{
    return fmt::format(".{} = {}", name, value);
}

template <typename Enum>
std::string enumLiteral(std::string_view type, Enum value)
{
    return fmt::format("{}({})", type, int(value));
}

std::string literalOf(const Rotator &rotator)
{
    return braced(rotator.pitch, rotator.yaw, rotator.roll);
}

std::string literalOf(const Point &point)
{
    return braced(point.x, point.y, point.z);
}

std::string literalOf(const Capsule &capsule)
{
    return braced(capsule.radius, capsule.halfHeight);
}

std::string literalOf(const Curve &curve)
{
    std::string keys;
    for (const CurveKey &key : curve.keys)
        keys += "\n        "
            + braced(floatLiteral(key.time), floatLiteral(key.value), enumLiteral("Interpolation", key.interpolation),
                     enumLiteral("TangentMode", key.tangentMode), enumLiteral("WeightMode", key.weightMode),
                     floatLiteral(key.arriveTangent), floatLiteral(key.arriveWeight), floatLiteral(key.leaveTangent),
                     floatLiteral(key.leaveWeight))
            + ',';
    return "\n    Curve"
        + braced("{" + keys + "}", curve.defaultValue ? floatLiteral(*curve.defaultValue) : "std::nullopt",
                 enumLiteral("Extrapolation", curve.before), enumLiteral("Extrapolation", curve.after));
}

// Each of these unpacks the whole struct, so that a new member stops the build until it is exported too.

std::string literalOf(const EngineBounceSettings &settings)
{
    const auto &[maxSpeed, maxStep, iterations, extra, angleFriction, leastFriction] = settings;
    return braced(member("maxSpeed", maxSpeed), member("maxStep", maxStep), member("iterations", iterations),
                  member("extraBounceIterations", extra), member("angleAffectsFriction", angleFriction),
                  member("minFrictionFraction", leastFriction));
}

std::string literalOf(const ProjectileSettings &settings)
{
    const auto &[radius, bounciness, friction, gravity, angle, bounces, stopSpeed, rules, engine, shouldBounce, speed,
                 lifeSpan] = settings;
    return braced(member("radius", radius), member("bounciness", bounciness), member("friction", friction),
                  member("gravityScale", gravity), member("maxBounceAngle", angle), member("maxBounces", bounces),
                  member("stopSpeed", stopSpeed), member("rules", enumLiteral("BounceRules", rules)),
                  member("engine", literalOf(engine)), member("shouldBounce", shouldBounce),
                  member("initialSpeed", speed), member("lifeSpan", lifeSpan));
}

std::string literalOf(const ClimbSettings &settings)
{
    const auto &[capsule, eyeHeight, floorGap, vault, down, reached] = settings;
    return braced(literalOf(capsule), eyeHeight, floorGap,
                  braced(vault.isEnabled, vault.probeCount, vault.height, vault.spacing, vault.depthStep,
                         vault.startProbe, vault.landProbe, vault.clearance),
                  braced(down.isEnabled, down.walkableDistance, down.walkableDepth, down.ledgeOffset, down.ledgeDepth),
                  braced(reached.isEnabled, reached.eyeOffset, reached.reach, reached.depth, reached.minClimbSpeed));
}

class HeaderWriter
{
public:
    explicit HeaderWriter(const ExportJob &job)
        : m_project(job.project)
        , m_curves(job.curves())
    {
    }

    std::string write()
    {
        m_text = fmt::format("{}\ninline constexpr Rotator inputScale{};\ninline constexpr double gravity = {};\n",
                             headerStart, literalOf(inputScaleOf(m_project)), settingsOf(m_project).gravity);
        for (std::size_t index = 0; index < m_curves.size(); ++index) {
            const auto &[x, y, z] = m_curves[index]->curve.channels;
            m_text += fmt::format("\ninline const VectorCurve curve{}{{{}}};\n", index,
                                  braced(literalOf(x), literalOf(y), literalOf(z)));
        }
        addList("const VectorCurve *", "curves", m_curves,
                [&](const CurveAsset &curve) { return pointerTo(curve.id); });
        addList("GameWeapon", "weapons", m_project.all<Weapon>(),
                [&](const Weapon &weapon) { return weaponLiteral(weapon); });
        addList("GameAimPunch", "aimPunches", m_project.all<AimPunch>(), [&](const AimPunch &hit) {
            return braced(pointerTo(hit.curve),
                          braced(hit.punch.duration, hit.punch.baseMagnitude, hit.punch.criticalMagnitude));
        });
        addList("ControlShake", "sways", m_project.all<Sway>(), [&](const Sway &sway) { return swayLiteral(sway.id); });
        addList("ProjectileSettings", "projectiles", m_project.all<Projectile>(),
                [](const ProjectileSettings &settings) { return literalOf(settings); });
        addList("ClimbSettings", "climbSettings", m_project.all<ClimbProfile>(),
                [](const ClimbSettings &settings) { return literalOf(settings); });
        addList("GameSpawner", "spawners", spawnOrder(m_project),
                [&](const Spawner &spawner) { return spawnerLiteral(spawner); });
        return m_text + "\n} // namespace dryfire::exported\n";
    }

private:
    template <typename T, typename Write>
    void addList(std::string_view type, std::string_view name, const std::vector<const T *> &assets,
                 const Write &literal)
    {
        m_text += fmt::format("\ninline const NamedList<{}> {}{{\n", type, name);
        for (const T *asset : assets)
            m_text += fmt::format("    {},\n", braced(stringLiteral(asset->name), literal(*asset)));
        m_text += "};\n";
    }

    std::string pointerTo(AssetId curve) const
    {
        const auto found = std::ranges::find(m_curves, curve, &Asset::id);
        return found == m_curves.end() ? "nullptr" : fmt::format("&curve{}", found - m_curves.begin());
    }

    std::string swayLiteral(AssetId id) const
    {
        const auto *sway = m_project.find<Sway>(id);
        return sway ? braced(pointerTo(sway->curve), 0, literalOf(sway->magnitude)) : "{}";
    }

    std::string weaponLiteral(const Weapon &weapon) const
    {
        const auto &[duration, resetTime, loopStart, loopEnd] = weapon.recoil;
        const auto &[delay, pitchSpeed, yawSpeed, countsPull] = weapon.recovery;
        const std::string recovery = weapon.model == RecoilModel::KickAndRecover
            ? "RecoverySettings" + braced(delay, pitchSpeed, yawSpeed, countsPull)
            : "std::nullopt";
        return braced(braced(pointerTo(weapon.pattern), pointerTo(weapon.kick),
                             braced(duration, resetTime, loopStart, loopEnd), recovery,
                             braced(weapon.random.pitch, weapon.random.yaw), pointerTo(weapon.randomScale)),
                      swayLiteral(weapon.sway), weapon.fireRate, weapon.magazine,
                      fmt::format("{{{}}}", fmt::join(weapon.shotTimes, ", ")), weapon.seed);
    }

    std::string spawnerLiteral(const Spawner &spawner) const
    {
        std::vector<std::string> groups;
        std::vector<int> teams;
        for (const UnitGroup &group : spawner.groups) {
            groups.push_back("SquadGroup" + braced(literalOf(unitOf(m_project, group).capsule), group.count));
            teams.push_back(group.team);
        }
        const auto &[rules, padding, groundDistance, steps, slope] = spawner.search;
        return braced(literalOf(spawner.location), spawner.squadId, fmt::format("{{{}}}", fmt::join(groups, ", ")),
                      fmt::format("{{{}}}", fmt::join(teams, ", ")),
                      braced(enumLiteral("SquadRules", rules), padding, groundDistance, steps, slope));
    }

    const Project &m_project;
    std::vector<const CurveAsset *> m_curves;
    std::string m_text;
};

} // namespace

void exportDataHeader(ExportJob &job)
{
    job.add("DryfireData.h", QByteArray::fromStdString(HeaderWriter(job).write()), ExportFormat::DataHeader);
}

} // namespace dryfire
