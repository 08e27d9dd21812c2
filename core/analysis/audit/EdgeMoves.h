#pragma once

#include "core/analysis/audit/Crossing.h"
#include "core/analysis/audit/Obstacle.h"
#include "core/analysis/climb/ClimbReview.h"
#include "core/analysis/level/Player.h"

namespace dryfire {

// What a player can do where the walkable floor ends. Each move is tried squarely to the edge and from the distances
// that suit it, so no grid decides whether it is found.

/// A point at which a walk ended.
struct FloorEdge
{
    enum class Kind {
        Wall,
        Brink,
        /// The capsule fits under something that the vault's start probe still hits.
        LowCeiling,
        /// Something overhead is low enough to be jumped onto from beside it.
        Overhang,
        /// The capsule is held between steep slopes, and can only jump.
        Wedge,
    };

    Kind kind = Kind::Wall;
    Footing footing;
    /// The point is on the wall's face or on the brink, and the direction is level and leads across it.
    Vector point = Vector::Zero();
    Vector across = Vector::UnitX();
    ObjectId object = ObjectId::None;

    /// Gives the point at the height of the floor.
    Vector foot() const { return {point.x(), point.y(), footing.feet.z()}; }
    bool operator==(const FloorEdge &) const = default;
};

/// Gives nothing for a walk that arrived, and for one that ended at a corner.
std::optional<FloorEdge> edgeOf(const CollisionWorld &world, const WalkResult &walk);
/// Gives one for each of four directions, if something overhead can be vaulted or jumped onto.
std::vector<FloorEdge> ceilingEdgesAt(const CollisionWorld &world, const Player &player, const Footing &footing);

struct WarnedClimb
{
    Climber climber;
    ClimbWarning warning;
};

/// What came of trying every move at one edge.
struct EdgeTrial
{
    std::vector<Crossing> crossings;
    bool isVaulted = false;
    /// These are the warnings of checks that pass. There is none for a vault that is clean from any distance.
    std::vector<WarnedClimb> warned;
    /// A climber that stands squarely before a wall at a distance that suits the vault, if there is room for one.
    std::optional<Climber> squarely;
    /// It is measured only at a wall that may give a finding.
    Obstacle obstacle;
};

EdgeTrial tryEdge(const CollisionWorld &world, const CollisionWorld &shells, const Player &player,
                  const FloorEdge &edge);

} // namespace dryfire
