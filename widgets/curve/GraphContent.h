#pragma once

#include "widgets/common/PlotView.h"
#include "widgets/curve/CurveTarget.h"

namespace dryfire {

/// All that a drag, in a curve graph or in another view, can change about the graph.
struct GraphContent
{
    struct Guides
    {
        int loopStart = 0;
        int loopEnd = 0;
        std::optional<double> shotSpacing;
        int magazine = 0;
        std::optional<double> playhead;
        std::vector<std::pair<double, QString>> marks;

        bool operator==(const Guides &) const = default;
    };

    VectorCurve curve;
    KeySet selected;
    Guides guides;

    static GraphContent of(const CurveTarget &target);
};

/// Gives the strip of the plot that must be repainted, which is empty if nothing has changed. Where there is no such
/// strip, it gives nothing.
std::optional<QRect> changedStrip(const GraphContent &before, const GraphContent &after, const PlotView &view);

} // namespace dryfire
