#include "widgets/curve/GraphContent.h"

#include <limits>

namespace dryfire {

GraphContent GraphContent::of(const CurveTarget &target)
{
    const CurveView &view = target.view();
    const RecoilSettings loop = target.loopOwner() ? target.loopOwner()->recoil : RecoilSettings();
    return {target.asset() ? target.asset()->curve : VectorCurve(),
            target.selectedKeys(),
            {loop.loopStart, loop.loopEnd, view.shotSpacing, view.magazine,
             view.playhead ? view.playhead() : std::nullopt, view.marks}};
}

std::optional<QRect> changedStrip(const GraphContent &before, const GraphContent &after, const PlotView &view)
{
    if (before.guides != after.guides || before.selected != after.selected)
        return {};
    if (before.curve == after.curve)
        return QRect();
    TimeRange changed{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
    const auto include = [&](double time) { changed = {std::min(changed.begin, time), std::max(changed.end, time)}; };
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        const Curve &former = before.curve.channels[channel];
        const Curve &curve = after.curve.channels[channel];
        if (former == curve)
            continue;
        // Beyond its ends a curve may repeat what has changed.
        if (former.keys.size() != curve.keys.size() || curve.before != Extrapolation::Constant
            || curve.after != Extrapolation::Constant)
            return {};
        for (std::size_t index = 0; index < curve.keys.size(); ++index) {
            if (former.keys[index] == curve.keys[index])
                continue;
            const auto hasLongHandles = [](const CurveKey &key) {
                return key.hasArriveWeight() || key.hasLeaveWeight();
            };
            if (index == 0 || index + 1 == curve.keys.size() || hasLongHandles(former.keys[index])
                || hasLongHandles(curve.keys[index]))
                return {};
            include(curve.keys[index - 1].time);
            include(curve.keys[index + 1].time);
        }
    }
    // The box around the selected keys may have moved along all its length.
    for (const KeyRef key : after.selected)
        include(keyAt(after.curve, key).time);
    constexpr double handleReach = 42;
    const QRectF strip(QPointF(view.toPixels({changed.begin, 0}).x() - handleReach, view.area.top()),
                       QPointF(view.toPixels({changed.end, 0}).x() + handleReach, view.area.bottom()));
    return (strip & view.area).toAlignedRect();
}

} // namespace dryfire
