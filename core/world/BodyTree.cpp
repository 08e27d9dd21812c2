#include "core/world/BodyTree.h"

#include "core/world/TreeBuilder.h"

namespace dryfire {

BodyTree::BodyTree(std::vector<Body> bodies)
    : m_bodies(std::move(bodies))
{
    constexpr std::size_t mostWithoutTree = 4;
    Bounds whole;
    m_boxes.reserve(m_bodies.size());
    for (const Body &body : m_bodies) {
        m_boxes.push_back(Pose{body.location, body.axes}.apply(body.collider->bounds()));
        m_boundsByChannels[body.blocking.channels].add(m_boxes.back());
        whole.add(m_boxes.back());
    }
    if (m_bodies.size() <= mostWithoutTree)
        return;
    m_centre = whole.centre();
    for (Bounds &box : m_boxes)
        box = {box.low - m_centre, box.high - m_centre};
    m_nodes = wide::buildBoxTree(m_boxes);
    m_walker.emplace(Bounds{whole.low - m_centre, whole.high - m_centre});
    m_boxes = std::vector<Bounds>();
}

Bounds BodyTree::bounds(ChannelMask channels) const
{
    Bounds whole;
    for (const auto &[blocked, bounds] : m_boundsByChannels) {
        if (blocked & channels)
            whole.add(bounds);
    }
    return whole;
}

} // namespace dryfire
