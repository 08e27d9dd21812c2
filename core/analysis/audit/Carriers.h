#pragma once

#include "core/analysis/audit/Crossing.h"
#include "core/analysis/level/Player.h"

namespace dryfire {

/// One way through a jump pad, a ladder or a teleporter, whether the designer placed it or the map has it.
struct Carrier
{
    MoveKind kind = MoveKind::Launch;
    /// A player whose feet are in here can use it.
    Bounds entrance;
    /// It is a jump pad's velocity, or else the floor at the other end. The files do not tell it for most of a map's.
    std::optional<Vector> target = {};
    /// The game's own logic decides where one of the map's leads, so nobody who can reach it is called trapped.
    bool isOfMap = false;
};

std::vector<Carrier> carriersOf(const Scene &scene, const Player &player);
/// Gives nothing if the carrier's target is not known, or has no room for the player.
std::optional<Crossing> ride(const CollisionWorld &world, const Player &player, const Carrier &carrier,
                             const Footing &from);

} // namespace dryfire
