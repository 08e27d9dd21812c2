#pragma once

#include "core/analysis/spray/HoleEdits.h"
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
    struct Grip
    {
        QPointF position;
        /// The opposite corner, which stays.
        QPointF pivot;
    };

    HoleTools(RecoilPreview &preview, const PlotView &view)
        : m_preview(preview)
        , m_view(view)
    {
    }

    Rotator aimAt(QPointF pixel) const;
    QPointF pixelOf(const Rotator &aim) const;
    /// Around a selection of several holes, in pixels.
    std::optional<QRectF> selectionBox() const;
    std::vector<Grip> grips() const;

    /// Takes the selection along if the hole is part of it.
    Gesture drag(std::size_t hole, QPointF start) const;
    Gesture scale(const Grip &grip) const;
    /// Spreads the selected stretch of holes, or else the magazine, along the stroke.
    Gesture stroke(QPointF start) const;
    /// Puts the hole after the selected one, adding it if need be.
    void trace(QPointF pixel) const;
    void add(QPointF pixel) const;
    void eraseSelected() const;
    /// Left to right: the selection about the hole before it, or else the whole spray.
    void mirror() const;
    /// Gives the first selected hole an angle, and moves the others with it.
    void setAngle(EditState &state, double Rotator::*part, double angle) const;

    WallTool tool = WallTool::Select;
    LaterHoles later = LaterHoles::Follow;

private:
    using Holes = std::vector<Rotator>;
    using Indices = std::vector<std::size_t>;

    void edit(const QString &label, const std::function<void(Holes &, Indices &)> &change) const;
    Gesture dragging(const QString &label, const Indices &selected,
                     const std::function<Rotator(const Rotator &, const Pointer &)> &move) const;

    RecoilPreview &m_preview;
    const PlotView &m_view;
};

} // namespace dryfire
