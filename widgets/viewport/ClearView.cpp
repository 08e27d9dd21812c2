#include "widgets/viewport/ClearView.h"

#include "core/analysis/level/Ground.h"
#include "widgets/document/Document.h"
#include "widgets/document/ScenePreview.h"

namespace dryfire {

std::vector<Vector> pointsToKeepInSight(const ScenePreview &preview, const Bounds &bounds)
{
    std::vector<Vector> points = preview.pointsToSee();
    if (!points.empty() || bounds.isEmpty())
        return points;
    const Scene &scene = preview.level().scene();
    const AssetId selected = preview.level().document().selection().current();
    const Asset *subject = scene.project.find(preview.subject());
    const auto isOutside = [&](const Vector &point) { return !bounds.overlaps({point, point}); };
    if (const LevelObject *object = scene.level->find(selected)) {
        // A solid hides its own middle, so the point is on top of it.
        const Bounds box = object->pose.apply(object->ownBounds());
        if (!object->file && (box.centre() - bounds.centre()).norm() < 1)
            return {Vector(box.centre().x(), box.centre().y(), box.high.z() + 1)};
    }
    if (!subject || selected == scene.level->id) {
        for (const PlayerStart &start : scene.level->playerStarts())
            points.insert(points.end(), {start.location, start.location + Capsule().halfHeight * Vector::UnitZ()});
        std::erase_if(points, isOutside);
        return points;
    }

    constexpr std::size_t mostSamples = 40;
    const std::vector<DrawnLine> lines = preview.draw().lines;
    for (std::size_t index = 0; index < lines.size(); index += 1 + lines.size() / mostSamples) {
        for (const double share : {0.2, 0.5, 0.8})
            points.emplace_back(lines[index].from + share * (lines[index].to - lines[index].from) + Vector::UnitZ());
    }
    std::erase_if(points, isOutside);
    const Vector body = pivotOf(scene, *subject) + (subject->as<Launcher>() ? 0 : 80) * Vector::UnitZ();
    points.insert(points.end(), std::max<std::size_t>(1, points.size()), isOutside(body) ? bounds.centre() : body);
    return points;
}

} // namespace dryfire
