#include "core/formats/ResultJson.h"

#include "core/analysis/bounce/FlightWording.h"
#include "core/analysis/climb/ClimbWording.h"

namespace dryfire {

Json vectorToJson(const Vector &vector)
{
    // Adding zero turns -0 into 0.
    return {vector.x() + 0.0, vector.y() + 0.0, vector.z() + 0.0};
}

Json shotsToJson(const Spray &spray)
{
    Json shots = Json::array();
    for (const Shot &shot : spray.shots)
        shots.push_back({{"time", shot.time},
                         {"pitch", shot.aim.pitch},
                         {"yaw", shot.aim.yaw},
                         {"index", shot.kick.index},
                         {"pattern_time", shot.kick.step.time},
                         {"looped", shot.kick.step.isLooped},
                         {"restarts", shot.restarts},
                         {"spread", shot.spread}});
    return shots;
}

Json flightEndToJson(const Flight &flight)
{
    const ProjectileState &last = flight.last;
    Json json{{"reason", keyOf(*last.end)},
              {"time", last.age},
              {"position", vectorToJson(last.position)},
              {"velocity", vectorToJson(last.velocity)},
              {"bounces", last.bounces}};
    if (last.end == FlightEnd::StartedInside)
        json["depth"] = flight.endingHit()->contact.depth;
    return json;
}

Json flightToJson(const Scene &scene, const Flight &flight)
{
    Json hits = Json::array();
    for (const ProjectileHit &hit : flight.hits)
        hits.push_back({{"time", hit.time},
                        {"position", vectorToJson(hit.contact.location)},
                        {"normal", vectorToJson(hit.contact.normal)},
                        {"velocity", vectorToJson(hit.velocityAfter)},
                        {"velocity_before", vectorToJson(hit.velocityBefore)},
                        {"angle", hit.angle},
                        {"object", scene.nameOf(hit.contact.object)},
                        {"corner", hit.isCorner}});
    return {{"hits", std::move(hits)}, {"end", flightEndToJson(flight)}};
}

Json climbToJson(const Scene &scene, const ClimbReview &review)
{
    constexpr std::array keys{"vault", "down_ledge", "reached_ledge"};
    const auto pointOf = [](const std::optional<Hit> &hit) { return hit ? vectorToJson(hit->impactPoint) : Json(); };
    Json json{{"centre", vectorToJson(review.climber.centre)}};
    for (const ClimbCheck check : climbChecks)
        json[keys[std::size_t(check)]] = {{"ok", review.passes(check)},
                                          {"message", describeVerdict(scene, review, check)}};
    json["vault"]["start"] = pointOf(review.vault.start);
    json["vault"]["land"] = pointOf(review.vault.land);
    json["warnings"] = Json::array();
    for (const ClimbWarning &warning : review.warnings)
        json["warnings"].push_back({{"code", keyOf(warning.code)},
                                    {"message", describeWarning(scene, review, warning)},
                                    {"check", keys[std::size_t(warning.check)]}});
    return json;
}

Json placementToJson(const Spawner &spawner, const SquadPlacement &placement)
{
    Json placed = Json::array();
    for (const SquadMember &member : placement.members)
        placed.push_back({{"position", vectorToJson(member.centre)},
                          {"yaw", yawOf(member, toVector(spawner.location), spawner.rotation.yaw, spawner.search)},
                          {"group", member.group},
                          {"team", spawner.groups[member.group].team}});
    return {{"placed", std::move(placed)}, {"unplaced", placement.unplaced}, {"squad_id", spawner.squadId}};
}

} // namespace dryfire
