#include "core/mechanics/WalkingArea.h"

namespace dryfire {

WalkingArea::WalkingArea(const CollisionWorld &world, const Walker &walker, const Footing &origin, double reach)
    : m_world(world)
    , m_walker(walker)
    , m_origin(origin)
    , m_reach(reach)
{
    m_heights.emplace(StrideCell::of(walker, origin.feet).key(), origin.feet.z());
    m_frontier.push(origin);
}

std::optional<Footing> WalkingArea::straightTo(const Vector &point) const
{
    const Vector whole = levelOffset(m_origin.feet, point);
    const int strides = int(whole.norm() / m_walker.stride()) + 1;
    WalkResult walk{WalkEnd::Arrived, m_origin};
    for (int stride = 1; stride <= strides && walk.end == WalkEnd::Arrived; ++stride)
        walk = walkTowards(m_world, m_walker, walk.last, m_origin.feet + whole * stride / strides);
    return walk.end == WalkEnd::Arrived ? std::optional(walk.last) : std::nullopt;
}

bool WalkingArea::hasReached(const Footing &place) const
{
    const auto [first, last] = m_heights.equal_range(StrideCell::of(m_walker, place.feet).key());
    return std::any_of(
        first, last, [&](const auto &entry) { return std::abs(entry.second - place.feet.z()) <= m_walker.stepHeight; });
}

bool WalkingArea::contains(const Footing &place)
{
    if (const std::optional<Footing> end = straightTo(place.feet);
        end && std::abs(end->feet.z() - place.feet.z()) <= m_walker.stepHeight)
        return true;
    constexpr std::size_t mostPlaces = 100'000;
    for (; !hasReached(place) && !m_frontier.empty() && m_heights.size() < mostPlaces; m_frontier.pop()) {
        walkAround(m_world, m_walker, Footing(m_frontier.front()), [&](const WalkResult &walk) {
            if (!hasReached(walk.last) && levelOffset(m_origin.feet, walk.last.feet).norm() <= m_reach) {
                m_heights.emplace(StrideCell::of(m_walker, walk.last.feet).key(), walk.last.feet.z());
                m_frontier.push(walk.last);
            }
        });
    }
    return hasReached(place);
}

} // namespace dryfire
