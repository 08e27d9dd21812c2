#pragma once

#include "widgets/curve/CurveLayout.h"

class QPainter;

namespace dryfire {

/// Everything in a curve graph: grid, guides, curves, keys and handles. The target must have a curve.
void paintCurveGraph(QPainter &painter, const CurveTarget &target, const PlotView &view);

} // namespace dryfire
