#include "core/analysis/audit/Zones.h"

namespace dryfire {

PlayArea::PlayArea(const Scene &scene)
{
    for (const Shape *shape : scene.placed<Shape>()) {
        const Vector half = toVector(shape->size) / 2;
        // Floor that is level with a face of the box is inside it.
        if (shape->isPlayArea)
            m_boxes.emplace_back(Pose{toVector(shape->location), axesOf(shape->rotation)},
                                 Bounds::around({0, 0, half.z()}, half + Vector::Constant(0.5)));
    }
}

bool PlayArea::contains(const Vector &feet) const
{
    return m_boxes.empty() || std::ranges::any_of(m_boxes, [&](const auto &box) {
               const Vector own = box.first.axes.transpose() * (feet - box.first.location);
               return box.second.overlaps({own, own});
           });
}

Hazards::Hazards(const Scene &scene, const Capsule &capsule)
    : m_scene(scene)
    , m_capsule(capsule)
    , m_killZ(scene.level->map ? scene.level->map->killZ : std::nullopt)
{
    std::vector<Body> bodies;
    for (const GameplayActor *actor : scene.level->gameplayActors()) {
        if (actor->role != ActorRole::KillVolume)
            continue;
        m_actors.insert(actor->name);
        if (actor->region.bodies)
            std::ranges::copy(actor->region.bodies->bodies(), std::back_inserter(bodies));
    }
    for (const Shape *shape : scene.placed<Shape>()) {
        if (shape->isDeadly)
            bodies.push_back({solidsOf({ShapeForm::Box, toVector(shape->size)}).front(), toVector(shape->location),
                              axesOf(shape->rotation)});
    }
    if (!bodies.empty())
        m_volumes = World(std::move(bodies));
}

bool Hazards::kill(const Vector &feet, double fromHeight) const
{
    if (m_killZ && feet.z() < *m_killZ)
        return true;
    // The capsule is a little lower than the feet, so that standing on a deadly box is enough.
    const Vector foot = feet + (m_capsule.radius - 1) * Vector::UnitZ();
    const Vector head(feet.x(), feet.y(), std::max(fromHeight, feet.z()) + 2 * m_capsule.reach() - m_capsule.radius);
    return !m_volumes.trees().empty() && m_volumes.sweepSphere(head, foot, m_capsule.radius, {});
}

} // namespace dryfire
