#pragma once

#include "core/analysis/layout/LevelChanges.h"
#include "core/analysis/layout/Sightlines.h"
#include "core/review/Page.h"

namespace dryfire {

/// What the designer has picked in a level. None of it is part of the project.
struct LayoutPicks
{
    std::optional<Segment> route = {};
    /// The eye that the floor is seen from.
    std::optional<Vector> eye = {};
};

PageSection routesSectionOf(const Scene &scene, const Audit &audit, const LayoutPicks &picks);
PageSection sightSectionOf(const Scene &scene, const Audit &audit, const Sightlines &sightlines,
                           const LayoutPicks &picks);
PageSection changesSectionOf(const Audit &audit, const std::vector<LevelChange> &changes);

} // namespace dryfire
