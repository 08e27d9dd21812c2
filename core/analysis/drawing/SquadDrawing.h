#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/squad/SquadReview.h"

namespace dryfire {

struct SquadView
{
    /// When set, the search is shown as it stood on trying this cell.
    std::optional<std::size_t> currentCell = {};
    bool showsOtherRules = false;
};

DrawList drawSquads(const Scene &scene, const SquadReview &review, const SquadView &view);
/// Its glyph and colour.
Caption lookOf(CellVerdict verdict);
Colour teamColour(int team);
Bounds boundsOf(const SquadRun &run);

} // namespace dryfire
