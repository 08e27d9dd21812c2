#include "widgets/curve/CurveGestures.h"

#include "core/model/Limits.h"

#include <algorithm>
#include <cmath>

namespace dryfire {
namespace {

Gesture keyGesture(CurveTarget &target, const QString &label,
                   const std::function<void(VectorCurve &, KeySet &, const Pointer &)> &change)
{
    return editGesture(target.document(), label, [&target, change](EditState &state, const Pointer &pointer) {
        target.apply(state, [&](VectorCurve &curve, KeySet &keys) { change(curve, keys, pointer); });
    });
}

} // namespace

Gesture moveKeysGesture(CurveTarget &target, const PlotView &view, QPointF start, CurvePoint snap)
{
    return keyGesture(target, QObject::tr("Move keys"), [=](VectorCurve &curve, KeySet &keys, const Pointer &pointer) {
        const QPointF moved = view.toData(pointer.position) - view.toData(start);
        KeyTransform transform{.offset = {moved.x(), moved.y()}, .snap = snap};
        if (pointer.holds(Qt::ShiftModifier)) {
            const QPointF pixels = pointer.position - start;
            const auto locked = std::abs(pixels.x()) > std::abs(pixels.y()) ? &CurvePoint::value : &CurvePoint::time;
            transform.offset.*locked = transform.snap.*locked = 0;
        }
        keys = transformKeys(curve, keys, transform);
    });
}

Gesture scaleKeysGesture(CurveTarget &target, const PlotView &view, QPointF start, Qt::Edge edge, CurvePoint snap)
{
    const KeyBounds bounds = boundsOf(target.asset()->curve, target.selectedKeys());
    const bool isInTime = edge == Qt::LeftEdge || edge == Qt::RightEdge;
    const bool isHighEdge = edge == Qt::RightEdge || edge == Qt::TopEdge;
    const auto axis = isInTime ? &CurvePoint::time : &CurvePoint::value;
    const double grabbed = (isHighEdge ? bounds.maximum : bounds.minimum).*axis;
    const double opposite = (isHighEdge ? bounds.minimum : bounds.maximum).*axis;

    return keyGesture(target, QObject::tr("Scale keys"), [=](VectorCurve &curve, KeySet &keys, const Pointer &pointer) {
        const QPointF moved = view.toData(pointer.position) - view.toData(start);
        const double pivot = pointer.holds(Qt::AltModifier) && grabbed != 0 ? 0 : opposite;
        const double factor = 1 + (isInTime ? moved.x() : moved.y()) / (grabbed - pivot);
        KeyTransform transform;
        transform.pivot.*axis = pivot;
        transform.scale.*axis = isInTime ? std::max(factor, 0.01) : factor;
        transform.snap.*axis = snap.*axis;
        keys = transformKeys(curve, keys, transform);
    });
}

Gesture handleGesture(CurveTarget &target, const PlotView &view, QPointF start, const CurveLayout::Handle &handle)
{
    return keyGesture(target, QObject::tr("Move tangent"), [=](VectorCurve &curve, KeySet &, const Pointer &pointer) {
        const QPointF offset = view.toData(handle.tip + pointer.position - start) - view.toData(handle.root);
        moveHandle(curve, handle.key, handle.side, {offset.x(), offset.y()});
    });
}

Gesture loopGesture(CurveTarget &target, const PlotView &view, QPointF start, LoopPart part)
{
    const Weapon &weapon = *target.loopOwner();
    const PatternRange pattern = patternRange(target.asset()->curve);
    const PatternRange loop = loopRange(weapon, target.asset()->curve);
    const int first = loop.begin - pattern.begin;
    const int end = loop.end - pattern.begin;
    // The loop may take in the last key, which the opening run never plays.
    const int limit = std::max(end, std::min(pattern.end - pattern.begin + 1, limits::shots));

    return editGesture(target.document(), QObject::tr("Move loop"),
                       [=, id = weapon.id](EditState &state, const Pointer &pointer) {
                           const double moved = view.toData(pointer.position).x() - view.toData(start).x();
                           const int earliest = part == LoopPart::End ? first + 1 - end : -first;
                           const int latest = part == LoopPart::Start ? end - 1 - first : limit - end;
                           const int shift = int(std::clamp<double>(std::round(moved), earliest, latest));
                           if (shift == 0)
                               return;
                           state.project.update<Weapon>(id, [&](Weapon &changed) {
                               changed.recoil.loopStart = first + (part == LoopPart::End ? 0 : shift);
                               changed.recoil.loopEnd = end + (part == LoopPart::Start ? 0 : shift);
                           });
                       });
}

} // namespace dryfire
