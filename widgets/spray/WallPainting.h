#pragma once

#include "widgets/common/PlotView.h"
#include "widgets/document/RecoilPreview.h"

class QPainter;

namespace dryfire {

/// A wall's data coordinates are distances divided by the range, so the holes stay put when the range changes.
QPointF wallData(const Rotator &aim);

void paintWall(QPainter &painter, RecoilPreview &preview, const PlotView &view);

} // namespace dryfire
