#pragma once

#include "core/analysis/audit/Audit.h"
#include "core/analysis/audit/StartsInSight.h"
#include "core/analysis/balance/MapWins.h"
#include "core/analysis/level/Sight.h"

namespace dryfire {

/// How far the players of a level can see each other.
struct Sightlines
{
    std::vector<StartPair> starts;
    /// They run from eye to eye, with the longest first, and no two are nearly the same.
    std::vector<Segment> longest = {};
    /// There is one for each band up to the longest that was met.
    std::vector<RangeShare> ranges = {};

    /// For example "Half of the sightlines are under 12 m, and nine in ten under 31 m."
    std::string describeRanges() const;
};

Sightlines sightlinesOf(const Scene &scene, const Audit &audit);

/// Says whether a player at a place is seen.
enum class Exposure : std::uint8_t { Hidden, OnlyStanding, Always };

/// There is one for each place.
std::vector<Exposure> exposureTo(const Sight &sight, const Audit &audit, const Vector &eye);
/// Says how much of the floor is seen.
std::string describeExposure(const Audit &audit, const std::vector<Exposure> &exposure);

/// The eyes of somebody who stands on a spot, or who goes along a route.
struct Lookout
{
    std::vector<Vector> eyes;

    static Lookout along(const Sight &sight, const std::vector<RoutePoint> &path);
    /// Whether the head or the middle of a capsule shows from any of them.
    bool sees(const Sight &sight, const Vector &centre, const Capsule &capsule) const;
    bool operator==(const Lookout &) const = default;
};

} // namespace dryfire
