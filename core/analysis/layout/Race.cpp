#include "core/analysis/layout/Race.h"

#include "core/analysis/Wording.h"
#include "core/model/AuditAssets.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

std::vector<Race::Objective> objectivesOf(const Scene &scene)
{
    std::vector<Race::Objective> objectives;
    for (const GameplayActor *actor : scene.level->gameplayActors()) {
        if (actor->role == ActorRole::Objective)
            objectives.push_back({actor->name, actor->location});
    }
    for (const ObjectiveMarker *marker : scene.placed<ObjectiveMarker>())
        objectives.push_back({marker->name, toVector(marker->location)});
    return objectives;
}

void findFront(const Audit &audit, Race &race)
{
    const Reach &reach = audit.reach;
    for (const Reach::Move &move : reach.moves) {
        if (!move.arrives() || !audit.isPlayed(move.from) || race.leaderAt(move.from) >= race.leaderAt(move.to))
            continue;
        const std::vector<float> &near = race.teams[race.leaderAt(move.from)].seconds;
        const std::vector<float> &far = race.teams[race.leaderAt(move.to)].seconds;
        const double lead = far[move.from] - near[move.from];
        const double lag = near[move.to] - far[move.to];
        // Where a team's lead changes at a stroke, a ledge divides them, and they do not meet.
        constexpr double mostGap = 1;
        if (move.kind != MoveKind::Walk || !(lead + lag < mostGap))
            continue;
        const double share = lead + lag > 0 ? lead / (lead + lag) : 0.5;
        const Vector step = reach.feetAt(move.to) - reach.feetAt(move.from);
        const Race::Contact contact{reach.feetAt(move.from) + share * step,
                                    std::lerp(double(near[move.from]), double(near[move.to]), share)};
        const Vector across = Vector(-step.y(), step.x(), 0).normalized() * reach.walker.stride() / 2;
        race.front.push_back({contact.feet - across, contact.feet + across});
        if (!race.firstContact || contact.seconds < race.firstContact->seconds)
            race.firstContact = contact;
    }
}

} // namespace

std::string Race::Objective::describe(const std::vector<Team> &teams) const
{
    if (std::ranges::none_of(seconds, [](const std::optional<double> &time) { return time.has_value(); }))
        return "None of the known moves leads there.";
    std::vector<std::pair<double, std::string>> order;
    for (std::size_t team = 0; team < teams.size(); ++team) {
        if (!seconds[team])
            return fmt::format("{} cannot reach it.", teams[team].name);
        order.emplace_back(std::round(10 * *seconds[team]) / 10, teams[team].name);
    }
    if (order.size() < 2)
        return {};
    std::ranges::sort(order);
    const double lead = order[1].first - order[0].first;
    return lead < 0.05 ? "They arrive together." : fmt::format("{} is first by {} s.", order[0].second, rounded(lead));
}

std::size_t Race::leaderAt(Reach::Index place) const
{
    return std::size_t(std::ranges::min_element(teams, {}, [place](const Team &team) { return team.seconds[place]; })
                       - teams.begin());
}

std::string Race::describeContact() const
{
    if (teams.size() < 2)
        return "The starts are not of two teams.";
    return firstContact ? fmt::format("The teams first meet after {} s, at {}.", rounded(firstContact->seconds),
                                      describePlace(firstContact->feet))
                        : "There is no floor that two teams reach at the same time.";
}

std::vector<std::vector<std::string>> Race::table() const
{
    std::vector<std::vector<std::string>> rows{{"Objective"}};
    for (const Team &team : teams)
        rows.back().push_back(team.label() + " (s)");
    rows.back().emplace_back("Outcome");
    for (const Objective &objective : objectives) {
        rows.push_back({objective.name});
        for (const std::optional<double> &time : objective.seconds)
            rows.back().push_back(time ? rounded(*time) : "no way");
        rows.back().push_back(objective.describe(teams));
    }
    return rows;
}

Race raceOf(const Scene &scene, const Audit &audit, const RouteMap &routes)
{
    const Reach &reach = audit.reach;
    std::vector<std::string> names = teamsOf({reach.starts.begin(), reach.starts.end()});
    if (names.empty())
        names.emplace_back();
    Race race{{}, objectivesOf(scene)};
    for (const std::string &name : names) {
        std::vector<Reach::Index> sources;
        for (const Reach::Start &start : reach.starts) {
            if (start.team == name)
                sources.push_back(start.place);
        }
        race.teams.push_back({name, routes.secondsFrom(sources)});
    }
    // An objective is often a thing that one stands beside.
    constexpr double objectiveMargin = 200;
    for (Race::Objective &objective : race.objectives) {
        const Reach::Index place = reach.placeMeantBy(objective.location, objectiveMargin);
        for (const Race::Team &team : race.teams) {
            const bool arrives = place != Reach::nowhere && std::isfinite(team.seconds[place]);
            objective.seconds.push_back(arrives ? std::optional<double>(team.seconds[place]) : std::nullopt);
        }
    }
    findFront(audit, race);
    return race;
}

std::vector<std::optional<std::size_t>> sidesOf(const std::vector<PlayerStart> &starts)
{
    Bounds all;
    for (const PlayerStart &start : starts)
        all.add(start.location);
    Vector axis = Vector::UnitX();
    double widest = 0;
    for (int yaw = 0; yaw < 180; yaw += 5) {
        const Vector direction = axesOf({0, double(yaw), 0}).col(0);
        double spread = 0;
        for (const PlayerStart &start : starts)
            spread += std::abs((start.location - all.centre()).dot(direction));
        if (spread > widest) {
            widest = spread;
            axis = direction;
        }
    }
    std::vector<std::optional<std::size_t>> sides;
    for (const PlayerStart &start : starts) {
        const double along = (start.location - all.centre()).dot(axis) * double(starts.size());
        sides.push_back(std::abs(along) > widest / 2 ? std::optional<std::size_t>(along > 0 ? 1 : 0) : std::nullopt);
    }
    return sides;
}

} // namespace dryfire
