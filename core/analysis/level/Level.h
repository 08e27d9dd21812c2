#pragma once

#include "core/analysis/level/LevelFiles.h"
#include "core/model/LevelAssets.h"
#include "core/world/World.h"

namespace dryfire {

/// One of the designer's shapes or meshes, placed. A stand-in is placed once for each instance that it replaces.
struct LevelObject
{
    AssetId id = AssetId::None;
    LevelPart part;
    /// A shape's geometry has its size, so its pose has no scale.
    ShapeGeometry shape = {};
    /// A mesh has this in place of the shape.
    std::optional<MeshFile> file = {};
    Pose pose = {};

    /// The bounds before the pose is applied.
    Bounds ownBounds() const;
};

/// One level, ready to be traced: the designer's shapes and meshes, and the game's map if it has one.
///
/// A hit reports the id of an asset, of a map's actor, or of a part of a mesh file. Scene gives the name of each.
struct Level
{
    /// The ids of a mesh file's parts count up from `first`.
    struct PartRange
    {
        ObjectId first = ObjectId::None;
        AssetId mesh = AssetId::None;
        std::shared_ptr<const MeshParts> parts;
    };

    /// It is None for the main level.
    AssetId id = AssetId::None;
    /// They are sorted by id.
    std::vector<LevelObject> objects;
    std::vector<PartRange> partRanges;

    std::shared_ptr<const GameMap> map;
    /// The map's layers that are switched on, and what of them no stand-in replaces.
    std::vector<const MapLayer *> layers;
    std::vector<const BodyGroup *> groups;
    std::vector<const UnresolvedPart *> unresolved;
    /// The teams that the designer has given to the map's starts, as LevelData has them.
    std::string teams;

    /// This asks on the Pawn channel.
    World collision;
    /// This finds what is drawn, for picking.
    World visible;

    const LevelObject *find(AssetId asset) const;
    const ChannelNames &channels() const;
    std::vector<PlayerStart> playerStarts() const;
    std::vector<const GameplayActor *> gameplayActors() const;
};

/// What a preview is computed from. It is immutable, so it can be handed to another thread.
struct Scene
{
    Project project;
    std::shared_ptr<const Level> level;
    QueryChannel channel = {};

    /// The level on the scene's channel.
    World world() const { return level->collision.on(channel); }
    /// The level on the channel of a launcher's projectile, a character's probes or a spawner, with the project's
    /// surfaces.
    World worldFor(const Asset &asker) const;
    /// The same scene on that channel.
    Scene seenBy(const Asset &asker) const;
    /// It points down, in cm/s².
    double gravity() const;

    /// The designer's starts and the map's own. As in a map, each location is about a capsule's centre over the floor.
    std::vector<PlayerStart> starts() const;
    /// A name to use in a sentence.
    std::string nameOf(ObjectId object) const;
    /// Returns null unless the object is a part of a mesh file.
    const MeshPart *partOf(ObjectId object) const;
    /// The shape or mesh that an object belongs to. A map's actor belongs to none.
    AssetId assetOf(ObjectId object) const;

    /// The assets of a kind that stand in this level, sorted by name.
    std::vector<const Asset *> placed(AssetKind kind) const;
    template <typename T>
    std::vector<const T *> placed() const
    {
        std::vector<const T *> assets = project.all<T>();
        std::erase_if(assets, [&](const T *asset) { return asset->level != level->id; });
        return assets;
    }
};

inline ObjectId objectIdOf(AssetId asset)
{
    return ObjectId(int(asset));
}

/// The names of the teams that have a start, in order.
std::vector<std::string> teamsOf(const std::vector<PlayerStart> &starts);
/// Gives one of the scene's starts, counted as in Scene::starts(), to a team.
void setTeamOfStart(Project &project, const Scene &scene, std::size_t start, const std::string &team);
/// The name of the channel that an asset asks on.
std::string channelNameOf(const Project &project, const Asset &asker);
/// Fails if the level has a map, and its game lacks the channel that the asset asks on. Pawn then stands in.
Result<> checkChannel(const Scene &scene, const Asset &asker);
/// Whether a level's list of sublevels that are switched off has this one.
bool isSwitchedOff(const LevelData &level, const MapLayer &layer);

} // namespace dryfire
