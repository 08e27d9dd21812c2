#include "core/analysis/drawing/PlanDrawing.h"

#include "core/analysis/level/Section.h"

#include <algorithm>

namespace dryfire {
namespace {

/// Finds the middle of an outline that is one convex loop. A mesh has no reliable inside, so no other outline is
/// filled.
std::optional<Vector> middleOfConvexLoop(const std::vector<Segment> &outline)
{
    constexpr std::size_t mostSides = 128;
    if (outline.size() < 3 || outline.size() > mostSides)
        return std::nullopt;
    Vector middle = Vector::Zero();
    for (const Segment &side : outline)
        middle += (side.from + side.to) / double(2 * outline.size());
    // The outward normals of a closed loop cancel out, each weighted by its side's length.
    Vector gap = Vector::Zero();
    constexpr double slack = 0.5;
    for (const Segment &side : outline) {
        Vector outward = cross(side.to - side.from, Vector::UnitZ());
        outward *= outward.dot(side.from - middle) < 0 ? -1 : 1;
        gap += outward;
        const auto isBeyond = [&](const Segment &other) {
            return outward.dot((other.from + other.to) / 2 - side.from) > slack * (1 + outward.norm());
        };
        if (std::ranges::any_of(outline, isBeyond))
            return std::nullopt;
    }
    return gap.norm() < slack ? std::optional(middle) : std::nullopt;
}

} // namespace

DrawList drawCutFaces(const std::vector<FixedSolids> &solids, double height)
{
    constexpr Colour wall{0xf0, 0xe2, 0xc8};
    // The faces lie just under the cut, which would otherwise remove them too.
    const double level = height - 0.5;
    DrawList list;
    const auto faces = std::make_shared<TriangleMesh>();
    for (const FixedSolids &group : solids) {
        for (const DrawnSolid &solid : *group) {
            const Bounds bounds = solid.pose.apply(solid.mesh ? solid.mesh->bounds() : boxOf(solid.shape));
            const bool isInvisible = solid.finish == Finish::InvisibleWall;
            if (solid.finish == Finish::Placeholder || solid.colour.alpha < 255 || bounds.low.z() > level
                || bounds.high.z() < level)
                continue;
            const std::vector<Segment> outline = solid.mesh ? cutAtHeight(*solid.mesh, solid.pose, level)
                                                            : cutAtHeight(meshOf(solid.shape), solid.pose, level);
            const std::optional<Vector> middle = isInvisible ? std::nullopt : middleOfConvexLoop(outline);
            for (const Segment &side : outline) {
                list.lines.push_back({side.from, side.to, isInvisible ? solid.colour : wall, 1.5});
                if (middle)
                    faces->add({*middle, side.from, side.to});
            }
        }
    }
    if (!faces->triangles().empty())
        list.fixedSolids = {
            std::make_shared<std::vector<DrawnSolid>>(1, DrawnSolid{{}, {}, wall, Finish::Paint, faces})};
    return list;
}

} // namespace dryfire
