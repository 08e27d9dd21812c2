#include "core/analysis/balance/ShotsToKill.h"

#include "core/analysis/Wording.h"
#include "core/analysis/spray/FiringLoop.h"
#include "core/model/Limits.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

std::optional<int> shotsOf(double damagePerShot, const Vitals &vitals)
{
    constexpr double mostShots = 1e9;
    const double shots = damagePerShot > 0 ? std::ceil(vitals.damageToKill() / damagePerShot) : mostShots;
    return shots < mostShots ? std::optional(std::max(1, int(shots))) : std::nullopt;
}

/// Between neighbours of these distances, the damage is taken to go only one way.
std::vector<double> distancesToTry(const DamageData &damage)
{
    constexpr int partsOfSegment = 16;
    std::vector<double> distances{0};
    for (const CurveKey &key : damage.falloff ? damage.falloff->channels[0].keys : std::vector<CurveKey>()) {
        const double from = distances.back();
        for (int part = 1; key.time > from && part <= partsOfSegment; ++part)
            distances.push_back(std::lerp(from, double(key.time), double(part) / partsOfSegment));
    }
    std::erase_if(distances, [&](double distance) { return distance > damage.settings.maxRange; });
    distances.push_back(damage.settings.maxRange);
    if (damage.settings.maxRange < limits::coordinate)
        distances.push_back(damage.settings.maxRange + 1);
    return distances;
}

} // namespace

ShotsToKill shotsToKill(const Project &project, const Weapon &weapon, const Vitals &vitals, double distance)
{
    const DamageData damage = damageDataOf(project, weapon);
    return {shotsOf(damage.damageAt(distance) * weapon.spread.pellets, vitals),
            shotsOf(damage.damageAt(distance, HitZone::Head) * weapon.spread.pellets, vitals)};
}

std::vector<Breakpoint> breakpointsOf(const Project &project, const Weapon &weapon, const Vitals &vitals, HitZone zone)
{
    // A damage that falls to nothing has no end of breakpoints.
    constexpr std::size_t mostBreakpoints = 40;
    constexpr double precision = 0.01;
    const DamageData damage = damageDataOf(project, weapon);
    const auto shotsAt = [&](double distance) {
        return shotsOf(damage.damageAt(distance, zone) * weapon.spread.pellets, vitals);
    };
    std::vector<Breakpoint> found{{0, shotsAt(0)}};
    double same = 0;
    for (const double next : distancesToTry(damage)) {
        while (shotsAt(next) != found.back().shots && found.size() < mostBreakpoints) {
            double other = next;
            while (other - same > precision) {
                const double middle = (same + other) / 2;
                (shotsAt(middle) == found.back().shots ? same : other) = middle;
            }
            found.push_back({same, shotsAt(other)});
            same = other;
        }
        same = next;
    }
    return found;
}

std::string describeBreakpoints(const std::vector<Breakpoint> &breakpoints)
{
    constexpr std::size_t mostShown = 6;
    const auto shots = [](const Breakpoint &point) { return point.shots ? std::to_string(*point.shots) : "no kill"; };
    if (breakpoints.size() == 1)
        return shots(breakpoints.front()) + " at any distance";
    std::string text;
    for (std::size_t index = 1; index < std::min(breakpoints.size(), mostShown); ++index)
        text +=
            fmt::format("{} up to {} m, ", shots(breakpoints[index - 1]), rounded(breakpoints[index].distance / 100));
    return text + "then " + (breakpoints.size() > mostShown ? "more" : shots(breakpoints.back()));
}

} // namespace dryfire
