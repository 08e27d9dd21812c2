#pragma once

#include "core/editing/HoleEdits.h"
#include "widgets/common/Gesture.h"
#include "widgets/common/PlotView.h"

#include <QPolygonF>

namespace dryfire {

class RecoilPreview;

enum class WallTool { Select, Stroke, Trace };

/// The edits that can be made to holes on the wall. Each solves the weapon's pattern again.
class HoleTools
{
public:
    /// What a drag says beside the pointer.
    struct Readout
    {
        QPointF position;
        QString text;
    };

    HoleTools(RecoilPreview &preview, const PlotView &view)
        : m_preview(preview)
        , m_view(view)
    {
    }

    Rotator aimAt(QPointF pixel) const;
    QPointF pixelOf(const Rotator &aim) const;
    /// The box around a selection of several holes, in pixels.
    std::optional<QRectF> selectionBox() const;
    std::vector<QPointF> grips() const;
    const std::optional<Readout> &readout() const { return m_readout; }

    /// Takes the selection along if the hole is part of it.
    Gesture drag(std::size_t hole, QPointF start) const;
    /// Scales the selection about the point of aim. Shift keeps its proportions.
    Gesture scale(QPointF grip);
    /// Spreads holes along the stroke: a selected stretch, those after a single selected hole, or else the magazine.
    Gesture stroke(QPointF start) const;
    /// Puts the hole after the selected one, adding it if need be.
    void trace(QPointF pixel) const;
    /// Takes the first click of a trace, which is shot 1. Returns whether the screenshot was moved to put it on the
    /// point of aim.
    bool traceFirst(QPointF pixel) const;
    void add(QPointF pixel) const;
    void eraseSelected() const;
    /// Swaps left and right. A selection is mirrored about the hole before it; without one, the whole spray is.
    void mirror() const;
    /// Gives the first selected hole an angle, and moves the others with it.
    void setAngle(EditState &state, double Rotator::*part, double angle) const;

    WallTool tool = WallTool::Select;
    LaterHoles later = LaterHoles::Follow;

private:
    using Holes = std::vector<Rotator>;
    using Indices = std::vector<std::size_t>;

    void edit(const QString &label, const std::function<void(Holes &, Indices &)> &change,
              const Rotator &beyond = {1, 1, 1}) const;
    /// What happens to the last hole also happens to the shots that would follow the magazine.
    Rotator beyondFor(const Indices &selected, const Rotator &factor) const;

    RecoilPreview &m_preview;
    const PlotView &m_view;
    std::optional<Readout> m_readout;
};

} // namespace dryfire
