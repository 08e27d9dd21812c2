#pragma once

#include "core/analysis/audit/Audit.h"

namespace dryfire {

/// A player who is steered through a level by the audit's own moves.
class Stroll
{
public:
    struct Controls
    {
        /// It is a level unit vector, or zero.
        Vector direction = Vector::Zero();
        bool jumps = false;
        bool crouches = false;
    };

    /// Gives nothing where the player cannot stand.
    static std::optional<Stroll> at(std::shared_ptr<const Audit> audit, const Vector &point);

    /// A player who falls out of the level is put back where they left the floor.
    void advance(double seconds, const Controls &controls);
    Vector eye() const;

private:
    Stroll(std::shared_ptr<const Audit> audit, const Footing &footing);

    /// The audit's move from around here that a test rates highest, if any is rated above 0.
    std::optional<Crossing> bestMove(const std::function<double(const Crossing &)> &rate) const;
    void jump(const Vector &direction);
    void walk(const Vector &move);

    std::shared_ptr<const Audit> m_audit;
    MoveLists m_leaving;
    Footing m_footing;
    bool m_isCrouching = false;
    /// A two-way ladder or teleporter takes the player again only after they have left its end.
    std::optional<Vector> m_lastRideEnd;
    std::optional<Crossing> m_flight;
    double m_flightTime = 0;
};

} // namespace dryfire
