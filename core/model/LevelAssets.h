#pragma once

#include "core/mechanics/Point.h"
#include "core/mechanics/Rotator.h"
#include "core/model/Asset.h"
#include "core/world/ShapeForm.h"

namespace dryfire {

/// One of a project's levels. What is placed in it refers to it.
struct LevelData
{
    /// The game's .umap. A level without one has only the designer's own shapes and meshes.
    std::string map;
    /// The package paths of the sublevels that are switched off, with commas between them.
    std::string sublevelsOff;
    /// This tells the next import whether the map has changed.
    std::string sourceHash;
    /// The climb settings of whoever plays it. With none, it is the game's own player.
    AssetId player = AssetId::None;
    /// The teams that the designer has given to the map's starts, as in "PlayerStart2=Red, PlayerStart3=Blue".
    std::string teams;

    bool operator==(const LevelData &) const = default;
};

using LevelAsset = AssetOf<LevelData, AssetKind::Level>;

/// The base of every asset that stands somewhere in a level.
struct Placement
{
    Point location;
    Rotator rotation;
    /// None stands for the main level, which every project has.
    AssetId level = AssetId::None;

    bool operator==(const Placement &) const = default;
};

/// Returns null for an asset that is not placed.
inline const Placement *placementOf(const Asset *asset)
{
    return dynamic_cast<const Placement *>(asset);
}

inline Placement *placementOf(Asset *asset)
{
    return dynamic_cast<Placement *>(asset);
}

/// The base of what the level is built of.
struct LevelPart : Placement
{
    bool isVisible = true;
    bool collides = true;

    bool operator==(const LevelPart &) const = default;
};

struct ShapeData : LevelPart
{
    ShapeForm form = ShapeForm::Box;
    Point size{100, 100, 100};
    int steps = 6;
    /// An audit reports every move that leaves the boxes of such shapes.
    bool isPlayArea = false;
    /// A player who enters its box dies.
    bool isDeadly = false;

    bool operator==(const ShapeData &) const = default;
};

enum class LevelUnits { FromFile, Metres, Centimetres, Custom };
enum class UpAxis { FromFile, Y, Z };

struct LevelMeshData : LevelPart
{
    std::string file;
    LevelUnits units = LevelUnits::FromFile;
    /// This is used only with custom units.
    double centimetresPerUnit = 2.54;
    UpAxis up = UpAxis::FromFile;
    Point scale{1, 1, 1};
    bool isTwoSided = true;
    /// The names of the parts and materials that neither show nor collide, with commas between them.
    std::string leftOut;
    /// The source of a map's unresolved parts. The mesh then takes their place, in every level that has them.
    std::string standsInFor;
    /// This tells the next import whether the geometry has changed.
    std::string sourceHash;

    bool operator==(const LevelMeshData &) const = default;
};

using Shape = AssetOf<ShapeData, AssetKind::Shape>;
using LevelMesh = AssetOf<LevelMeshData, AssetKind::LevelMesh>;

/// The level that an asset is or stands in. Any other asset has none, and neither has a stand-in.
std::optional<AssetId> levelOf(const Asset &asset);

/// Gives a shape that is named for its form, at a size that suits it.
Shape startingShape(ShapeForm form);
/// It is a box that neither shows nor collides.
Shape playAreaShape(const Point &location, const Point &size);

} // namespace dryfire
