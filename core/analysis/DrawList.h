#pragma once

#include "core/model/Asset.h"
#include "core/model/Colour.h"
#include "core/world/Pose.h"
#include "core/world/Shapes.h"

#include <string>

namespace dryfire {

enum class Stroke { Solid, Dashed };

struct DrawnLine
{
    Vector from;
    Vector to;
    Colour colour;
    /// The line's width in pixels.
    double width = 1.5;
    Stroke stroke = Stroke::Solid;
};

/// Level surfaces carry the metre grid and yield to the height cut.
/// A block also has dark edges. Paint yields to the cut, and is not shaded.
/// An invisible wall is striped and open between the stripes, except on top. A placeholder is a box with only edges.
/// A tint is a box that is not drawn itself, and colours the floors of the level that lie inside it.
enum class Finish { Plain, Level, Block, Paint, InvisibleWall, Placeholder, Tint };

/// It is see-through if its colour is.
struct DrawnSolid
{
    ShapeGeometry shape;
    Pose pose;
    Colour colour;
    Finish finish = Finish::Plain;
    /// If this is set, it is drawn in place of the shape.
    std::shared_ptr<const TriangleMesh> mesh = {};
};

/// Solids that stay the same from frame to frame. A view uploads them once, and keeps them while it is shown this list.
using FixedSolids = std::shared_ptr<const std::vector<DrawnSolid>>;

enum class Glyph { None, Speck, Dot, Ring, Square, Diamond, Check, Cross, Warning };

/// An alert is large and shows through walls. The label of what is selected is always shown, and a quiet one only from
/// nearby.
enum class Emphasis { None, Quiet, Alert, Selected };

/// Keeps its size on screen. Where labels would overlap, the earlier mark's is shown.
struct DrawnMark
{
    Vector at;
    Glyph glyph = Glyph::Dot;
    Colour colour = {};
    std::string label = {};
    Emphasis emphasis = Emphasis::None;
};

/// A capsule by which an asset without collision is picked.
struct Grip
{
    AssetId asset = AssetId::None;
    Segment axis;
    double radius = 0;
};

/// A sentence about a result, which is written over the view.
struct Caption
{
    Glyph glyph = Glyph::None;
    Colour colour = {};
    std::string text = {};
};

struct LegendEntry
{
    /// Several make a gradient.
    std::vector<Colour> colours;
    std::string label;
    Stroke stroke = Stroke::Solid;
    /// If there is one, it is shown in place of a line.
    Glyph glyph = Glyph::None;
};

/// What a view should show, with no word on how.
struct DrawList
{
    std::vector<DrawnLine> lines;
    std::vector<DrawnSolid> solids;
    std::vector<FixedSolids> fixedSolids;
    std::vector<DrawnMark> marks;
    std::vector<Grip> grips;
    std::vector<Caption> captions;
    std::vector<LegendEntry> legend;
    /// The height of the endless grid that shows behind everything else.
    std::optional<double> groundHeight;

    void append(const DrawList &other);
    void addSphere(const Vector &centre, double radius, Colour colour);
    void addCapsule(const Vector &centre, const Capsule &capsule, Colour colour);
    /// Adds a horizontal circle.
    void addCircle(const Vector &centre, double radius, Colour colour, double width = 1.5,
                   Stroke stroke = Stroke::Solid);
    void addArrow(const Vector &from, const Vector &to, Colour colour, double width = 1.5);
    void addBoxOutline(const Bounds &box, const Pose &pose, Colour colour, Stroke stroke = Stroke::Solid);
};

namespace ink {

constexpr Colour level{0x8d, 0x93, 0x9e};
constexpr Colour pawn{0xd0, 0x7a, 0x62};
constexpr Colour marker{0x7f, 0xb4, 0xf0};
constexpr Colour selected{0xff, 0xc1, 0x45};
constexpr Colour plain{0xee, 0xf0, 0xf4};
constexpr Colour dim{0xa8, 0xaf, 0xba};
constexpr Colour pass{0x5f, 0xe0, 0x7c};
constexpr Colour fail{0xff, 0x6b, 0x66};
constexpr Colour warning{0xff, 0xa8, 0x3c};
/// This colour shows the same thing under the other rules.
constexpr Colour other{0xdd, 0x8c, 0xff};

} // namespace ink

} // namespace dryfire
