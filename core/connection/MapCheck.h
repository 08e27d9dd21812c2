#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/level/Level.h"
#include "core/connection/RunningEditor.h"

namespace dryfire {

/// A trace that Unreal ends elsewhere than we do.
struct TraceDifference
{
    enum class Side { OnlyInUnreal, OnlyInDryfire };

    /// The side on which the nearer hit is.
    Side side = Side::OnlyInUnreal;
    std::string actor;
    Vector start = Vector::Zero();
    Vector hit = Vector::Zero();
};

struct MapCheck
{
    std::size_t traces = 0;
    /// They are sorted by side and actor.
    std::vector<TraceDifference> differences = {};

    std::string describe() const;
    DrawList draw() const;
};

/// Has Unreal run seeded traces through the open air of a map, and compares them with ours on the Pawn channel.
Result<MapCheck> checkMapInUnreal(const Scene &scene, const Patience &patience = {}, const Progress &progress = {});

} // namespace dryfire
