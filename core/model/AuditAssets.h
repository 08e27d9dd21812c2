#pragma once

#include "core/model/LevelAssets.h"

namespace dryfire {

/// A place from which an audit sets out, besides a map's own player starts. Its location is on the floor.
struct StartData : Placement
{
    std::string team;

    bool operator==(const StartData &) const = default;
};

enum class TraversalKind { JumpPad, Ladder, Teleporter };

/// Something that carries a player further than legs do. Its location is on the floor.
struct TraversalData : Placement
{
    TraversalKind type = TraversalKind::JumpPad;
    /// A jump pad's launch in cm/s: forward along the yaw, right and up.
    Point velocity{600, 0, 1000};
    /// Where a ladder or a teleporter leads, in centimetres from the location.
    Point offset{100, 0, 300};
    bool isTwoWay = true;

    bool operator==(const TraversalData &) const = default;
};

/// A place that teams race to. Its location is on the floor.
struct ObjectiveData : Placement
{
    bool operator==(const ObjectiveData &) const = default;
};

/// A pin in the level with a designer's words.
struct NoteData : Placement
{
    std::string text;
    /// Where these are set, the note dismisses the finding with that code, on the object of that name, at its location.
    std::string dismissedCode;
    std::string dismissedObject;

    bool operator==(const NoteData &) const = default;
};

/// Every projection but the first is orthographic.
enum class Projection { Perspective, Top, Side, Front };

/// A saved viewpoint. The camera looks at its location, in the direction of its rotation.
struct BookmarkData : Placement
{
    /// The distance from the camera to the location, in centimetres.
    double distance = 1500;
    Projection projection = Projection::Perspective;
    bool isCut = false;
    double cutHeight = 0;
    std::string text;

    bool operator==(const BookmarkData &) const = default;
};

using Bookmark = AssetOf<BookmarkData, AssetKind::Bookmark>;
using StartMarker = AssetOf<StartData, AssetKind::Start>;
using Traversal = AssetOf<TraversalData, AssetKind::Traversal>;
using ObjectiveMarker = AssetOf<ObjectiveData, AssetKind::Objective>;
using Note = AssetOf<NoteData, AssetKind::Note>;

} // namespace dryfire
