#include "core/analysis/audit/Starts.h"

namespace dryfire {

StartingPoints startingPointsOf(const Scene &scene, const Player &player)
{
    std::vector<PlayerStart> starts = scene.starts();
    if (!starts.empty())
        return {starts};
    const Vector toCentre = player.settings.capsule.reach() * Vector::UnitZ();
    for (const AssetKind kind : {AssetKind::Character, AssetKind::Spawner}) {
        for (const Asset *marker : starts.empty() ? scene.placed(kind) : std::vector<const Asset *>())
            starts.push_back({marker->name, toVector(placementOf(marker)->location) + toCentre});
    }
    if (!starts.empty())
        return {starts};
    for (const MapLayer *layer : scene.level->layers)
        std::ranges::copy(layer->characters, std::back_inserter(starts));
    if (!starts.empty())
        return {starts, "The map has no player start, so the characters in it stand in."};
    for (const GameplayActor *actor : scene.level->gameplayActors()) {
        if (actor->role == ActorRole::Pickup || actor->role == ActorRole::Objective)
            starts.push_back({actor->name, actor->location + toCentre});
    }
    if (!starts.empty())
        return {starts, "The map has no player start, so its pickups and objectives stand in."};
    if (scene.level->map && settle(scene.world(), player, Vector::Zero()))
        return {{{"The origin"}},
                "The map has no player start, so the audit sets out from its origin, as the engine does."};
    return {};
}

std::optional<Footing> settle(const CollisionWorld &world, const Player &player, const Vector &centre)
{
    const Capsule &capsule = player.settings.capsule;
    std::vector<Vector> shifts;
    for (int step = 0; step <= 12; ++step)
        shifts.emplace_back(0, 0, step * (capsule.reach() + player.settings.stepHeight) / 12);
    for (const double reach : {0.25, 0.5, 1.0, 2.0}) {
        for (int yaw = 0; yaw < 360; yaw += 45) {
            for (const double up : {-capsule.radius, 0.0, capsule.radius})
                shifts.emplace_back(axesOf({0, double(yaw), 0}) * Vector(reach * capsule.radius, 0, up));
        }
    }
    std::ranges::stable_sort(shifts, {}, [](const Vector &shift) { return std::round(shift.norm()); });
    for (const Vector &shift : shifts) {
        // A shift to the side must not pass through a wall.
        const std::optional<Hit> wall =
            probeLevel(world, centre + std::max(0.0, shift.z()) * Vector::UnitZ(), levelOffset(Vector::Zero(), shift))
                .hit;
        if ((wall && !wall->startsInside) || world.overlapCapsule(centre + shift, capsule, levelOnly))
            continue;
        if (const WalkResult fall =
                fallFrom(world, player.walker(), centre + shift - capsule.reach() * Vector::UnitZ());
            fall.end == WalkEnd::Dropped)
            return fall.landing;
    }
    return std::nullopt;
}

} // namespace dryfire
