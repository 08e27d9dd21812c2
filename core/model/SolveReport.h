#pragma once

#include "core/mechanics/Rotator.h"
#include "core/model/Asset.h"

#include <algorithm>
#include <vector>

namespace dryfire {

/// A hole that misses by no more than this many degrees counts as met.
constexpr double solveTolerance = 0.01;

/// How well a weapon's keys were made to meet a set of bullet holes.
struct SolveReport
{
    AssetId weapon = AssetId::None;
    std::vector<Rotator> targets = {};
    /// The degrees from each target to where the ordinary simulation puts its shot.
    std::vector<double> misses = {};
    /// Why not every hole is met, and what to change.
    std::string advice = {};
    /// What else was changed.
    std::vector<std::string> notes = {};

    double worstMiss() const { return misses.empty() ? 0 : std::ranges::max(misses); }
};

} // namespace dryfire
