#pragma once

#include "core/analysis/level/Level.h"

namespace dryfire {

/// The boxes that players are meant to stay in.
class PlayArea
{
public:
    explicit PlayArea(const Scene &scene);

    bool isGiven() const { return !m_boxes.empty(); }
    /// Without any box, everywhere is inside.
    bool contains(const Vector &feet) const;

private:
    std::vector<std::pair<Pose, Bounds>> m_boxes;
};

/// Where a player dies: below the map's KillZ, in its kill volumes, and in the boxes that the designer marks.
class Hazards
{
public:
    Hazards(const Scene &scene, const Capsule &capsule);

    /// Whether a player dies who comes straight down from a height until the feet are at a point.
    bool kill(const Vector &feet, double fromHeight) const;

    /// Whether this is part of an actor that kills, such as the water of a respawn zone.
    bool isDeadly(ObjectId ground) const { return m_actors.contains(m_scene.nameOf(ground)); }

private:
    const Scene &m_scene;
    std::set<std::string> m_actors;
    Capsule m_capsule;
    std::optional<double> m_killZ;
    World m_volumes;
};

} // namespace dryfire
