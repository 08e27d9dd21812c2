#include "core/analysis/audit/Carriers.h"

#include "core/analysis/audit/Leaps.h"
#include "core/analysis/audit/Starts.h"
#include "core/model/AuditAssets.h"

namespace dryfire {

namespace {

Bounds entranceAt(const Vector &feet)
{
    return Bounds::around(feet, {80, 80, 100});
}

void addCarriersOf(const GameplayActor &actor, const Player &player, std::vector<Carrier> &carriers)
{
    Bounds entrance = entranceAt(actor.location);
    if (actor.region.bodies) {
        const Bounds region = actor.region.bodies->bounds(channels::all);
        const Capsule &capsule = player.settings.capsule;
        entrance = {region.low - Vector(capsule.radius, capsule.radius, 2 * capsule.reach()),
                    region.high + Vector(capsule.radius, capsule.radius, 0)};
    }
    const MoveKind kind = actor.role == ActorRole::JumpPad ? MoveKind::Launch
        : actor.role == ActorRole::Ladder                  ? MoveKind::Ladder
                                                           : MoveKind::Teleport;
    for (const Vector &destination : actor.destinations)
        carriers.push_back({kind, entrance, destination, true});
    const auto describesIt = [&](const Carrier &placed) {
        return !placed.isOfMap && placed.entrance.overlaps(entrance);
    };
    if (actor.destinations.empty() && std::ranges::none_of(carriers, describesIt))
        carriers.push_back({kind, entrance, {}, true});
}

} // namespace

std::vector<Carrier> carriersOf(const Scene &scene, const Player &player)
{
    std::vector<Carrier> carriers;
    for (const Traversal *traversal : scene.placed<Traversal>()) {
        const Vector here = toVector(traversal->location);
        if (traversal->type == TraversalKind::JumpPad) {
            carriers.push_back({MoveKind::Launch, entranceAt(here),
                                axesOf({0, traversal->rotation.yaw, 0}) * toVector(traversal->velocity)});
            continue;
        }
        const MoveKind kind = traversal->type == TraversalKind::Ladder ? MoveKind::Ladder : MoveKind::Teleport;
        const Vector there = here + toVector(traversal->offset);
        carriers.push_back({kind, entranceAt(here), there});
        if (traversal->isTwoWay)
            carriers.push_back({kind, entranceAt(there), here});
    }
    for (const GameplayActor *actor : scene.level->gameplayActors()) {
        if (actor->role == ActorRole::JumpPad || actor->role == ActorRole::Teleporter
            || actor->role == ActorRole::Ladder)
            addCarriersOf(*actor, player, carriers);
    }
    return carriers;
}

std::optional<Crossing> ride(const CollisionWorld &world, const Player &player, const Carrier &carrier,
                             const Footing &from)
{
    constexpr double ladderSpeed = 200;
    if (!carrier.target)
        return std::nullopt;
    if (carrier.kind == MoveKind::Launch)
        return Leaper(world, player).fly(MoveKind::Launch, from, *carrier.target);
    const std::optional<Footing> landing =
        settle(world, player, *carrier.target + (player.settings.capsule.reach() + 1) * Vector::UnitZ());
    if (!landing)
        return std::nullopt;
    return Crossing{carrier.kind, from.feet, *landing, WalkEnd::Dropped,
                    carrier.kind == MoveKind::Ladder ? (landing->feet - from.feet).norm() / ladderSpeed : 0};
}

} // namespace dryfire
