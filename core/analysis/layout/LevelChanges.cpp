#include "core/analysis/layout/LevelChanges.h"

#include "core/analysis/Wording.h"
#include "core/analysis/layout/Race.h"
#include "core/analysis/layout/Sightlines.h"
#include "core/world/MeshTree.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

struct ChangeWords
{
    std::string_view key;
    std::string_view label;
    const char *noun;
    const char *verb;
};

constexpr std::array<ChangeWords, 6> changeWords{{{"new_finding", "New finding", "new finding", ""},
                                                  {"fixed_finding", "Fixed", "finding", " fixed"},
                                                  {"figure", "Changed", "figure", " changed"},
                                                  {"added", "Added", "actor", " added"},
                                                  {"moved", "Moved", "actor", " moved or resized"},
                                                  {"removed", "Removed", "actor", " removed"}}};

/// An actor's extent alone would miss a part that has moved inside it, so its parts' corners are summed as well.
struct Footprint
{
    Bounds bounds;
    Vector sum = Vector::Zero();
    double parts = 0;

    void add(const Bounds &part)
    {
        bounds.add(part);
        sum += part.centre();
        ++parts;
    }
    double gapTo(const Footprint &other) const
    {
        return std::max({(bounds.low - other.bounds.low).norm(), (bounds.high - other.bounds.high).norm(),
                         parts == other.parts ? (sum - other.sum).norm() / std::sqrt(parts) : 1});
    }
};

using Footprints = std::map<std::string, std::vector<Footprint>>;

Footprints footprintsOf(const Scene &scene)
{
    std::map<ObjectId, Footprint> objects;
    for (const auto &tree : scene.level->collision.trees()) {
        for (const Body &body : tree->bodies()) {
            if ((body.blocking.channels & channels::all) == 0)
                continue;
            const auto *mesh = body.parts ? dynamic_cast<const MeshCollider *>(body.collider.get()) : nullptr;
            if (!mesh)
                objects[body.object].add(Pose{body.location, body.axes}.apply(body.collider->bounds()));
            for (std::uint32_t index = 0; mesh && index < mesh->mesh().triangles().size(); ++index) {
                const Triangle &triangle = mesh->mesh().triangles()[index];
                Bounds box;
                for (const Vector &corner : {triangle.a, triangle.b, triangle.c})
                    box.add(Pose{body.location, body.axes, mesh->scale()}.apply(corner));
                // The engine cuts a brush's faces up anew whenever another brush changes.
                Footprint &part = objects[body.objectAt(index)];
                body.arePartsPatches ? part.bounds.add(box) : part.add(box);
            }
        }
    }
    Footprints named;
    for (auto &[object, footprint] : objects) {
        footprint.parts = std::max(footprint.parts, 1.0);
        named[scene.nameOf(object)].push_back(footprint);
    }
    const auto addMarker = [&](const std::string &name, const Vector &location) {
        named[name].emplace_back().add(Bounds::around(location, Vector::Constant(40)));
    };
    for (const PlayerStart &start : scene.level->playerStarts())
        addMarker(start.name, start.location);
    for (const GameplayActor *actor : scene.level->gameplayActors()) {
        if (!named.contains(actor->name))
            addMarker(actor->name, actor->location);
    }
    return named;
}

std::string describeMove(const Bounds &before, const Bounds &after)
{
    if ((before.size() - after.size()).norm() >= 1)
        return fmt::format("Its size went from {} to {}.", describePlace(before.size()), describePlace(after.size()));
    const Vector shift = after.centre() - before.centre();
    return shift.norm() >= 0.5 ? fmt::format("It moved by {}.", describePlace(shift)) : "Its parts have changed.";
}

void compareNamesakes(const std::string &name, std::vector<Footprint> before, std::vector<Footprint> after,
                      std::vector<LevelChange> &changes)
{
    constexpr double tolerance = 0.5;
    std::erase_if(before, [&](const Footprint &old) {
        const auto same = std::ranges::find_if(after, [&](const Footprint &now) { return old.gapTo(now) < tolerance; });
        if (same == after.end())
            return false;
        after.erase(same);
        return true;
    });
    for (const Footprint &old : before) {
        const auto nearest = std::ranges::min_element(after, {}, [&](const Footprint &now) { return old.gapTo(now); });
        if (nearest == after.end()) {
            changes.push_back({LevelChange::Kind::Removed, name,
                               "It was at " + describePlace(old.bounds.centre()) + '.', old.bounds});
        } else {
            changes.push_back({LevelChange::Kind::Moved, name, describeMove(old.bounds, nearest->bounds), old.bounds,
                               nearest->bounds});
            after.erase(nearest);
        }
    }
    for (const Footprint &now : after)
        changes.push_back(
            {LevelChange::Kind::Added, name, "It is at " + describePlace(now.bounds.centre()) + '.', {}, now.bounds});
}

/// The place that stands for a finding shifts with the level, so any overlap of their stretches makes two the same.
bool isSameFault(const AuditFinding &first, const AuditFinding &second)
{
    constexpr double reach = 150;
    const auto isOn = [](const Vector &point, const AuditFinding &finding) {
        return (point - finding.position).norm() < reach
            || std::ranges::any_of(
                   finding.stretch, [&](const Vector &other) { return (point - other).norm() < reach; });
    };
    return first.code == second.code && (isOn(first.position, second) || isOn(second.position, first));
}

void addFindingsOnlyIn(const Audit &one, const Audit &other, LevelChange::Kind kind, std::vector<LevelChange> &changes)
{
    for (const AuditFinding &finding : one.findings) {
        if (std::ranges::any_of(other.findings, [&](const AuditFinding &each) { return isSameFault(finding, each); }))
            continue;
        LevelChange &change = changes.emplace_back(
            LevelChange{kind, fmt::format("{}: {}", labelOfFinding(finding.code), finding.title), finding.message});
        (kind == LevelChange::Kind::NewFinding ? change.after : change.before) =
            Bounds::around(finding.position + 90 * Vector::UnitZ(), Vector(40, 40, 90));
    }
}

struct Measured
{
    std::optional<double> value;
    const char *unit;
    /// A smaller change may be no more than rounding.
    double leastChange = 0;
};

std::map<std::string, Measured> figuresOf(const Scene &scene, const Audit &audit)
{
    const Race race = raceOf(scene, audit, RouteMap(audit.reach));
    std::map<std::string, Measured> figures;
    for (const Race::Objective &objective : race.objectives) {
        for (std::size_t team = 0; team < race.teams.size(); ++team)
            figures[fmt::format("{} to {}", race.teams[team].label(), objective.name)] = {objective.seconds[team], "s",
                                                                                          0.1};
    }
    if (race.teams.size() > 1)
        figures["First contact"] = {race.firstContact ? std::optional(race.firstContact->seconds) : std::nullopt, "s",
                                    0.1};
    std::size_t played = 0;
    for (Reach::Index place = 0; place < audit.standings.size(); ++place)
        played += audit.isPlayed(place) ? 1 : 0;
    figures["Reachable floor"] = {std::round(audit.reach.areaOf(played)), "m²",
                                  std::max(2.0, 0.005 * audit.reach.areaOf(played))};
    if (const std::vector<Segment> lines = sightlinesOf(scene, audit).longest; !lines.empty()) {
        const double metres = (lines.front().to - lines.front().from).norm() / 100;
        figures["Longest sightline"] = {metres, "m", 0.05 * metres};
    }
    return figures;
}

void addChangedFigures(const std::map<std::string, Measured> &before, const std::map<std::string, Measured> &after,
                       std::vector<LevelChange> &changes)
{
    const auto words = [](const Measured &figure) {
        return figure.value ? rounded(*figure.value) + ' ' + figure.unit : "no way";
    };
    for (const auto &[name, now] : after) {
        const auto old = before.find(name);
        if (old != before.end()
            && (now.value && old->second.value ? std::abs(*now.value - *old->second.value) >= now.leastChange
                                               : now.value != old->second.value))
            changes.push_back(
                {LevelChange::Kind::Figure, name, fmt::format("From {} to {}.", words(old->second), words(now))});
    }
}

} // namespace

std::string_view labelOf(LevelChange::Kind kind)
{
    return changeWords[std::size_t(kind)].label;
}

std::string_view keyOf(LevelChange::Kind kind)
{
    return changeWords[std::size_t(kind)].key;
}

std::vector<LevelChange> changedActors(const Scene &before, const Scene &after)
{
    Footprints old = footprintsOf(before);
    Footprints now = footprintsOf(after);
    for (const auto &entry : old)
        now.try_emplace(entry.first);
    std::vector<LevelChange> changes;
    for (const auto &[name, footprints] : now)
        compareNamesakes(name, old[name], footprints, changes);
    std::ranges::stable_sort(changes, {}, &LevelChange::kind);
    return changes;
}

Result<std::vector<LevelChange>> changesOfLevel(const Scene &before, const Scene &after, const Audit &audit,
                                                const Progress &progress)
{
    const Result<Audit> earlier = auditLevel(before, progress, &audit);
    if (progress && !progress(1))
        return failure({{}, {}, "The comparison was cancelled.", {}});
    std::vector<LevelChange> changes;
    if (earlier) {
        addFindingsOnlyIn(audit, *earlier, LevelChange::Kind::NewFinding, changes);
        addFindingsOnlyIn(*earlier, audit, LevelChange::Kind::FixedFinding, changes);
        addChangedFigures(figuresOf(before, *earlier), figuresOf(after, audit), changes);
    } else {
        changes.push_back({LevelChange::Kind::Figure, "The audit",
                           "The earlier version could not be audited. " + earlier.error().problem});
    }
    std::ranges::move(changedActors(before, after), std::back_inserter(changes));
    return changes;
}

std::string summaryOf(const std::vector<LevelChange> &changes)
{
    std::vector<std::string> parts;
    for (std::size_t kind = 0; kind < changeWords.size(); ++kind) {
        if (const auto count = std::ranges::count(changes, LevelChange::Kind(kind), &LevelChange::kind); count > 0)
            parts.push_back(counted(count, changeWords[kind].noun) + changeWords[kind].verb);
    }
    return parts.empty() ? "Nothing that collides has changed." : fmt::format("{}.", fmt::join(parts, ", "));
}

} // namespace dryfire
