#include "core/analysis/level/Level.h"

#include "core/model/AuditAssets.h"
#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"
#include "core/model/ScenarioAssets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <span>

namespace dryfire {

namespace {

/// Gives an asset's defaults where a reference is empty.
template <typename Settings>
const Settings &usedOrDefault(const Project &project, AssetId id)
{
    static const Settings defaults;
    const auto *used = project.find<Settings>(id);
    return used ? *used : defaults;
}

QueryChannel queryChannelOf(const Scene &scene, const Asset &asker)
{
    const ChannelNames &names = scene.level->channels();
    QueryChannel query{names.find(channelNameOf(scene.project, asker)).value_or(channels::pawn)};
    if (const auto *launcher = asker.as<Launcher>()) {
        for (const std::string &name :
             namesIn(usedOrDefault<Projectile>(scene.project, launcher->projectile).passesThrough))
            query.stoppedBy &= ~names.find(name).value_or(0);
    }
    return query;
}

const Level::PartRange *partRangeOf(const Level &level, ObjectId object)
{
    const auto next = std::ranges::upper_bound(level.partRanges, object, {}, &Level::PartRange::first);
    return next == level.partRanges.begin() ? nullptr : &*std::prev(next);
}

std::map<std::string, std::string> parseTeams(const std::string &text)
{
    std::map<std::string, std::string> teams;
    for (const std::string &entry : namesIn(text)) {
        if (const std::size_t equals = entry.find('='); equals != std::string::npos)
            teams[entry.substr(0, equals)] = entry.substr(equals + 1);
    }
    return teams;
}

std::string withoutListMarks(std::string name)
{
    std::ranges::replace_if(name, [](char letter) { return letter == ',' || letter == '='; }, ' ');
    return name;
}

/// Labels need not be unique, so a repeated one is numbered.
std::string keyOfStart(const std::vector<PlayerStart> &starts, std::size_t index)
{
    const auto earlier = std::ranges::count(std::span(starts).first(index), starts[index].name, &PlayerStart::name);
    return withoutListMarks(starts[index].name) + (earlier == 0 ? "" : '#' + std::to_string(earlier + 1));
}

} // namespace

Bounds LevelObject::ownBounds() const
{
    return file ? file->drawn->mesh().bounds() : boxOf(shape);
}

const LevelObject *Level::find(AssetId asset) const
{
    const auto found = std::ranges::lower_bound(objects, asset, {}, &LevelObject::id);
    return found == objects.end() || found->id != asset ? nullptr : &*found;
}

const ChannelNames &Level::channels() const
{
    static const ChannelNames ofEngine;
    return map ? map->channels : ofEngine;
}

std::vector<PlayerStart> Level::playerStarts() const
{
    std::vector<PlayerStart> starts;
    for (const MapLayer *layer : layers)
        starts.insert(starts.end(), layer->playerStarts.begin(), layer->playerStarts.end());
    const std::map<std::string, std::string> given = parseTeams(teams);
    for (std::size_t index = 0; index < starts.size() && !given.empty(); ++index) {
        if (const auto team = given.find(keyOfStart(starts, index)); team != given.end())
            starts[index].team = team->second;
    }
    return starts;
}

std::vector<const GameplayActor *> Level::gameplayActors() const
{
    std::vector<const GameplayActor *> actors;
    for (const MapLayer *layer : layers) {
        for (const GameplayActor &actor : layer->gameplayActors)
            actors.push_back(&actor);
    }
    return actors;
}

World Scene::worldFor(const Asset &asker) const
{
    World seen = level->collision.on(queryChannelOf(*this, asker));
    std::vector<std::pair<std::string, SurfaceResponse>> patterns;
    for (const Surface *surface : project.all<Surface>()) {
        for (const std::string &pattern : namesIn(surface->objects))
            patterns.emplace_back(pattern, *surface);
    }
    if (patterns.empty())
        return seen;
    return seen.withSurfaces([patterns, scene = *this](ObjectId object) {
        const std::string name = scene.nameOf(object);
        const auto found =
            std::ranges::find_if(patterns, [&](const auto &entry) { return matchesPattern(name, entry.first); });
        return found == patterns.end() ? SurfaceResponse() : found->second;
    });
}

Scene Scene::seenBy(const Asset &asker) const
{
    return {project, level, queryChannelOf(*this, asker)};
}

double Scene::gravity() const
{
    const double ofProject = settingsOf(project).gravity;
    return level->map ? level->map->ownGravity.value_or(ofProject) : ofProject;
}

std::vector<PlayerStart> Scene::starts() const
{
    std::vector<PlayerStart> all = level->playerStarts();
    for (const StartMarker *start : placed<StartMarker>())
        all.push_back(
            {start->name, toVector(start->location) + Capsule().halfHeight * Vector::UnitZ(), 0, {}, start->team});
    return all;
}

std::string Scene::nameOf(ObjectId object) const
{
    if (const std::string *label = level->map ? level->map->labelOf(object) : nullptr)
        return *label;
    if (const MeshPart *part = partOf(object); part && !part->name.empty())
        return part->name;
    const Asset *asset = project.find(assetOf(object));
    return asset ? asset->name : "the level";
}

const MeshPart *Scene::partOf(ObjectId object) const
{
    const Level::PartRange *range = partRangeOf(*level, object);
    return range ? &range->parts->at(std::size_t(int(object) - int(range->first))) : nullptr;
}

AssetId Scene::assetOf(ObjectId object) const
{
    const Level::PartRange *range = partRangeOf(*level, object);
    return range ? range->mesh : AssetId(std::max(0, int(object)));
}

std::vector<const Asset *> Scene::placed(AssetKind kind) const
{
    std::vector<const Asset *> assets = project.all(kind);
    std::erase_if(assets, [&](const Asset *asset) { return levelOf(*asset) != level->id; });
    return assets;
}

std::vector<std::string> teamsOf(const std::vector<PlayerStart> &starts)
{
    std::set<std::string> teams;
    for (const PlayerStart &start : starts)
        teams.insert(start.team);
    teams.erase("");
    return {teams.begin(), teams.end()};
}

void setTeamOfStart(Project &project, const Scene &scene, std::size_t start, const std::string &team)
{
    const std::vector<PlayerStart> ofMap = scene.level->playerStarts();
    if (start >= ofMap.size()) {
        project.update<StartMarker>(scene.placed<StartMarker>().at(start - ofMap.size())->id,
                                    [&](StartMarker &marker) { marker.team = team; });
        return;
    }
    project.update<LevelAsset>(scene.level->id, [&](LevelAsset &level) {
        std::map<std::string, std::string> teams = parseTeams(level.teams);
        teams[keyOfStart(ofMap, start)] = withoutListMarks(team);
        level.teams.clear();
        for (const auto &[key, name] : teams)
            level.teams.append(level.teams.empty() ? "" : ", ").append(key).append("=").append(name);
    });
}

std::string channelNameOf(const Project &project, const Asset &asker)
{
    if (const auto *launcher = asker.as<Launcher>())
        return usedOrDefault<Projectile>(project, launcher->projectile).channel;
    if (const auto *character = asker.as<Character>())
        return usedOrDefault<ClimbSettingsAsset>(project, character->settings).channel;
    return asker.as<Spawner>() ? asker.as<Spawner>()->channel : "Pawn";
}

Result<> checkChannel(const Scene &scene, const Asset &asker)
{
    const std::string name = channelNameOf(scene.project, asker);
    if (!scene.level->map || scene.level->channels().find(name))
        return {};
    return failure({{},
                    {},
                    fmt::format("The game has no collision channel named \"{}\".", name),
                    fmt::format("Use one of: {}.", fmt::join(scene.level->channels().namesOf(), ", "))});
}

bool isSwitchedOff(const LevelData &level, const MapLayer &layer)
{
    return std::ranges::any_of(namesIn(level.sublevelsOff), [&](const std::string &name) {
        return equalIgnoringCase(name, layer.name) || equalIgnoringCase(name, assetNameOf(layer.name));
    });
}

} // namespace dryfire
