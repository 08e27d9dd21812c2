#pragma once

#include "core/mechanics/Collision.h"
#include "core/world/Channels.h"
#include "core/world/MeshParts.h"
#include "core/world/Pose.h"
#include "core/world/TreeBuilder.h"
#include "core/world/TreeWalker.h"

#include <map>
#include <memory>

namespace dryfire {

/// A collider at its place in a level. An object may consist of several.
struct Body
{
    /// It already has its size, and its bounds are not empty.
    std::shared_ptr<const Collider> collider;
    Vector location = Vector::Zero();
    Matrix axes = Matrix::Identity();
    ObjectId object = ObjectId::None;
    ObjectClass objectClass = ObjectClass::Level;
    Blocking blocking = {};
    /// A hit on a mesh with parts reports the part, whose ids count up from `firstPart`.
    std::shared_ptr<const MeshParts> parts = {};
    ObjectId firstPart = ObjectId::None;
    /// The parts of a BSP are only patches of one surface, where those of a mesh file are objects of their own.
    bool arePartsPatches = false;

    Vector toLocal(const Vector &point) const { return axes.transpose() * (point - location); }
    ObjectId objectAt(std::uint32_t triangle) const
    {
        return parts ? ObjectId(int(firstPart) + indexOfPart(*parts, triangle)) : object;
    }
};

/// Bodies under a search tree. It never changes, so worlds and threads share it.
class BodyTree
{
public:
    explicit BodyTree(std::vector<Body> bodies, Instructions instructions = Instructions::Fastest);

    const std::vector<Body> &bodies() const { return m_bodies; }
    /// It is that body's collider, which the processor can then fetch while it waits for the body.
    const Collider &colliderAt(std::size_t index) const { return *m_colliders[index]; }
    /// The bounds of the bodies that block any of these channels.
    Bounds bounds(ChannelMask channels) const;

    /// Calls `visit` with the index of each body that a sweep may touch, roughly from first to last. It returns
    /// the time after which no more are wanted.
    template <typename Visit>
    void forCandidates(const Sweep &sweep, const Visit &visit) const;

private:
    std::vector<Body> m_bodies;
    std::vector<const Collider *> m_colliders;
    std::map<ChannelMask, Bounds> m_boundsByChannels;
    /// A handful of bodies has these in place of a tree.
    std::vector<Bounds> m_boxes;
    /// The tree is measured from here, where floats are finest.
    Vector m_centre = Vector::Zero();
    wide::Tree m_tree;
    std::optional<TreeWalker> m_walker;
};

template <typename Visit>
void BodyTree::forCandidates(const Sweep &sweep, const Visit &visit) const
{
    const Sweep centred{sweep.start - m_centre, sweep.move, sweep.radius + 2 * lineTolerance};
    const Bounds reach = Bounds::around(centred.at(0.5), centred.move.cwiseAbs().array() / 2 + centred.radius);
    if (!m_walker) {
        for (std::size_t index = 0; index < m_boxes.size(); ++index) {
            if (m_boxes[index].overlaps(reach))
                visit(index);
        }
        return;
    }
    struct Context
    {
        const Visit &visit;
        TreeWalker::Part part;
    } context{visit, {}};
    const auto relay = [](void *pointer, std::uint32_t index) {
        const auto &[visitor, part] = *static_cast<Context *>(pointer);
        return part.limitAt(visitor(index));
    };
    if (m_walker->bounds().overlaps(reach))
        m_walker->walk(centred,
                       {.nodes = m_tree.nodes.data(),
                        .boxLeaves = m_tree.boxLeaves.data(),
                        .visitBox = relay,
                        .context = &context},
                       context.part);
}

} // namespace dryfire
