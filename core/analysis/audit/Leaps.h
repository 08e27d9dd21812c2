#pragma once

#include "core/analysis/audit/Crossing.h"
#include "core/analysis/level/Player.h"

#include <vector>

namespace dryfire {

/// Tries a player's moves through the air.
class Leaper
{
public:
    Leaper(const CollisionWorld &world, const Player &player);

    /// Adds a running jump to each separate surface that lies in a level direction, and to the void behind them.
    void jumpAlong(const Footing &takeOff, const Vector &direction, std::vector<Crossing> &crossings) const;
    /// Jumps straight up and then across, onto whatever is over a point within the height of a jump.
    std::optional<Crossing> hopOnto(const Footing &takeOff, const Vector &point) const;
    /// Follows the player from a velocity until the fall ends, sliding along what is in the way.
    std::optional<Crossing> fly(MoveKind kind, const Footing &takeOff, Vector velocity) const;

private:
    /// The path of the capsule's lowest point. It starts to move across only after a delay.
    struct Arc
    {
        Vector start;
        Vector end;
        Jump jump;
        double delay = 0;
    };

    std::optional<Hit> sweepCapsule(const Capsule &capsule, const Vector &from, const Vector &to) const;
    bool isClear(const Arc &arc, const Capsule &capsule) const;
    /// Finds a clear arc from the take-off to a point. The crossing's landing is left to the caller.
    std::optional<Crossing> arcTo(const Footing &takeOff, const Vector &end) const;
    std::optional<Crossing> jumpOnto(const Footing &takeOff, const Hit &ground) const;
    std::optional<Crossing> jumpIntoVoid(const Footing &takeOff, const Vector &bottom) const;

    const CollisionWorld &m_world;
    const Player &m_player;
    Walker m_walker;
    double m_radius;
};

} // namespace dryfire
