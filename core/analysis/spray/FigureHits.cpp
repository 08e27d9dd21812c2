#include "core/analysis/spray/FigureHits.h"

namespace dryfire {

std::span<const WallPoint> figureHalf()
{
    static constexpr std::array<WallPoint, 18> outline{{{0, 28},
                                                        {5, 28},
                                                        {6, 22},
                                                        {22.5, 17},
                                                        {28, 10},
                                                        {32, -18},
                                                        {32, -50},
                                                        {26, -52},
                                                        {25, -20},
                                                        {22.5, -4},
                                                        {18, -24},
                                                        {19.5, -42},
                                                        {17, -82},
                                                        {14, -122},
                                                        {19, -130},
                                                        {5, -130},
                                                        {4.5, -82},
                                                        {0, -48}}};
    return outline;
}

HitZone zoneAt(WallPoint point)
{
    if (!isInFigureBox(point))
        return HitZone::None;
    // Most hits are well inside the torso.
    if (std::abs(point.right) < 18 && point.up < 17 && point.up > -40)
        return HitZone::Body;
    const WallPoint inHead{point.right / headRadii.right, (point.up - headCentre.up) / headRadii.up};
    if (inHead.right * inHead.right + inHead.up * inHead.up <= 1)
        return HitZone::Head;
    // Inside, a line outwards crosses the outline an odd number of times.
    bool isInside = false;
    const std::span<const WallPoint> outline = figureHalf();
    for (std::size_t i = 1; i < outline.size(); ++i) {
        const WallPoint from = outline[i - 1];
        const WallPoint to = outline[i];
        if ((from.up > point.up) != (to.up > point.up)
            && std::abs(point.right) < from.right + (to.right - from.right) * (point.up - from.up) / (to.up - from.up))
            isInside = !isInside;
    }
    return !isInside ? HitZone::None : point.up < -limbDepth ? HitZone::Limb : HitZone::Body;
}

FigureHits countHits(const std::vector<Rotator> &holes, const Scatter &scatter, double range)
{
    const std::vector<Rotator> noScatter(1);
    FigureHits hits;
    for (std::size_t shot = 0; shot < holes.size(); ++shot) {
        const std::vector<Rotator> &offsets = shot < scatter.shots.size() ? scatter.shots[shot].offsets : noScatter;
        for (const Rotator &offset : offsets) {
            if (const HitZone part = zoneAt(wallPoint(holes[shot] + offset, range)); part != HitZone::None)
                (part == HitZone::Head ? hits.head : hits.body) += 1 / double(offsets.size());
        }
    }
    return hits;
}

} // namespace dryfire
