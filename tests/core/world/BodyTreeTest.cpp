#include "core/world/Polyhedron.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class BodyTreeTest : public QObject
{
    Q_OBJECT

    static std::shared_ptr<const ConvexHull> randomHull(std::mt19937 &random)
    {
        std::vector<Vector> points(20);
        std::ranges::generate(points, [&] { return test::randomPoint(random, 60); });
        return ConvexHull::around(points);
    }

    static Vector randomScale(std::mt19937 &random) { return test::randomPoint(random, 1.4).array() + 1.6; }

private slots:
    void aTreeAnswersAsAskingEveryBodyDoes()
    {
        std::mt19937 random(3);
        const Vector distant(4e6, -3e6, 0);
        std::vector<Body> bodies;
        std::vector<World> singles;
        for (int index = 1; index <= 300; ++index) {
            const double width = test::uniform(random, 20, 200);
            const auto collider = index % 3 == 0
                ? std::make_shared<Polyhedron>(randomHull(random), randomScale(random))
                : solidsOf({index % 3 == 1 ? ShapeForm::Box : ShapeForm::Pawn, {width, width, 250}}).front();
            const Vector turn = test::randomPoint(random, 180);
            bodies.push_back({collider, distant + test::randomPoint(random, 1500),
                              axesOf({turn.x(), turn.y(), turn.z()}), ObjectId(index)});
            singles.emplace_back(std::vector{bodies.back()});
        }
        const World world(bodies);
        const World portable(World::Trees{std::make_shared<BodyTree>(bodies, Instructions::Portable)});
        int hits = 0;
        for (int round = 0; round < 600; ++round) {
            const Vector from = distant + test::randomPoint(random, 1800);
            const Vector to = from + test::randomPoint(random, round % 2 == 0 ? 300 : 30'000);
            const auto ask = [&](const World &asked) {
                return round % 3 == 0 ? asked.traceLine(from, to, {}) : asked.sweepSphere(from, to, 25, {});
            };
            double firstTime = 2;
            double deepest = 0;
            for (const World &single : singles) {
                firstTime = std::min(firstTime, ask(single).value_or(Hit{2}).time);
                deepest = std::max(deepest, single.overlapCapsule(from, {}, {}).value_or(Overlap()).depth);
            }
            QCOMPARE(ask(world).value_or(Hit{2}).time, firstTime);
            QCOMPARE(ask(portable).value_or(Hit{2}).time, firstTime);
            QCOMPARE(world.overlapCapsule(from, {}, {}).value_or(Overlap()).depth, deepest);
            hits += int(firstTime < 2);
        }
        QVERIFY(hits > 50);
    }

    void aScaledHullIsAsFarAsItsNearestTriangle()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 300; ++round) {
            const std::shared_ptr<const ConvexHull> hull = randomHull(random);
            const Vector scale = randomScale(random);
            const Vector point = test::randomPoint(random, 150);
            double nearest = std::numeric_limits<double>::infinity();
            for (const Triangle &triangle : hull->mesh().triangles())
                nearest = std::min(nearest, test::distanceTo(triangle.scaled(scale), point));
            VERIFY_NEAR(std::abs(Polyhedron(hull, scale).nearest(point).distance), nearest, 1e-7);
        }
    }

    void flatAndRepeatedPointsStillGiveAHull()
    {
        for (const std::vector<Vector> &points : std::vector<std::vector<Vector>>{
                 {{0, 0, 0}},
                 {{-5, 0, 0}, {5, 0, 0}},
                 {{-5, -5, 0}, {5, -5, 0}, {5, 5, 0}, {-5, 5, 0}, {5, 5, 0}, {5, 5 + 1e-12, 0}}})
            VERIFY_NEAR(Polyhedron(ConvexHull::around(points)).nearest({0, 0, 10}).distance, 10, 0.006);
    }
};

REGISTER_TEST(BodyTreeTest)

} // namespace dryfire

#include "BodyTreeTest.moc"
