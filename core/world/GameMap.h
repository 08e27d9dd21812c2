#pragma once

#include "core/world/BodyTree.h"
#include "core/world/Shapes.h"

#include <set>

namespace dryfire {

/// How one body of a map is drawn.
struct MapSolid
{
    /// A shape has its size, so its pose has no scale.
    ShapeGeometry shape;
    Pose pose;
    /// When set, this takes the place of the shape.
    std::shared_ptr<const TriangleMesh> mesh = {};
};

/// Bodies that are switched on and off together.
struct BodyGroup
{
    /// When set, these are simple shapes that only approximate that unresolved source, until it has a stand-in.
    std::string approximates;
    std::shared_ptr<const BodyTree> bodies = {};
    /// There is one for each body, in the same order.
    std::vector<MapSolid> solids = {};
};

/// Something that collides in the game, and whose shape could not be read.
struct UnresolvedPart
{
    /// This is the actor's id, or None for a whole file that is missing.
    ObjectId actor = ObjectId::None;
    /// A mesh file can stand in for all parts with the same source. It is the package of a static mesh, or else names
    /// the actor or the file.
    std::string source;
    /// A sentence that says why it could not be read.
    std::string reason;
    /// Where each of its instances is. It is empty for a file that could lie anywhere.
    std::vector<Pose> poses = {};
    /// What it fills before a pose is applied, if that is known.
    Bounds bounds = {};
    Blocking blocking = {};

    /// A stand-in for a static mesh goes to each pose. Any other is in the coordinates of the map.
    enum class Kind { StaticMesh, Other };
    Kind kind = Kind::Other;
};

struct PlayerStart
{
    std::string name;
    /// This is the centre of the player's capsule.
    Vector location = Vector::Zero();
    double yaw = 0;
    std::string tag = {};
    /// It is empty for a start that anyone may use.
    std::string team = {};
};

enum class ActorRole { Pickup, Objective, Trigger, KillVolume, JumpPad, Teleporter, Ladder };
/// The name of each role in profiles and in JSON.
constexpr std::array<std::string_view, 7> actorRoleKeys{"pickup",   "objective",  "trigger", "kill_volume",
                                                        "jump_pad", "teleporter", "ladder"};

/// An actor that matters to play, whether or not it stops anyone.
struct GameplayActor
{
    std::string name;
    ActorRole role = ActorRole::Trigger;
    Vector location = Vector::Zero();
    /// The shapes in which it notices a player. Its bodies are null if it has none.
    BodyGroup region = {};
    /// For a teleporter, this is where the actors that it refers to stand.
    std::vector<Vector> destinations = {};
};

/// The persistent level or one sublevel, with the level instances in it.
struct MapLayer
{
    enum class Loading { Always, ByGameLogic };

    /// Its package path.
    std::string name;
    Loading loading = Loading::Always;
    std::vector<BodyGroup> groups = {};
    std::vector<UnresolvedPart> unresolved = {};
    /// These collide here, with more triangles than in the game.
    std::vector<UnresolvedPart> approximate = {};
    /// The number of colliding components and instances that were read, the approximate ones too.
    std::size_t partsRead = 0;
    std::vector<PlayerStart> playerStarts = {};
    std::vector<GameplayActor> gameplayActors = {};
    /// The characters that are placed in it show where one can stand.
    std::vector<PlayerStart> characters = {};
};

/// The collision of one of a game's maps. It never changes once it has been read.
struct GameMap
{
    /// The persistent level comes first.
    std::vector<MapLayer> layers;
    /// The labels of the actors. Their ids count down from -1, so that they never meet those of assets.
    std::vector<std::string> actors;
    ChannelNames channels;
    /// These point down, in cm/s². Most maps leave gravity to the game's Config.
    std::optional<double> ownGravity;
    std::optional<double> gameGravity;
    /// A player below this height dies. It is absent unless the map stores it.
    std::optional<double> killZ;
    /// The package of the Blueprint that the player controls here, if that is known.
    std::string playerBlueprint;
    /// Each sentence names something that had to be assumed.
    std::set<std::string> warnings;
    /// The files and folders that it was read from, and those that were looked for.
    std::vector<std::string> sources;

    static ObjectId idOfActor(std::size_t index) { return ObjectId(-1 - int(index)); }
    /// Gives null for any other object.
    const std::string *labelOf(ObjectId object) const
    {
        const auto index = std::size_t(-1 - int(object));
        return int(object) < 0 && index < actors.size() ? &actors[index] : nullptr;
    }
};

} // namespace dryfire
