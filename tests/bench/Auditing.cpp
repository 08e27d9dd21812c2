#include "core/analysis/audit/Audit.h"
#include "core/io/level/LevelReader.h"
#include "core/model/AuditAssets.h"
#include "tests/bench/Measurement.h"

#include <fmt/format.h>
#include <tbb/global_control.h>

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
        all.push_back(
            {"audit_map_s", "s to audit the map", secondsToAudit(sceneOf(project, readLevels(project, {id}), id), 1)});
    }
    const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
    all.push_back(
        {"audit_thread_speedup", "times as fast to audit on all threads as on one", secondsToAudit(large) / seconds});
    return all;
}

} // namespace dryfire::bench
