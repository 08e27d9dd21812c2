#include "core/analysis/layout/Stroll.h"

#include "core/analysis/audit/Leaps.h"
#include "core/analysis/audit/Starts.h"

namespace dryfire {

Stroll::Stroll(std::shared_ptr<const Audit> audit, const Footing &footing)
    : m_audit(std::move(audit))
    , m_leaving(m_audit->reach, &Reach::Move::from)
    , m_footing(footing)
{
}

std::optional<Stroll> Stroll::at(std::shared_ptr<const Audit> audit, const Vector &point)
{
    const Reach &reach = audit->reach;
    const std::optional<Footing> footing =
        settle(reach.world, reach.player, point + (reach.player.settings.capsule.reach() + 2) * Vector::UnitZ());
    return footing ? std::optional(Stroll(std::move(audit), *footing)) : std::nullopt;
}

std::optional<Crossing> Stroll::bestMove(const std::function<double(const Crossing &)> &rate) const
{
    const Reach &reach = m_audit->reach;
    const StrideCell here = StrideCell::of(reach.walker, m_footing.feet);
    std::pair<double, std::optional<Crossing>> best;
    const auto consider = [&](Reach::Index place) {
        for (const Reach::Index index : m_leaving.at(place)) {
            const Reach::Move &move = reach.moves[index];
            if (move.kind == MoveKind::Walk
                || std::abs(reach.feetAt(place).z() - m_footing.feet.z()) > reach.walker.stepHeight)
                continue;
            if (const Crossing &crossing = reach.crossings[move.crossing]; rate(crossing) > best.first)
                best = {rate(crossing), crossing};
        }
    };
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x)
            reach.grid.forEachIn({here.x + x, here.y + y}, consider);
    }
    return best.second;
}

void Stroll::jump(const Vector &direction)
{
    const Player &player = m_audit->reach.player;
    // Getting onto a ledge takes steering in the air, or a vault, which the audit has worked out already.
    m_flight = bestMove([&](const Crossing &crossing) {
        const bool goesUp = crossing.landing.feet.z() > crossing.from.z() + player.settings.stepHeight;
        const bool isOver = crossing.kind == MoveKind::Vault || crossing.kind == MoveKind::Climb;
        return isAthletic(crossing.kind) && (goesUp || isOver)
            ? levelOffset(crossing.from, crossing.landing.feet).normalized().dot(direction) - 0.7
            : 0;
    });
    if (!m_flight && player.jump.upSpeed > 0)
        m_flight = Leaper(m_audit->reach.world, player)
                       .fly(MoveKind::Jump, m_footing,
                            player.jump.runSpeed * direction + player.jump.upSpeed * Vector::UnitZ());
}

void Stroll::walk(const Vector &move)
{
    const Reach &reach = m_audit->reach;
    const WalkResult walked = walkTowards(reach.world, reach.walker, m_footing, m_footing.feet + move);
    m_footing = walked.last;
    if (walked.end != WalkEnd::Arrived && walked.end != WalkEnd::Blocked) {
        m_flight = {MoveKind::Drop, m_footing.feet, walked.landing, walked.end,
                    Jump{reach.player.jump.gravity}.secondsDownTo(walked.landing.feet.z() - m_footing.feet.z())};
    } else if (!m_lastRideEnd || (*m_lastRideEnd - m_footing.feet).norm() > 5 * reach.walker.stride()) {
        m_flight = bestMove([](const Crossing &crossing) {
            return isAthletic(crossing.kind) || crossing.kind == MoveKind::Drop ? 0 : 1;
        });
        m_lastRideEnd = m_flight ? std::optional(m_flight->landing.feet) : std::nullopt;
    }
}

void Stroll::advance(double seconds, const Controls &controls)
{
    const Reach &reach = m_audit->reach;
    if (m_flight) {
        constexpr double longestFall = 3;
        m_flightTime += seconds;
        if (m_flightTime
            >= (m_flight->end == WalkEnd::Fell ? std::min(m_flight->seconds, longestFall) : m_flight->seconds)) {
            m_footing = m_flight->end == WalkEnd::Fell ? m_footing : m_flight->landing;
            m_flight.reset();
            m_flightTime = 0;
        }
        return;
    }
    m_isCrouching = reach.player.canCrouch() && (controls.crouches || !reach.player.canStandAt(reach.world, m_footing));
    if (controls.jumps)
        return jump(controls.direction);
    const double distance =
        seconds * (m_isCrouching ? reach.player.settings.crouchSpeed : reach.player.settings.runSpeed);
    const int steps = controls.direction.isZero() ? 0 : 1 + int(distance / reach.walker.stride());
    for (int step = 0; step < steps && !m_flight; ++step)
        walk(controls.direction * distance / steps);
}

Vector Stroll::eye() const
{
    const Vector feet = m_flight && m_flight->seconds > 0
        ? pointOnArc(m_footing.feet, m_flight->landing.feet, m_flight->rise, m_flightTime / m_flight->seconds)
        : m_footing.feet;
    const Player &player = m_audit->reach.player;
    return player.eyeOver(feet, m_isCrouching ? player.lowestCapsule() : player.settings.capsule);
}

} // namespace dryfire
