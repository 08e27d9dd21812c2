#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class CollisionTest : public QObject
{
    Q_OBJECT

    /// Gives the time at which a sphere that starts free first touches any of the triangles, or 2 if it touches none.
    static double firstTouch(const TriangleMesh &mesh, const Vector &start, const Vector &move, double radius)
    {
        double first = 2;
        for (const Triangle &triangle : mesh.triangles()) {
            const auto gap = [&](double time) { return test::distanceTo(triangle, start + time * move) - radius; };
            if (gap(0) + gap(1) > move.norm())
                continue;
            auto [least, touching] = test::minimise(gap);
            for (double free = 0; least < 0 && touching - free > 1e-12;) {
                const double middle = (free + touching) / 2;
                (gap(middle) > 0 ? free : touching) = middle;
            }
            first = least < 0 ? std::min(first, touching) : first;
        }
        return first;
    }

    static double clearance(const TriangleMesh &mesh, const Vector &point)
    {
        double least = 1e9;
        for (const Triangle &triangle : mesh.triangles())
            least = std::min(least, test::distanceTo(triangle, point));
        return least;
    }

    static void compareSweeps(const World &world, const TriangleMesh &mesh, const Vector &centre, std::mt19937 &random)
    {
        int hits = 0;
        for (int i = 0; i < 300; ++i) {
            const double radius = std::exp(test::uniform(random, -2, 4));
            const Vector start = centre + test::randomPoint(random, 400);
            const Vector move =
                (centre + test::randomPoint(random, 250) - start) * std::exp(test::uniform(random, -2, 2));
            const std::optional<Hit> hit = world.sweepSphere(start, start + move, radius, {});
            if (const double depth = radius - clearance(mesh, start); depth > 0.02 || (hit && hit->startsInside)) {
                QVERIFY(hit && hit->startsInside && hit->depth >= depth - 1e-6);
                continue;
            }
            const double expected = firstTouch(mesh, start, move, radius);
            QCOMPARE(hit.has_value(), expected <= 1);
            if (hit) {
                ++hits;
                VERIFY_NEAR(hit->time * move.norm(), expected * move.norm(), 1e-4);
                VERIFY_NEAR((hit->location - start - expected * move).norm(), 0, 1e-3);
                VERIFY_NEAR(clearance(mesh, hit->impactPoint), 0, 1e-6);
            }
        }
        QVERIFY(hits > 40);
    }

private slots:
    void meshSweepsAndOverlapsEqualBruteForce()
    {
        std::mt19937 random(1);
        const Pose pose{{500'000, -300'000, 40}, axesOf({20, 50, -70}), {2, 0.5, 1}};
        TriangleMesh own;
        TriangleMesh placed;
        for (int i = 0; i < 80; ++i) {
            const Vector at = test::randomPoint(random, 220);
            const Triangle triangle{at, at + test::randomPoint(random, 90),
                                    at + test::randomPoint(random, i % 8 == 0 ? 2 : 90)};
            own.add(triangle);
            placed.add({pose.apply(triangle.a), pose.apply(triangle.b), pose.apply(triangle.c)});
        }
        const World world = test::worldOf(own, Sides::Both, pose);
        compareSweeps(world, placed, pose.location, random);
        for (int i = 0; i < 60; ++i) {
            const Vector centre = pose.location + test::randomPoint(random, 300);
            double least = 1e9;
            for (const Triangle &triangle : placed.triangles())
                least = std::min(least, test::minimise([&](double share) {
                                            return test::distanceTo(triangle, centre + Vector(0, 0, 108 * share - 54));
                                        }).first);
            const std::optional<Overlap> overlap = world.overlapCapsule(centre, {}, {});
            VERIFY_NEAR(overlap ? overlap->depth : 0, least < 41.99 ? 42 - least : 0, 1e-4);
        }
    }

    void solidSweepsEqualBruteForce()
    {
        std::mt19937 random(2);
        test::TestLevel level;
        level.shape(ShapeForm::Box, {-150, 0, 0}, {100, 200, 60}, {10, 30, 50})
            .shape(ShapeForm::Ramp, {100, 100, -100}, {200, 150, 120}, {0, 70, 10})
            .shape(ShapeForm::Stairs, {50, -150, 50}, {200, 100, 150})
            .shape(ShapeForm::Cylinder, {0, 0, -250}, {200, 80, 100}, {30, 0, 0});
        compareSweeps(level.scene().world(), level.mesh(), Vector::Zero(), random);
    }

    void roundShapesAreRound()
    {
        const auto hitOn = [](ShapeForm form, const Point &size, const Vector &start, const Vector &end) {
            return test::TestLevel()
                .shape(form, {}, size)
                .scene()
                .world()
                .sweepSphere(start, end, 10, {})
                .value_or(Hit());
        };
        VERIFY_AT(hitOn(ShapeForm::Sphere, {100, 100, 100}, {-200, 36, 50}, {0, 36, 50}).location, -48, 36, 50, 1e-5);
        VERIFY_AT(hitOn(ShapeForm::Cylinder, {100, 100, 100}, {-200, 36, 20}, {0, 36, 20}).normal, -0.8, 0.6, 0, 1e-6);
        VERIFY_AT(hitOn(ShapeForm::Cylinder, {100, 100, 100}, {56, 0, 200}, {56, 0, 0}).location, 56, 0, 108, 1e-5);
        VERIFY_AT(hitOn(ShapeForm::Cone, {60, 60, 40}, {-100, 0, 20}, {0, 0, 20}).normal, -0.8, 0, 0.6, 1e-6);
        const Hit pawn = hitOn(ShapeForm::Pawn, {80, 80, 200}, {30, 0, 400}, {30, 0, 0});
        VERIFY_AT(pawn.location, 30, 0, 200, 1e-5);
        QCOMPARE(pawn.objectClass, ObjectClass::Pawn);
        const Scene ball = test::TestLevel().shape(ShapeForm::Sphere, {}, {100, 100, 100}).scene();
        VERIFY_AT(ball.world().traceLine({30, 0, 200}, {30, 0, 0}, {})->impactNormal, 0.6, 0, 0.8, 1e-5);
        VERIFY_NEAR(ball.world().overlapCapsule({90, 0, 60}, {}, {})->depth, 2, 1e-6);
    }

    void anEdgeHitHasBothNormals()
    {
        const Hit hit = *test::TestLevel()
                             .box({0, -50, -50}, {100, 50, 0})
                             .scene()
                             .world()
                             .sweepSphere({-20, 0, 3}, {20, 0, 3}, 5, {});
        VERIFY_AT(hit.impactPoint, 0, 0, 0, 1e-9);
        VERIFY_AT(hit.normal, -0.8, 0, 0.6, 1e-6);
        VERIFY_AT(hit.impactNormal, -1, 0, 0, 1e-9);
        VERIFY_NEAR(hit.time, 0.4, 1e-7);
    }

    void onlySolidsHaveAnInside()
    {
        test::TestLevel level;
        level.box({0, 0, 0}, {100, 100, 100});
        QVERIFY(level.scene().world().traceLine({50, 50, 50}, {50, 50, 40}, {})->startsInside);
        QVERIFY(level.scene().world().overlapCapsule({50, 50, 50}, {5, 10}, {}));
        QVERIFY(!test::worldOf(level.mesh()).traceLine({50, 50, 50}, {50, 50, 40}, {}));
        VERIFY_AT(test::worldOf(level.mesh()).traceLine({50, 50, 50}, {50, 50, -50}, {})->normal, 0, 0, 1, 1e-9);
        const World oneSided = test::worldOf(level.mesh(), Sides::Front);
        QVERIFY(!oneSided.traceLine({50, 50, 50}, {50, 50, -50}, {}));
        QVERIFY(!oneSided.sweepSphere({50, 50, 50}, {50, 50, -50}, 5, {}));
        VERIFY_AT(oneSided.sweepSphere({50, 50, 200}, {50, 50, -50}, 5, {})->location, 50, 50, 105, 1e-9);
    }

    void touchingIsNoHitUnlessMovingIn_data() { test::addBuildingRows(); }

    void touchingIsNoHitUnlessMovingIn()
    {
        const Scene scene = test::TestLevel()
                                .box({-100, -100, -10}, {0, 100, 0})
                                .box({0, -100, -10}, {100, 100, 0})
                                .scene(test::fetchBuilding());
        const World world = scene.world();
        QVERIFY(!world.sweepSphere({-90, 3, 5}, {90, -40, 5}, 5, {}));
        QVERIFY(!world.sweepSphere({0, 0, 5}, {0, 0, 50}, 5, {}));
        VERIFY_NEAR(world.sweepSphere({0, 0, 5}, {9, 0, 4}, 5, {})->time, 0, 1e-12);
        QVERIFY(!world.overlapCapsule({0, 0, 95.995}, {}, {}));
        QVERIFY(world.overlapCapsule({0, 0, 95.98}, {}, {}));
        VERIFY_NEAR(world.traceLine({0, 0, 50}, {0, 0, 0}, {})->time, 1, 1e-9);
        VERIFY_NEAR(world.traceLine({20, 0, 0}, {20, 0, -5}, {})->time, 0, 1e-9);
        VERIFY_AT(world.traceLine({100, 100, 50}, {100, 100, -5}, {})->normal, 0, 0, 1, 1e-9);
    }

    void hidingKeepsTheCollision()
    {
        test::TestLevel level;
        const AssetId id = level.floor().project.all<Shape>().front()->id;
        level.project.update<Shape>(id, [](Shape &shape) { shape.isVisible = false; });
        QCOMPARE(level.scene().world().traceLine({0, 0, 9}, {0, 0, -9}, {})->object, objectIdOf(id));
        level.project.update<Shape>(id, [](Shape &shape) { shape.collides = false; });
        QVERIFY(!level.scene().world().traceLine({0, 0, 9}, {0, 0, -9}, {}));
    }

    void rotatorsSurviveTheirAxes()
    {
        VERIFY_AT(axesOf({0, 90, 0}).col(0), 0, 1, 0, 0);
        VERIFY_AT(axesOf({0, 0, 90}).col(1), 0, 0, -1, 0);
        for (const Rotator rotation : {Rotator{10, 20, 30}, {-80, 170, -120}, {90, 30, 10}})
            VERIFY_NEAR((axesOf(rotatorOf(axesOf(rotation))) - axesOf(rotation)).norm(), 0, 1e-9);
    }

    void bothInstructionSetsAgree()
    {
        std::mt19937 random(9);
        TriangleMesh mesh;
        for (int i = 0; i < 3000; ++i) {
            const Vector at = test::randomPoint(random, 1000).array().round();
            mesh.add({at, at + Vector(90, 0, 0), at + test::randomPoint(random, 90)});
        }
        const MeshCollider portable(std::make_shared<MeshTree>(mesh, Instructions::Portable), Vector::Ones(),
                                    Sides::Both);
        const MeshCollider fastest(std::make_shared<MeshTree>(mesh), Vector::Ones(), Sides::Both);
        for (int i = 0; i < 2000; ++i) {
            const Vector move =
                i % 3 == 0 ? Vector(Vector::Unit(i % 9 / 3) * (i % 2 ? 1e5 : -900)) : test::randomPoint(random, 900);
            const Sweep sweep{test::randomPoint(random, 1000), move, double(i % 4) * 5};
            double earliest = 2;
            for (const Triangle &triangle : mesh.triangles())
                earliest = std::min(earliest, sweepTriangle(triangle, sweep, Sides::Both).value_or(Contact{2}).time);
            QCOMPARE(portable.sweep(sweep, 1).value_or(Contact{2}).time, earliest);
            QCOMPARE(fastest.sweep(sweep, 1).value_or(Contact{2}).time, earliest);
        }
    }
};

REGISTER_TEST(CollisionTest)

} // namespace dryfire

#include "CollisionTest.moc"
