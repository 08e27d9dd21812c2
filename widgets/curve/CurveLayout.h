#pragma once

#include "core/model/TangentEdits.h"
#include "widgets/common/PlotView.h"
#include "widgets/curve/CurveTarget.h"

namespace dryfire {

enum class LoopPart { Start, End, Whole };

/// Where everything that can be grabbed lies in a curve graph, in pixels. Painting and picking both read this.
struct CurveLayout
{
    struct Key
    {
        KeyRef ref;
        QPointF position;
        bool isSelected = false;
    };

    struct Handle
    {
        KeyRef key;
        HandleSide side;
        QPointF root;
        QPointF tip;
    };

    /// A grip on the box around several selected keys.
    struct Grip
    {
        Qt::Edge edge;
        QPointF position;
    };

    /// Height of the strip above the graph that holds the loop bracket and the shot markers.
    static constexpr double stripHeight = 18;

    CurveLayout(const CurveTarget &target, const PlotView &view);

    /// Where several keys share a spot, a selected one wins, and then the lowest channel.
    const Key *keyAt(QPointF position) const;
    const Handle *handleAt(QPointF position) const;
    const Grip *gripAt(QPointF position) const;
    std::optional<LoopPart> loopPartAt(QPointF position) const;

    /// The keys of the channels that can be edited.
    std::vector<Key> keys;
    std::vector<Handle> handles;
    std::optional<QRectF> scaleBox;
    std::vector<Grip> grips;
    std::optional<QRectF> loopBracket;
};

inline QPointF toPoint(CurvePoint point)
{
    return {point.time, point.value};
}

/// The pattern times from the loop's first shot to just after its last.
PatternRange loopRange(const Weapon &weapon, const VectorCurve &pattern);

} // namespace dryfire
