#include "core/analysis/bounce/FlightWording.h"

#include "core/analysis/Wording.h"

#include <fmt/format.h>

namespace dryfire {

std::string_view keyOf(FlightEnd end)
{
    constexpr std::array keys{"lifetime", "at_rest", "steep", "max_bounces", "pawn", "started_inside", "impact"};
    return keys[std::size_t(end)];
}

std::string_view labelOf(FlightEnd end)
{
    constexpr std::array labels{"Lifetime over", "At rest",        "Too steep", "Bounce limit",
                                "Hit a pawn",    "Started inside", "Impact"};
    return labels[std::size_t(end)];
}

std::string_view labelOf(BounceRules rules)
{
    return rules == BounceRules::Classic ? "Classic" : "Engine";
}

std::string describeEnd(const Scene &scene, const Flight &flight)
{
    const std::string when =
        fmt::format("at {:.2f} s, after {}", flight.last.age, counted(flight.last.bounces, "bounce"));
    const ProjectileHit *hit = flight.endingHit();
    const std::string object = hit ? scene.nameOf(hit->contact.object) : "";
    switch (*flight.last.end) {
    case FlightEnd::AtRest:
        return fmt::format("It comes to rest {}.", when);
    case FlightEnd::Steep:
        return fmt::format("It ends on {} {}: the hit is {}° from the surface, and the limit is {}°.", object, when,
                           rounded(hit->angle), rounded(flight.settings.maxBounceAngle));
    case FlightEnd::MaxBounces:
        return fmt::format("It ends on {} {}, which is the limit.", object, when);
    case FlightEnd::Pawn:
        return fmt::format("It hits {} {}.", object, when);
    case FlightEnd::Impact:
        return fmt::format("It ends on {} at {:.2f} s, since it does not bounce.", object, flight.last.age);
    case FlightEnd::StartedInside:
        return fmt::format("It starts {:.4g} cm inside {}. Move the launcher away, or make the radius smaller.",
                           hit->contact.depth, object);
    case FlightEnd::Lifetime:
        break;
    }
    return fmt::format("Its lifetime ends {}, still moving at {:.0f} cm/s.", when, flight.last.velocity.norm());
}

std::string describeHit(const Flight &flight, std::size_t index)
{
    const ProjectileHit &hit = flight.hits[index];
    if (&hit == flight.endingHit())
        return fmt::format("{}: the flight ends", labelOf(*flight.last.end));
    if (hit.velocityAfter.norm() < flight.settings.stopSpeed)
        return fmt::format("Slower than {} cm/s: at rest", rounded(flight.settings.stopSpeed));
    std::string text = fmt::format("Bounces, keeping {:.0f}% of its speed",
                                   100 * hit.velocityAfter.norm() / std::max(hit.velocityBefore.norm(), 1e-9));
    if (hit.isCorner)
        text += "; in a corner, where game code may leak";
    if (index + 1 == flight.hits.size() && !flight.last.supports.isEmpty())
        text += "; too low to hop again, it then rolls";
    return text;
}

std::string describeDifference(const BounceReview &review)
{
    return fmt::format("{} rules end {} cm away, after {}.", labelOf(review.other.settings.rules),
                       rounded(review.distanceBetweenEndings()), counted(review.other.last.bounces, "bounce"));
}

std::string describeCorners(const Flight &flight)
{
    const auto corner = std::ranges::find(flight.hits, true, &ProjectileHit::isCorner);
    if (corner == flight.hits.end())
        return {};
    return fmt::format(
        "Hit {} is in an exact corner. Game code that ignores hits at distance zero would leak through it.",
        corner - flight.hits.begin() + 1);
}

std::string describePhysics(const Project &project, AssetId launcher)
{
    const auto *placed = project.find<Launcher>(launcher);
    const auto *projectile = placed ? project.find<Projectile>(placed->projectile) : nullptr;
    return projectile && projectile->simulatesPhysics
        ? fmt::format("{} simulates physics in the game, so it will tumble and roll where this path does not.",
                      projectile->name)
        : "";
}

} // namespace dryfire
