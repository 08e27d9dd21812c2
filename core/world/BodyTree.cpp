#include "core/world/BodyTree.h"

#include "core/world/TreeBuilder.h"

namespace dryfire {

BodyTree::BodyTree(std::vector<Body> bodies, Instructions instructions)
    : m_bodies(std::move(bodies))
{
    constexpr std::size_t mostWithoutTree = 4;
    Bounds whole;
    m_boxes.reserve(m_bodies.size());
    for (const Body &body : m_bodies) {
        m_colliders.push_back(body.collider.get());
        m_boxes.push_back(Pose{body.location, body.axes}.apply(body.collider->bounds()));
        m_boundsByChannels[body.blocking.channels].add(m_boxes.back());
        whole.add(m_boxes.back());
    }
    if (m_bodies.size() <= mostWithoutTree)
        return;
    m_centre = whole.centre();
    std::vector<wide::OrientedBox> boxes;
    boxes.reserve(m_bodies.size());
    for (const Body &body : m_bodies)
        boxes.push_back({{body.location - m_centre, body.axes}, body.collider->bounds()});
    m_tree = wide::buildBoxTree(boxes);
    m_walker.emplace(Bounds{whole.low - m_centre, whole.high - m_centre}, instructions);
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
