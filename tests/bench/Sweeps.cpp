#include "core/world/Polyhedron.h"
#include "tests/bench/SweepRace.h"
#include "tests/support/core/TestLevel.h"

#include <Eigen/Geometry>

#include <iterator>

namespace dryfire::bench {

namespace {

std::vector<Triangle> placedTriangles(const Level &level)
{
    std::vector<Triangle> triangles;
    const LevelObject &object = level.objects.front();
    for (const auto &[a, b, c] : object.file->collision->mesh().triangles())
        triangles.push_back({object.pose.apply(a), object.pose.apply(b), object.pose.apply(c)});
    return triangles;
}

/// Boxes, hulls and capsules of 0.5 to 3 m, at any angle, strewn through a space of 300 by 300 by 20 m.
struct StrewnSolids
{
    StrewnSolids()
    {
        std::mt19937 random(2);
        const auto within = [&](const Vector &reach) {
            return Vector{test::uniform(random, -1, 1), test::uniform(random, -1, 1), test::uniform(random, -1, 1)}
                .cwiseProduct(reach)
                .eval();
        };
        const auto anyHalfSize = [&] { return Vector(Vector::Constant(87.5) + within(Vector::Constant(62.5))); };
        std::vector<std::shared_ptr<const ConvexHull>> shared;
        for (std::vector<Float3> &corners : hulls) {
            std::vector<Vector> points(16);
            std::ranges::generate(
                points, [&, half = anyHalfSize()] { return Vector(test::randomDirection(random).cwiseProduct(half)); });
            std::ranges::transform(points, std::back_inserter(corners), inMetres);
            shared.push_back(ConvexHull::around(points));
        }
        for (std::size_t index = 0; index < 20'000; ++index) {
            const auto kind = PeerSolid::Kind(index % 3);
            const std::size_t hull = random() % hulls.size();
            const Eigen::Quaterniond rotation(Eigen::AngleAxisd(double(index), test::randomDirection(random)));
            Vector half = anyHalfSize();
            std::shared_ptr<const Collider> collider;
            if (kind == PeerSolid::Kind::Box) {
                collider = std::make_shared<BoxSolid>(Bounds{-half, half});
            } else if (kind == PeerSolid::Kind::Hull) {
                collider = std::make_shared<Polyhedron>(shared[hull]);
            } else {
                const Vector axis(0, 0, half.z() / 2);
                half = axis + Vector::Constant(half.x() / 2);
                collider = std::make_shared<CapsuleSolid>(-axis.z(), axis.z(), half.x());
            }
            bodies.push_back(
                {collider, within({15'000, 15'000, 1000}), rotation.toRotationMatrix(), ObjectId(index + 1)});
            solids.push_back({kind,
                              {},
                              {float(rotation.x()), float(rotation.y()), float(rotation.z()), float(rotation.w())},
                              inMetres(half),
                              hull});
        }
    }

    std::vector<Body> bodies;
    /// They are the same bodies, but without their places.
    std::vector<PeerSolid> solids;
    std::vector<std::vector<Float3>> hulls{200};
};

} // namespace

Measurements measureSweeps(const Level &level)
{
    const World &world = level.collision;
    const std::vector<Triangle> triangles = placedTriangles(level);
    std::vector<Float3> corners;
    for (const auto &[a, b, c] : triangles)
        corners.insert(corners.end(),
                       {inMetres(a - world.bounds().centre()), inMetres(b - world.bounds().centre()),
                        inMetres(c - world.bounds().centre())});
    std::vector<std::pair<QString, PeerQuery>> peers{{"ray", makeEmbreeRay(corners)}};
#ifdef DRYFIRE_BULLET
    peers.emplace_back("bullet", makeBulletSweep(corners, sweptRadius / 100));
#endif
#ifdef DRYFIRE_JOLT
    peers.emplace_back("jolt", makeJoltSweep(corners, sweptRadius / 100));
#endif

    auto [results, ratios] = raceSweeps({}, world, peers, [&](std::mt19937 &random) -> Vector {
        const Triangle &triangle = triangles[random() % triangles.size()];
        return (triangle.a + triangle.b + triangle.c) / 3
            + triangle.areaNormal().normalized() * test::uniform(random, 10, 150);
    });
    for (const char *peer : {"bullet", "jolt"}) {
        if (ratios.contains(peer))
            results.push_back(
                {QString("sweep_speedup_vs_") + peer, QString("Sweeps a second against ") + peer, ratios[peer]});
    }
    results.push_back({"sweep_cost_in_rays", "Cost of a sweep in bare Embree rays", 1 / ratios["ray"]});
    return results;
}

Measurements measureSceneSweeps()
{
    StrewnSolids scene;
    const World world(scene.bodies);
    for (std::size_t index = 0; index < scene.solids.size(); ++index)
        scene.solids[index].centre = inMetres(scene.bodies[index].location - world.bounds().centre());
    std::vector<std::pair<QString, PeerQuery>> peers;
#ifdef DRYFIRE_JOLT
    peers.emplace_back("jolt", makeJoltSceneSweep(scene.solids, scene.hulls, sweptRadius / 100));
#endif
    auto [results, ratios] = raceSweeps("scene_", world, peers, [&](std::mt19937 &random) -> Vector {
        const Body &body = scene.bodies[random() % scene.bodies.size()];
        const auto &solid = static_cast<const ConvexSolid &>(*body.collider);
        const ClosestPoint surface = solid.nearest(300 * test::randomDirection(random));
        return body.location + body.axes * (surface.point + surface.normal * test::uniform(random, 10, 150));
    });
    if (ratios.contains("jolt"))
        results.push_back(
            {"scene_sweep_speedup_vs_jolt", "Sweeps a second among 20,000 solids against jolt", ratios["jolt"]});
    return results;
}

} // namespace dryfire::bench
