#include "core/analysis/audit/Audit.h"
#include "core/analysis/layout/RouteMap.h"
#include "core/analysis/layout/Sightlines.h"
#include "core/formats/level/LevelReader.h"
#include "core/model/AuditAssets.h"
#include "core/review/Review.h"
#include "tests/bench/Measurement.h"

#include <fmt/format.h>
#include <tbb/global_control.h>

#include <iterator>

namespace dryfire::bench {

namespace {

/// A floor of so many plots of 10 by 10 m along each side, each with a piece of cover.
Scene yardOf(int columns, int rows)
{
    Project project;
    Shape shape;
    shape.name = "Floor";
    shape.location = {0, 0, -50};
    shape.size = {1000.0 * columns, 1000.0 * rows, 50};
    project.add(shape);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            shape.name = fmt::format("Cover {} {}", column, row);
            shape.location = {500.0 * (2 * column + 1 - columns), 500.0 * (2 * row + 1 - rows), 0};
            shape.size = {60, 300, column % 2 == 0 ? 90.0 : 120.0};
            shape.rotation.yaw += 37;
            project.add(shape);
        }
    }
    project.add(StartMarker());
    return sceneOf(project, {}, AssetId::None);
}

double secondsToAudit(const Scene &scene, int rounds = 3)
{
    return bestSeconds([&] { auditLevel(scene).value(); }, rounds);
}

/// The two take turns, and the best round of each counts.
double threadSpeedupOf(const Scene &scene)
{
    std::array best{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    for (std::size_t round = 0; round < 6; ++round) {
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 1 + round % 2);
        best[round % 2] = std::min(best[round % 2], secondsToAudit(scene, 1));
    }
    return best[0] / best[1];
}

/// Puts a crate beside the level's first start, audits the level, and then audits it with the crate a metre further.
Measurements measureAuditAfterEdit(Project project, const LevelFiles &files, AssetId level)
{
    LevelBuilder builder;
    const auto sceneNow = [&] { return Scene{project, builder.build(project, files, level)}; };
    const Vector start = auditLevel(sceneNow())->reach.places.front().footing.feet;
    Shape crate;
    crate.name = "Crate";
    crate.level = level;
    crate.location = toPoint(start + Vector(-300, 0, 0));
    const AssetId id = project.add(crate);
    const Audit before = auditLevel(sceneNow()).value();
    project.update<Shape>(id, [](Shape &shape) { shape.location.y += 100; });
    const Scene scene = sceneNow();
    const Audit after = auditLevel(scene, {}, &before).value();
    return {{"audit_after_edit_s", "s to audit it again after a box was moved",
             bestSeconds([&] { auditLevel(scene, {}, &before).value(); })},
            {"audit_retraced_share", "% of its places and edges that are traced again",
             100 * double(after.reach.tracedCount) / double(before.reach.tracedCount)}};
}

/// Both figures are means over the starts. Each route leads to the place that takes longest to reach.
Measurements measureLayout(const Scene &scene, double auditSeconds)
{
    const Audit audit = auditLevel(scene).value();
    const Reach &reach = audit.reach;
    const RouteMap routes(reach);
    const Sight sight(scene, reach.player);
    double route = 0;
    double view = 0;
    for (const Reach::Start &start : reach.starts) {
        const std::vector<float> seconds = routes.secondsFrom({start.place});
        const auto last = std::ranges::max_element(seconds, {}, [](float time) { return std::isinf(time) ? 0 : time; })
            - seconds.begin();
        route +=
            bestSeconds([&] { routes.between(reach.feetAt(start.place), reach.feetAt(Reach::Index(last))).value(); });
        view += bestSeconds([&] { exposureTo(sight, audit, sight.eyeOver(reach.feetAt(start.place))); });
    }
    const double audits = auditSeconds * double(reach.starts.size());
    return {{"routes_per_audit", "of its longest routes take as long as the audit", audits / route},
            {"route_maps_per_audit", "preparations for routes take as long",
             auditSeconds / bestSeconds([&] { std::ignore = RouteMap(reach); })},
            {"views_per_audit", "views from a spot take as long", audits / view}};
}

} // namespace

Measurements measureAudits(const QString &realMap)
{
    const Scene large = yardOf(20, 8);
    const double seconds = secondsToAudit(large);
    Measurements all{
        {"audit_tenfold_floor", "times as long to audit ten times the floor", seconds / secondsToAudit(yardOf(4, 4))}};
    if (!realMap.isEmpty()) {
        Project project;
        LevelAsset level;
        level.map = realMap.toStdString();
        const AssetId id = project.add(level);
        const LevelFiles files = readLevels(project, {id});
        const Scene map = sceneOf(project, files, id);
        const double mapSeconds = secondsToAudit(map, 2);
        all.push_back({"audit_map_s", "s to audit the map", mapSeconds});
        all.push_back(
            {"review_s", "s to audit it and build its review", secondsOf([&] {
                 reviewOf({"Map", QDate::currentDate(), map, std::make_shared<Audit>(auditLevel(map).value())}).value();
             })});
        std::ranges::copy(measureLayout(map, mapSeconds), std::back_inserter(all));
        all.push_back(
            {"audit_map_thread_speedup", "times as fast to audit it on two threads as on one", threadSpeedupOf(map)});
        std::ranges::copy(measureAuditAfterEdit(project, files, id), std::back_inserter(all));
    }
    all.push_back({"audit_thread_speedup", "times as fast to audit generated cover on two threads as on one",
                   threadSpeedupOf(large)});
    return all;
}

} // namespace dryfire::bench
