#include "core/analysis/drawing/MapDrawing.h"

#include "core/analysis/Wording.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

Bounds placeholderOf(const UnresolvedPart &part, const Pose &pose)
{
    constexpr double halfSizeOfUnknown = 20;
    return part.bounds.isEmpty() ? Bounds::around(Vector::Zero(), halfSizeOfUnknown * pose.scale.cwiseInverse())
                                 : part.bounds;
}

} // namespace

FixedSolids drawBodies(const BodyGroup &group, double opacity)
{
    const auto solids = std::make_shared<std::vector<DrawnSolid>>();
    solids->reserve(group.solids.size());
    for (std::size_t index = 0; index < group.solids.size(); ++index) {
        const auto &[shape, pose, mesh] = group.solids[index];
        if (group.bodies->bodies()[index].blocking.channels & channels::drawnAsInvisibleWall)
            solids->push_back({shape, pose, ink::invisibleWall.faded(opacity), Finish::InvisibleWall, mesh});
        else
            solids->push_back({shape, pose, ink::level.faded(opacity),
                               mesh || isRound(shape.form) ? Finish::Level : Finish::Block, mesh});
    }
    return solids;
}

FixedSolids drawUnresolved(const Level &level)
{
    const auto solids = std::make_shared<std::vector<DrawnSolid>>();
    for (const UnresolvedPart *part : level.unresolved) {
        for (const Pose &pose : part->poses) {
            const Bounds box = placeholderOf(*part, pose);
            const Vector base(box.centre().x(), box.centre().y(), box.low.z());
            solids->push_back({{ShapeForm::Box, box.size().cwiseProduct(pose.scale).cwiseMax(1)},
                               {pose.apply(base), pose.axes},
                               ink::unresolved,
                               Finish::Placeholder});
        }
    }
    return solids;
}

DrawList describeMap(const Level &level)
{
    DrawList list;
    if (!level.collision.on({channels::drawnAsInvisibleWall}).bounds().isEmpty())
        list.legend.push_back({{ink::invisibleWall}, "Invisible wall", Stroke::Dashed});
    for (const PlayerStart &start : level.playerStarts()) {
        list.marks.push_back({start.location, Glyph::Ring, ink::dim});
        list.addArrow(start.location, start.location + 80 * axesOf({0, start.yaw, 0}).col(0), ink::dim);
    }
    if (!list.marks.empty())
        list.legend.push_back({{ink::dim}, "Player start"});
    if (!level.unresolved.empty()) {
        list.legend.push_back({{ink::unresolved}, "Collision not read"});
        list.findings.push_back(
            {Glyph::Warning, ink::warning,
             fmt::format("The collision of {} could not be read. The Map tab lists what is missing.",
                         counted(std::ssize(level.unresolved), "part"))});
    }
    return list;
}

Bounds boundsOf(const UnresolvedPart &part)
{
    Bounds whole;
    for (const Pose &pose : part.poses)
        whole.add(pose.apply(placeholderOf(part, pose)));
    return whole;
}

} // namespace dryfire
