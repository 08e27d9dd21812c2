#pragma once

#include "core/mechanics/Walking.h"

#include <cmath>

namespace dryfire {

enum class MoveKind : std::uint8_t { Walk, Drop, Jump, CrouchJump, Vault, Climb, Launch, Teleport, Ladder };

/// One move that leaves the floor.
struct Crossing
{
    MoveKind kind = MoveKind::Jump;
    /// Where the player stands to make the move.
    Vector from = Vector::Zero();
    /// For a fall without an end, only its feet count: they are over the void.
    Footing landing = {};
    /// It is Dropped for any landing on floor, or else Wedged or Fell.
    WalkEnd end = WalkEnd::Dropped;
    double seconds = 0;
    /// How far the feet rise over the take-off on the way, in centimetres.
    double rise = 0;
    /// What is crossed, where that is not the ground at the take-off.
    ObjectId object = ObjectId::None;
};

/// A point on the parabola through both ends that rises so high over the first.
inline Vector pointOnArc(const Vector &from, const Vector &to, double rise, double share)
{
    const double up = std::sqrt(std::max({rise, to.z() - from.z(), 0.0}));
    const double across = up + std::sqrt(std::max(0.0, up * up + from.z() - to.z()));
    return from + share * levelOffset(from, to) + share * across * (2 * up - share * across) * Vector::UnitZ();
}

} // namespace dryfire
