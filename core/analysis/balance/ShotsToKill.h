#pragma once

#include "core/model/RecoilAssets.h"

#include <optional>

namespace dryfire {

/// The shots that kill if every pellet hits that zone. There are none where the weapon does no damage.
struct ShotsToKill
{
    std::optional<int> body = {};
    std::optional<int> head = {};

    bool operator==(const ShotsToKill &) const = default;
};

ShotsToKill shotsToKill(const Project &project, const Weapon &weapon, const Vitals &vitals, double distance);

/// From just beyond this distance, in centimetres, it takes so many shots.
struct Breakpoint
{
    double distance = 0;
    std::optional<int> shots = {};

    bool operator==(const Breakpoint &) const = default;
};

/// The first is at distance 0. The zone is the body or the head.
std::vector<Breakpoint> breakpointsOf(const Project &project, const Weapon &weapon, const Vitals &vitals, HitZone zone);
/// Gives a text such as "4 to 21.5 m, 5 to 33 m, then 6".
std::string describeBreakpoints(const std::vector<Breakpoint> &breakpoints);

} // namespace dryfire
