#include "core/analysis/bounce/Flight.h"
#include "core/mechanics/Angles.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class BounceTest : public QObject
{
    Q_OBJECT

    static constexpr ProjectileSettings perfect{.radius = 1, .bounciness = 1, .friction = 0, .gravityScale = 0};

    static Flight flyIn(const test::TestLevel &level, const ProjectileSettings &settings, const Launch &launch)
    {
        QFETCH_GLOBAL(bool, asMesh);
        return fly(level.scene(asMesh ? test::Building::Mesh : test::Building::Solids).world(), settings, launch);
    }

    static test::TestLevel corridor()
    {
        return test::TestLevel().box({-30, -99, -99}, {-21, 99, 99}).box({21, -99, -99}, {30, 99, 99});
    }

    static ProjectileSettings randomSettings(std::mt19937 &random)
    {
        const auto share = [&] { return std::clamp(test::uniform(random, -0.3, 1.3), 0.0, 1.0); };
        return {.radius = std::array{0.0, 0.5, 5.0, 20.0}[random() % 4],
                .bounciness = share(),
                .friction = share() * share(),
                .gravityScale = double(random() % 3),
                .stopSpeed = random() % 4 == 0 ? 0.0 : 5.0,
                .rules = random() % 4 == 0 ? BounceRules::Engine : BounceRules::Classic};
    }

private slots:
    void initTestCase_data() { test::addBuildingRows(); }

    void aBounceScalesEachPartOnce()
    {
        const Flight flight =
            flyIn(test::TestLevel().floor(), {.gravityScale = 0}, {{0, 0, 105}, {1000, 0, -1000}, 0.205});
        QCOMPARE(flight.hits.size(), 1U);
        VERIFY_AT(flight.hits[0].velocityAfter, 800, 0, 600, 1e-6);
        VERIFY_NEAR(flight.hits[0].angle, 45, 1e-9);
        VERIFY_AT(flight.last.position, 184, 0, 68, 1e-4);
        QCOMPARE(flight.last.end, FlightEnd::Lifetime);
    }

    void theEnginePushesOutOnlyWhatBounces()
    {
        for (const bool bounces : {true, false}) {
            const Flight flight = flyIn(test::TestLevel().floor(),
                                        {.gravityScale = 0, .rules = BounceRules::Engine, .shouldBounce = bounces},
                                        {{0, 0, 3}, {1000, 0, -1}, 0.1});
            QCOMPARE(flight.last.position.x() > 50, bounces);
        }
    }

    void oneTickHoldsManyBounces()
    {
        const Launch launch{{5, 0, 0}, {6000, 0, 0}, 1.0 / 60};
        Flight flight = flyIn(corridor(), perfect, launch);
        QCOMPARE(flight.hits.size(), 3U);
        VERIFY_AT(flight.last.position, 15, 0, 0, 1e-6);
        VERIFY_AT(flight.last.velocity, -6000, 0, 0, 1e-6);
        ProjectileSettings damped = perfect;
        damped.bounciness = 0.8;
        flight = flyIn(corridor(), damped, launch);
        QCOMPARE(flight.hits.size(), 2U);
        VERIFY_AT(flight.last.position, 2.4, 0, 0, 1e-6);
        VERIFY_AT(flight.last.velocity, 3840, 0, 0, 1e-6);
    }

    void aThinWallStopsAFastShot()
    {
        const auto wall = test::TestLevel().box({500, -99, -99}, {501, 99, 99});
        const Launch launch{{0, 0, 0}, {30'000, 0, 0}, 0.1, 30};
        VERIFY_AT(flyIn(wall, perfect, launch).hits.at(0).contact.location, 499, 0, 0, 1e-6);
        ProjectileSettings engine = perfect;
        engine.rules = BounceRules::Engine;
        VERIFY_AT(flyIn(wall, engine, launch).hits.at(0).contact.location, 497, 0, 0, 1e-5);
    }

    void aCornerSendsItStraightBack()
    {
        const Flight flight = flyIn(test::TestLevel().room({-900, -900, -50}, {100, 100, 50}), perfect,
                                    {{0, 0, 0}, {1000, 1000, 0}, 0.198});
        QCOMPARE(flight.hits.size(), 2U);
        QVERIFY(!flight.hits[0].isCorner && flight.hits[1].isCorner);
        VERIFY_AT(flight.last.position, 0, 0, 0, 1e-4);
        VERIFY_AT(flight.last.velocity, -1000, -1000, 0, 1e-4);
    }

    void aDroppedBallComesToRest()
    {
        for (const double frameRate : {20, 30, 60, 144, 240}) {
            const Flight flight = flyIn(test::TestLevel().floor(), {}, {{0, 0, 105}, {0, 0, 0}, 5, frameRate});
            VERIFY_NEAR(flight.hits.at(0).time, 0.452, 0.001);
            VERIFY_NEAR(flight.hits[0].velocityAfter.squaredNorm() / (2 * 980), 36, 0.1);
            QCOMPARE(flight.last.end, FlightEnd::AtRest);
            QVERIFY(flight.last.age < 1.9);
            VERIFY_AT(flight.last.position, 0, 0, 5, 1e-4);
        }
    }

    void aThrownBallBouncesThenRolls()
    {
        const Flight flight = flyIn(test::TestLevel().floor(), {}, {{0, 0, 105}, {1000, 0, 0}, 5});
        VERIFY_NEAR(flight.hits.at(0).contact.location.x(), 451.7, 0.05);
        QCOMPARE(flight.hits.size(), 7U);
        QCOMPARE(flight.last.end, FlightEnd::AtRest);
        VERIFY_AT(flight.last.position, 1386, 0, 5, 2);
        VERIFY_NEAR(flight.last.age, 2.8, 0.05);
    }

    void frictionHoldsOnlyOnAGentleSlope()
    {
        const auto release = [](double angle) {
            const auto slope = test::TestLevel().shape(ShapeForm::Box, {}, {9000, 900, 10}, {angle, 0, 0});
            return flyIn(slope, {}, {15 * axesOf({angle, 0, 0}).col(2), {0, 0, 0}, 2});
        };
        QCOMPARE(release(10).last.end, FlightEnd::AtRest);
        const Flight sliding = release(30);
        QVERIFY(sliding.hits.empty());
        VERIFY_NEAR(sliding.last.velocity.norm(), 2 * 980 * (0.5 - 0.2 * std::cos(radians(30))), 0.01);
    }

    void aRollingBallFliesOffAnEdge()
    {
        const Flight flight = flyIn(test::TestLevel().floor().box({-99, -99, 0}, {100, 99, 200}), {.friction = 0},
                                    {{0, 0, 205}, {300, 0, 0}, 1.2, 240});
        VERIFY_NEAR(flight.hits.at(0).contact.location.x(), 100 + 300 * std::sqrt(2 * 200.0 / 980), 3);
    }

    void aBallRollsAlongAGroove()
    {
        const auto groove = test::TestLevel()
                                .shape(ShapeForm::Ramp, {100, 0, 0}, {200, 9000, 200})
                                .shape(ShapeForm::Ramp, {-100, 0, 0}, {200, 9000, 200}, {0, 180, 0})
                                .floor();
        const Flight flight = flyIn(groove, {.bounciness = 0, .friction = 0}, {{30, 0, 60}, {0, 100, 0}, 5});
        VERIFY_AT(flight.last.position, 0, 500, 5 * std::sqrt(2.0), 0.01);
    }

    void startingInsideReportsTheDepth()
    {
        const Flight flight =
            flyIn(test::TestLevel().box({100, -99, -99}, {200, 99, 99}), {}, {{98, 0, 0}, {-500, 0, 0}});
        QCOMPARE(flight.last.end, FlightEnd::StartedInside);
        VERIFY_NEAR(flight.endingHit()->contact.depth, 3, 1e-9);
    }

    void limitsEndTheFlightOnAListedHit()
    {
        ProjectileSettings limited = perfect;
        limited.maxBounces = 2;
        const Flight counted = flyIn(corridor(), limited, {{0, 0, 0}, {1000, 0, 0}});
        QCOMPARE(counted.last.end, FlightEnd::MaxBounces);
        QCOMPARE(counted.hits.size(), 3U);
        VERIFY_NEAR(counted.last.age, 0.1, 1e-8);
        limited.maxBounceAngle = 45;
        QCOMPARE(flyIn(corridor(), limited, {{0, 0, 0}, {1000, 990, 0}}).last.end, FlightEnd::Steep);
        QCOMPARE(flyIn(corridor(), limited, {{0, 0, 0}, {1000, 1000, 0}, 0.03}).last.end, FlightEnd::Lifetime);
    }

    void aPawnEndsItUnlessItIsTheShooter()
    {
        const Scene scene = test::TestLevel()
                                .shape(ShapeForm::Pawn, {}, {80, 80, 200}, {}, "Me")
                                .shape(ShapeForm::Pawn, {500, 0, 0}, {80, 80, 200})
                                .scene();
        const Flight flight =
            fly(scene.world(), perfect,
                {{0, 0, 100}, {1000, 0, 0}, 1, 60, objectIdOf(scene.project.findNamed<Shape>("Me")->id)});
        QCOMPARE(flight.last.end, FlightEnd::Pawn);
        VERIFY_AT(flight.last.position, 459, 0, 100, 1e-5);
    }

    void engineRulesLoseTimeWhenIterationsRunOut()
    {
        ProjectileSettings engine = perfect;
        engine.rules = BounceRules::Engine;
        QCOMPARE(flyIn(corridor(), engine, {{0, 0, 0}, {60'000, 0, 0}, 1.0 / 60}).hits.size(), 5U);
        engine.engine.maxSpeed = 600;
        VERIFY_AT(flyIn(corridor(), engine, {{0, 0, 0}, {60'000, 0, 0}, 1.0 / 60}).last.position, 10, 0, 0, 1e-9);
    }

    void engineRulesPushOutAndSlideToRest()
    {
        const Flight flight =
            flyIn(test::TestLevel().floor(), {.rules = BounceRules::Engine}, {{0, 0, 3}, {300, 0, 0}, 9});
        QCOMPARE(flight.last.end, FlightEnd::AtRest);
        VERIFY_NEAR(flight.last.position.z(), 5.06, 0.07);
        QVERIFY(flight.last.position.x() > 50 && flight.last.position.x() < 300.0 * 300 / (2 * 196));
    }

    void nothingLeavesAClosedRoomOrGainsEnergy()
    {
        QFETCH_GLOBAL(bool, asMesh);
        std::mt19937 random(3);
        test::TestLevel level;
        level.room({-300, -300, -300}, {300, 300, 300})
            .shape(ShapeForm::Ramp, {200, 0, -300}, {200, 600, 100})
            .shape(ShapeForm::Sphere, {-200, 0, -300}, {150, 150, 150})
            .shape(ShapeForm::Box, {0, 250, -300}, {300, 20, 400}, {0, 10, 8});
        const Scene scene = level.scene(asMesh ? test::Building::Mesh : test::Building::Solids);
        for (int i = 0; i < 600; ++i) {
            const ProjectileSettings settings = randomSettings(random);
            const Vector corner =
                Vector(double(random() % 3), double(random() % 3), double(random() % 3)) - Vector::Ones();
            const Vector grazing(1, test::uniform(random, -1, 1), -1e-4);
            const Vector direction = std::array{test::randomDirection(random), corner, grazing}[i % 3];
            const Vector from = i % 3 == 2 ? Vector(-50, -200, -300 + settings.radius + 0.001) : Vector::Zero();
            const Flight flight = fly(scene.world(), settings,
                                      {from, direction.normalized() * std::pow(10, test::uniform(random, 0, 5)), 3,
                                       test::uniform(random, 20, 240)});
            QVERIFY(flight.last.end != FlightEnd::StartedInside && flight.last.age <= 3 + 1e-9);
            const auto energy = [&](const FlightSample &sample) {
                return sample.speed * sample.speed / 2 + 980 * settings.gravityScale * sample.position.z();
            };
            for (const FlightSample &sample : flight.path) {
                const Vector &at = sample.position;
                QVERIFY2(at.cwiseAbs().maxCoeff() <= 300 - settings.radius + 1e-3
                             && at.z() + 300 >= (at.x() - 100) / 2 - 1e-3,
                         qPrintable(QString::number(i)));
                QVERIFY2(settings.rules == BounceRules::Engine
                             || energy(sample) <= energy(flight.path[0]) * (1 + 1e-9) + 5,
                         qPrintable(QString::number(i)));
            }
            for (const ProjectileHit &hit : flight.hits)
                QVERIFY(hit.velocityAfter.norm() <= hit.velocityBefore.norm() * (1 + 1e-12));
        }
    }

    void aFlightThatGainsEnergyStillEnds()
    {
        const Flight flight =
            flyIn(corridor(), {.radius = 19, .bounciness = 2, .gravityScale = 0}, {{0, 0, 0}, {1000, 0, 0}, 60});
        QCOMPARE(flight.last.end, FlightEnd::MaxBounces);
        QCOMPARE(flight.last.bounces, bounceCeiling);
    }
};

REGISTER_TEST(BounceTest)

} // namespace dryfire

#include "BounceTest.moc"
