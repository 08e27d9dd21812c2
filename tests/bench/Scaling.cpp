#include "core/analysis/bounce/Flight.h"
#include "core/analysis/spray/Solver.h"
#include "core/analysis/survey/Survey.h"
#include "core/model/AssetEdits.h"
#include "tests/bench/Measurement.h"
#include "tests/support/core/Fixtures.h"

#include <tbb/global_control.h>

namespace dryfire::bench {

namespace {

Scene sceneWith(const MeshFile &file, AssetKind kind, const Point &location = {})
{
    Project project = meshProject();
    project.updateAsset(createAsset(project, kind), [&](Asset &asset) { placementOf(&asset)->location = location; });
    return {project, LevelBuilder().build(project, {.meshes = {{"", file}}})};
}

double surveySeconds(SurveyKind kind, const Scene &scene, const SurveyOptions &options, std::size_t threads)
{
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    const Asset &subject =
        *scene.project.all(kind == SurveyKind::ClimbMap ? AssetKind::Character : AssetKind::Launcher).front();
    return bestSeconds([&] { runSurvey(kind, scene, subject, options).value(); });
}

} // namespace

Project meshProject()
{
    Project project;
    LevelMesh mesh;
    mesh.name = "Level";
    project.add(mesh);
    return project;
}

MeshFile makeTerraces(int cells)
{
    const auto corner = [](int x, int y) {
        return Vector(40.0 * x, 40.0 * y,
                      110 * std::round(std::sin(x / 9.0) + std::cos(y / 13.0)) + 3 * std::sin(x * y));
    };
    TriangleMesh mesh;
    for (int x = 0; x < cells; ++x) {
        for (int y = 0; y < cells; ++y)
            mesh.addQuad(corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1));
    }
    const auto tree = std::make_shared<MeshTree>(std::move(mesh));
    return {tree, tree, 1};
}

Measurements measureSurveys(const MeshFile &file)
{
    const Scene climbing = sceneWith(file, AssetKind::Character);
    const Bounds bounds = climbing.world().bounds();
    const double spacing = std::max(5.0, std::sqrt(bounds.size().x() * bounds.size().y() / 20'000));
    const double alone = surveySeconds(SurveyKind::ClimbMap, climbing, {spacing}, 1);
    const double together = surveySeconds(SurveyKind::ClimbMap, climbing, {spacing}, 2);
    const Scene throwing =
        sceneWith(file, AssetKind::Launcher, {bounds.centre().x(), bounds.centre().y(), bounds.high.z()});
    const auto solveSeconds = [](int shots) {
        return bestSeconds(
            [start = test::weaponProject(shots, shots)] {
                Project project = start;
                project.update<Weapon>(project.all<Weapon>().front()->id, [](Weapon &weapon) { weapon.maxKey = 1000; });
                editHoles(project, project.all<Weapon>().front()->id,
                          [](std::vector<Rotator> &holes) { holes.back().pitch += 1; });
            },
            20);
    };
    return {{"climb_map_ms", "Climb map of 20,000 columns on two threads (ms)", 1000 * together},
            {"survey_thread_speedup", "Climb map on two threads against one", alone / together},
            {"tenfold_spots", "Time for ten times the spots",
             together / surveySeconds(SurveyKind::ClimbMap, climbing, {spacing * std::sqrt(10)}, 2)},
            {"tenfold_flights", "Time for ten times the flights",
             surveySeconds(SurveyKind::RicochetFan, throwing, {.flights = 10'000}, 2)
                 / surveySeconds(SurveyKind::RicochetFan, throwing, {.flights = 1000}, 2)},
            {"tenfold_keys", "Time to solve ten times the keys", solveSeconds(1500) / solveSeconds(150)}};
}

Measurements measureMillionTriangles()
{
    MeshFile file;
    const double tenth = secondsOf([&] { file = makeTerraces(224); });
    const double whole = secondsOf([&] { file = makeTerraces(708); });
    Project project = sceneWith(file, AssetKind::Launcher, {9000, 9000, 500}).project;
    const AssetId box = project.add(startingShape(ShapeForm::Box));
    LevelBuilder builder;
    Measurements results =
        timeSteps("million_box_drag", "A box moved among a million triangles, to both new paths", 200, [&](int step) {
            project.update<Shape>(box, [=](Shape &shape) { shape.location = {9500.0 + step, 9000, 300}; });
            const Launcher &launcher = *project.all<Launcher>().front();
            const Scene scene{project, builder.build(project, {.meshes = {{"", file}}})};
            reviewBounce(scene, launcher, launchOf(scene, launcher));
        });
    results.push_back({"million_build_ms", "Building the tree of a million triangles (ms)", 1000 * whole});
    results.push_back({"tenfold_triangles", "Time to build it for ten times the triangles", whole / tenth});
    return results;
}

} // namespace dryfire::bench
