#include "widgets/curve/CurveLayout.h"

#include <QLineF>

#include <algorithm>

namespace dryfire {
namespace {

constexpr double grabRadius = 8;

template <typename Item, typename Distance>
const Item *nearestItem(const std::vector<Item> &items, const Distance &distance)
{
    const auto nearest = std::ranges::min_element(items, {}, distance);
    return nearest != items.end() && distance(*nearest) <= grabRadius ? &*nearest : nullptr;
}

CurveLayout::Handle layOutHandle(const VectorCurve &curve, const CurveLayout::Key &key, HandleSide side,
                                 const PlotView &view)
{
    const CurveKey &curveKey = keyAt(curve, key.ref);
    const CurvePoint offset = handleOffset(curve.channels[key.ref.channel], key.ref.index, side);
    QLineF line(key.position, key.position + QPointF(offset.time * view.scale().x(), -offset.value * view.scale().y()));
    // Only a weighted handle's length means anything.
    constexpr double plainLength = 36;
    if (!isWeighted(curveKey, side))
        line.setLength(plainLength);
    return {key.ref, side, line.p1(), line.p2()};
}

} // namespace

PatternRange loopRange(const Weapon &weapon, const VectorCurve &pattern)
{
    const int start = std::max(weapon.recoil.loopStart, 0);
    const int begin = patternRange(pattern).begin;
    return {begin + start, begin + std::max(weapon.recoil.loopEnd, start + 1)};
}

CurveLayout::CurveLayout(const CurveTarget &target, const PlotView &view)
{
    if (!target.asset())
        return;
    const VectorCurve &curve = target.asset()->curve;
    const KeySet selected = target.selectedKeys();
    keys.reserve(curve.keyCount());
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        const std::size_t count = target.isEditable(channel) ? curve.channels[channel].keys.size() : 0;
        for (KeyRef ref{channel, 0}; ref.index < count; ++ref.index) {
            const CurveKey &key = dryfire::keyAt(curve, ref);
            keys.push_back({ref, view.toPixels({key.time, key.value}), selected.contains(ref)});
            for (const HandleSide side : {HandleSide::Arrive, HandleSide::Leave}) {
                if (keys.back().isSelected && hasHandle(curve.channels[channel], ref.index, side))
                    handles.push_back(layOutHandle(curve, keys.back(), side, view));
            }
        }
    }

    if (selected.size() > 1) {
        constexpr double padding = 12;
        const KeyBounds bounds = boundsOf(curve, selected);
        const QRectF tight =
            QRectF(view.toPixels(toPoint(bounds.minimum)), view.toPixels(toPoint(bounds.maximum))).normalized();
        const QRectF box = tight.adjusted(-padding, -padding, padding, padding);
        if (tight.width() > padding)
            grips = {{Qt::LeftEdge, {box.left(), box.center().y()}}, {Qt::RightEdge, {box.right(), box.center().y()}}};
        if (tight.height() > 1)
            grips.insert(
                grips.end(),
                {{Qt::TopEdge, {box.center().x(), box.top()}}, {Qt::BottomEdge, {box.center().x(), box.bottom()}}});
        if (!grips.empty())
            scaleBox = box;
    }

    if (const Weapon *weapon = target.loopOwner()) {
        const PatternRange loop = loopRange(*weapon, curve);
        loopBracket = QRectF(QPointF(view.toPixels({double(loop.begin), 0}).x(), view.area.top() - stripHeight + 2),
                             QPointF(view.toPixels({double(loop.end), 0}).x(), view.area.top()));
    }
}

const CurveLayout::Key *CurveLayout::keyAt(QPointF position) const
{
    return nearestItem(
        keys, [&](const Key &key) { return QLineF(key.position, position).length() - (key.isSelected ? 1 : 0); });
}

const CurveLayout::Handle *CurveLayout::handleAt(QPointF position) const
{
    const auto distance = [&](const Handle &handle) { return QLineF(handle.tip, position).length(); };
    const Handle *handle = nearestItem(handles, distance);
    return handle && distance(*handle) < QLineF(handle->root, position).length() ? handle : nullptr;
}

const CurveLayout::Grip *CurveLayout::gripAt(QPointF position) const
{
    return nearestItem(grips, [&](const Grip &grip) { return QLineF(grip.position, position).length() + 2; });
}

std::optional<LoopPart> CurveLayout::loopPartAt(QPointF position) const
{
    if (!loopBracket || !loopBracket->adjusted(-grabRadius, -2, grabRadius, 0).contains(position))
        return std::nullopt;
    const double grip = std::min(grabRadius, loopBracket->width() / 3);
    if (position.x() < loopBracket->left() + grip)
        return LoopPart::Start;
    return position.x() > loopBracket->right() - grip ? LoopPart::End : LoopPart::Whole;
}

} // namespace dryfire
