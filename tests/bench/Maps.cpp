#include "core/analysis/survey/Survey.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/AssetEdits.h"
#include "core/unreal/map/MapReader.h"
#include "core/world/HeightField.h"
#include "core/world/MeshTree.h"
#include "tests/bench/Measurement.h"
#include "tests/support/core/PackageDraft.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>

namespace dryfire::bench {

namespace {

/// Boxes of many sizes lie on a floor, in a grid that grows outwards from a launcher. More of them add only far ones.
QString writeBoxProject(const QString &path, int boxes)
{
    std::mt19937 random(7);
    Project project = test::TestLevel().box({-60'000, -60'000, -100}, {60'000, 60'000, 0}, "Floor").project;
    for (int ring = 1, placed = 0; placed < boxes; ++ring) {
        for (int step = 0; step < 8 * ring && placed < boxes; ++step, ++placed) {
            const auto box = std::make_shared<Shape>();
            const int along = step % (2 * ring) - ring;
            const int side = step / (2 * ring);
            box->name = "Box " + std::to_string(placed);
            box->location = toPoint(axesOf({0, 90.0 * side, 0}) * Vector(400.0 * ring, 400.0 * along, 0));
            box->size = toPoint(test::randomPoint(random, 70).array() + 130);
            box->rotation.yaw = test::uniform(random, 0, 90);
            project.addUnique(box);
        }
    }
    project.update<Launcher>(createAsset(project, AssetKind::Launcher), [](Launcher &launcher) {
        launcher.location.z = 150;
        launcher.aimError = 180;
    });
    test::require(saveProject(project, {path}));
    return path;
}

double secondsForFlights(const QString &path, int flights)
{
    return bestSeconds([&] {
        const Scene scene = sceneOf(*loadProject(path));
        runSurvey(SurveyKind::RicochetFan, scene, *scene.placed<Launcher>().front(), {.flights = flights}).value();
    });
}

/// Each instance is a convex hull, half of them of a cylinder and half of a cone.
QString writeInstanceMap(const QString &game, int instances)
{
    std::mt19937 random(8);
    test::MapPackage map("/Game/Forest");
    for (const std::string shape : {"Cylinder", "Cone"}) {
        std::vector<Vector> locations(std::size_t(instances / 2));
        std::ranges::generate(locations,
                              [&] { return Vector(test::randomPoint(random, 1).cwiseProduct(Vector(1e5, 1e5, 500))); });
        map.addInstances(shape, "/Engine/BasicShapes/" + shape, locations);
    }
    return map.writeInto(game);
}

/// It has 32 by 32 components of 63 quads, a metre each.
QString writeLandscapeMap(const QString &game)
{
    constexpr int quads = 63;
    test::MapPackage map("/Game/Hills");
    for (int part = 0; part < 32 * 32; ++part) {
        const int left = part % 32 * quads;
        const int top = part / 32 * quads;
        QByteArray heights;
        for (int y = top; y <= top + quads; ++y) {
            for (int x = left; x <= left + quads; ++x)
                heights += test::packed(
                    std::uint16_t(32768 + 900 * std::sin(x / 40.0) * std::cos(y / 57.0) + 20 * std::sin(x + y * 0.7)));
        }
        const auto size = std::int32_t(heights.size());
        map.addActor("Landscape.Landscape", "Ground", "Landscape.LandscapeHeightfieldCollisionComponent", "Collision",
                     {test::tags::whole("CollisionSizeQuads", quads),
                      test::tags::vector("RelativeLocation", {100.0 * left, 100.0 * top, 0}),
                      test::tags::vector("RelativeScale3D", {100, 100, 100})},
                     test::packed(0, 0) + test::packed(0, size, size, std::int64_t{0}) + heights);
    }
    return map.writeInto(game);
}

} // namespace

Measurements measureMaps(const QString &realMap)
{
    constexpr int flights = 4000;
    const QTemporaryDir folder;
    const QString forest = writeInstanceMap(folder.path(), 100'000);
    const auto millisecondsToOpen = [](const QString &map) {
        return 1000 * bestSeconds([&] { readMap(map).value(); });
    };
    Measurements results{{"instances_open_ms", "Opening a map of 100,000 instances (ms)", millisecondsToOpen(forest)}};
    results.push_back({"instances_peak_mb", "Peak memory of the process by then (MB)", peakMegabytes()});
    if (!realMap.isEmpty())
        results.push_back({"map_open_ms", "Opening the given map (ms)", millisecondsToOpen(realMap)});
    const QString many = writeBoxProject(folder.filePath("many.dryfire"), 19'000);
    const QString few = writeBoxProject(folder.filePath("few.dryfire"), 190);
    results.push_back({"hundredfold_boxes", "A fan of 4,000 flights among 19,000 boxes against 190, with loading",
                       secondsForFlights(many, flights) / secondsForFlights(few, flights)});
    results.push_back({"boxes_load_ms", "Loading the 19,000 boxes (ms)", 1000 * secondsForFlights(many, 1)});
    return results;
}

Measurements measureLandscape()
{
    const QTemporaryDir folder;
    const QString file = writeLandscapeMap(folder.path());
    resetPeakMegabytes();
    const double seconds = bestSeconds([&] { readMap(file).value(); });
    const double peak = peakMegabytes();
    // This is what colliding with its triangles would take.
    const std::shared_ptr<const GameMap> map = readMap(file).value();
    std::vector<MeshTree> trees;
    const double asTriangles = secondsOf([&] {
        for (const Body &body : map->layers.front().groups.front().bodies->bodies())
            trees.emplace_back(dynamic_cast<const HeightFieldCollider &>(*body.collider).field().mesh());
    });
    return {{"landscape_open_s", "s to open a landscape of 2 by 2 km", seconds},
            {"landscape_peak_mb", "MB in the process at the peak of that", peak},
            {"landscape_speedup", "times as fast as building trees over its triangles", asTriangles / seconds}};
}

} // namespace dryfire::bench
