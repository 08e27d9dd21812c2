#include "core/analysis/audit/Leaps.h"

namespace dryfire {

namespace {

/// The capsule is swept this many centimetres thinner, so that it passes what it only touches.
constexpr double airSlack = 1;
/// An arc is swept in straight pieces of at most this many seconds, which cut it by about 2 cm.
constexpr double arcPiece = 0.12;
constexpr double deepestVoid = 100'000;

} // namespace

Leaper::Leaper(const CollisionWorld &world, const Player &player)
    : m_world(world)
    , m_player(player)
    , m_walker(player.walker())
    , m_radius(m_walker.capsule.radius)
{
}

/// The world sweeps only spheres, so a few that overlap stand for the capsule.
std::optional<Hit> Leaper::sweepCapsule(const Capsule &capsule, const Vector &from, const Vector &to) const
{
    const int gaps = std::min(8, int(std::ceil(2 * capsule.halfAxis() / (1.3 * m_radius))));
    std::optional<Hit> first;
    for (int sphere = 0; sphere <= gaps; ++sphere) {
        const Vector up = (m_radius + 2 * capsule.halfAxis() * sphere / std::max(gaps, 1)) * Vector::UnitZ();
        if (const std::optional<Hit> hit = m_world.sweepSphere(from + up, to + up, m_radius - airSlack, levelOnly);
            hit && (!first || hit->time < first->time))
            first = hit;
    }
    return first;
}

bool Leaper::isClear(const Arc &arc, const Capsule &capsule) const
{
    constexpr int mostPieces = 16;
    const double moving = arc.jump.secondsDownTo(arc.end.z() - arc.start.z()) - arc.delay;
    const int pieces = std::clamp(int(std::ceil(moving / arcPiece)), 1, mostPieces);
    Vector before = arc.start;
    for (int piece = arc.delay > 0 ? 0 : 1; piece <= pieces; ++piece) {
        const double share = double(piece) / pieces;
        const Vector next = arc.start + share * levelOffset(arc.start, arc.end)
            + arc.jump.heightAt(arc.delay + share * moving) * Vector::UnitZ();
        if (sweepCapsule(capsule, std::exchange(before, next), next))
            return false;
    }
    return true;
}

std::optional<Crossing> Leaper::arcTo(const Footing &takeOff, const Vector &end) const
{
    const Jump &jump = m_player.jump;
    const Vector start = m_player.bottomAt(takeOff);
    const double height = end.z() - start.z();
    if (height > jump.height() + 1e-6)
        return std::nullopt;
    // A ledge may be too near for an even arc, and a ceiling too low for any jump.
    const std::array arcs{Arc{start, end, jump},
                          height > 0 ? Arc{start, end, jump, jump.secondsUpTo(height)}
                                     : Arc{start, end, {jump.gravity, 0, jump.runSpeed}}};
    for (const MoveKind kind : {MoveKind::Jump, MoveKind::CrouchJump}) {
        for (const Arc &arc : arcs) {
            const double seconds = arc.jump.secondsDownTo(height);
            if (levelOffset(start, end).norm() <= jump.runSpeed * (seconds - arc.delay) + 1e-6
                && isClear(arc, kind == MoveKind::Jump ? m_player.settings.capsule : m_walker.capsule))
                return Crossing{arc.jump.upSpeed > 0 ? kind : MoveKind::Drop,
                                takeOff.feet,
                                {},
                                WalkEnd::Dropped,
                                seconds,
                                arc.jump.height()};
        }
        if (!m_player.canCrouch())
            break;
    }
    return std::nullopt;
}

std::optional<Crossing> Leaper::jumpOnto(const Footing &takeOff, const Hit &ground) const
{
    const Vector point(ground.location.x(), ground.location.y(), ground.impactPoint.z());
    const std::optional<Footing> landing =
        standAt(m_world, {m_walker.capsule, m_radius / 2, m_walker.maxSlope}, point, 1);
    const double longest = m_player.settings.jumpLength;
    if (!landing || (longest > 0 && levelOffset(takeOff.contact, landing->contact).norm() > longest))
        return std::nullopt;
    std::optional<Crossing> crossing = arcTo(
        takeOff, {landing->feet.x(), landing->feet.y(), std::max(landing->feet.z(), m_player.bottomAt(*landing).z())});
    if (crossing)
        crossing->landing = *landing;
    return crossing;
}

std::optional<Crossing> Leaper::jumpIntoVoid(const Footing &takeOff, const Vector &bottom) const
{
    std::optional<Crossing> crossing = arcTo(takeOff, bottom);
    if (crossing) {
        crossing->landing.feet = bottom;
        crossing->end = WalkEnd::Fell;
    }
    return crossing;
}

void Leaper::jumpAlong(const Footing &takeOff, const Vector &direction, std::vector<Crossing> &crossings) const
{
    constexpr double deepestLanding = 3000;
    constexpr double farthestLanding = 6000;
    constexpr int triesPerSurface = 3;
    const Jump &jump = m_player.jump;
    const Vector start = m_player.bottomAt(takeOff) + m_radius * Vector::UnitZ();
    const double longest = m_player.settings.jumpLength;
    const double farthest = std::min({jump.runSpeed * jump.secondsDownTo(-deepestLanding), farthestLanding,
                                      longest > 0 ? longest : farthestLanding});
    if (jump.runSpeed <= 0)
        return;
    const int samples = int(std::ceil(farthest / std::max(1.2 * m_radius, 20.0)));
    // The foot follows the highest path that any jump can take, and looks down from it for ground.
    Vector foot = start + jump.height() * Vector::UnitZ();
    double surface = takeOff.feet.z();
    int triesLeft = 0;
    bool isOverOwnFloor = true;
    for (int sample = 1; sample <= samples; ++sample) {
        const double distance = farthest * sample / samples;
        const Vector next = start + distance * direction
            + jump.heightAt(std::max(distance / jump.runSpeed, jump.secondsToApex())) * Vector::UnitZ();
        const std::optional<Hit> obstacle = m_world.sweepSphere(foot, next, m_radius - airSlack, levelOnly);
        if (obstacle && obstacle->startsInside)
            return;
        foot = obstacle ? Vector(obstacle->location + 2 * airSlack * obstacle->normal) : next;
        const std::optional<Hit> ground =
            m_world.sweepSphere(foot, foot - deepestVoid * Vector::UnitZ(), m_radius - airSlack, levelOnly);
        const double height = ground ? ground->impactPoint.z() : start.z() - deepestVoid;
        if (const double change = height - std::exchange(surface, height); std::abs(change) > m_walker.stepHeight)
            // What lies right under the edge is reached by a drop.
            triesLeft = std::exchange(isOverOwnFloor, false) && change < 0 ? 0 : triesPerSurface;
        else if (ground && ground->impactNormal.z() < 0.7)
            triesLeft = triesPerSurface;
        if (triesLeft-- > 0) {
            if (const std::optional<Crossing> crossing =
                    ground ? jumpOnto(takeOff, *ground) : jumpIntoVoid(takeOff, foot - m_radius * Vector::UnitZ())) {
                crossings.push_back(*crossing);
                triesLeft = 0;
            }
        }
        if (obstacle)
            return;
    }
}

std::optional<Crossing> Leaper::hopOnto(const Footing &takeOff, const Vector &point) const
{
    const Jump &jump = m_player.jump;
    const Vector start = m_player.bottomAt(takeOff);
    const double highest = start.z() + jump.height() + 0.1;
    const std::optional<Hit> top =
        probeLevel(m_world, {point.x(), point.y(), highest}, -jump.height() * Vector::UnitZ()).hit;
    if (!top || top->startsInside || top->impactPoint.z() <= takeOff.feet.z())
        return std::nullopt;
    const std::optional<Footing> landing = standAt(
        m_world, {m_walker.capsule, std::min(m_walker.stepHeight, highest - top->impactPoint.z()), m_walker.maxSlope},
        top->impactPoint, 1);
    if (!landing)
        return std::nullopt;
    const Vector end(landing->feet.x(), landing->feet.y(),
                     std::max(landing->feet.z(), m_player.bottomAt(*landing).z()));
    const Vector risen(start.x(), start.y(), end.z());
    for (const MoveKind kind : {MoveKind::Jump, MoveKind::CrouchJump}) {
        const Capsule &capsule = kind == MoveKind::Jump ? m_player.settings.capsule : m_walker.capsule;
        if ((kind == MoveKind::Jump || m_player.canCrouch()) && !sweepCapsule(capsule, start, risen)
            && !sweepCapsule(capsule, risen, end))
            return Crossing{
                kind, takeOff.feet, *landing, WalkEnd::Dropped, jump.secondsDownTo(end.z() - start.z()), jump.height()};
    }
    return std::nullopt;
}

std::optional<Crossing> Leaper::fly(MoveKind kind, const Footing &takeOff, Vector velocity) const
{
    constexpr double longestFlight = 10;
    constexpr int mostHits = 6;
    const Vector start = m_player.bottomAt(takeOff);
    const Vector gravity = -m_player.jump.gravity * Vector::UnitZ();
    Crossing crossing{kind, takeOff.feet};
    Vector bottom = start;
    for (int hits = 0; crossing.seconds < longestFlight && hits < mostHits;) {
        const Vector move = (velocity + gravity * arcPiece / 2) * arcPiece;
        const std::optional<Hit> hit = sweepCapsule(m_walker.capsule, bottom, bottom + move);
        const double share = hit ? hit->time : 1;
        bottom += share * move;
        velocity += share * arcPiece * gravity;
        crossing.seconds += share * arcPiece;
        crossing.rise = std::max(crossing.rise, bottom.z() - start.z());
        if (!hit)
            continue;
        bottom += (airSlack + 0.1) * hit->normal;
        if (hit->startsInside || (hit->normal.z() > 0.3 && velocity.z() <= 0))
            break;
        velocity = alongPlane(velocity, hit->normal);
        ++hits;
    }
    const WalkResult fall = fallFrom(m_world, m_walker, bottom);
    crossing.landing = fall.landing;
    crossing.end = fall.end;
    return fall.end == WalkEnd::Blocked ? std::nullopt : std::optional(crossing);
}

} // namespace dryfire
