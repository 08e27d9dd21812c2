#pragma once

#include "core/mechanics/Walking.h"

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

} // namespace dryfire
