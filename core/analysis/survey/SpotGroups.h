#pragma once

#include "core/analysis/survey/SurveyJob.h"

namespace dryfire {

/// A map lists only so many of its groups.
constexpr std::size_t mostPicks = 200;

/// Groups the neighbouring spots of one floor for which `isBad` holds, with the largest group first. The spots are in
/// the order of their rows.
std::vector<std::vector<std::size_t>> groupSpots(const std::vector<WalkableSpot> &spots, double spacing,
                                                 const std::function<bool(std::size_t)> &isBad);

} // namespace dryfire
