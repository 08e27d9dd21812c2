#pragma once

#include "widgets/viewport/LevelTools.h"

class QPainter;

namespace dryfire {

/// Everything in the 3D view that is flat: marks, labels, findings, the legend, handles and the axis marker.
struct Overlay
{
    const ViewState &view;
    const Level &level;
    const DrawList &drawing;
    /// It is null for a picture without handles.
    const LevelTools *tools = nullptr;
    /// The handle there is highlighted.
    std::optional<QPointF> cursor = {};

    void paint(QPainter &painter) const;
};

} // namespace dryfire
