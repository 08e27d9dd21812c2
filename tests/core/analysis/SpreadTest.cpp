#include "core/analysis/spray/RangeSession.h"
#include "core/analysis/spray/Spray.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class SpreadTest : public QObject
{
    Q_OBJECT

    static void verifyAngles(const QString &settings, const Stance &stance, const std::vector<double> &expected)
    {
        const Project project = test::curveWeaponProject(settings);
        const Spray spray = fireWeapon(project, test::firstWeapon(project),
                                       {.dueTimes = steadyFire(int(expected.size()), 600), .stance = stance});
        for (std::size_t shot = 0; shot < expected.size(); ++shot)
            VERIFY_NEAR(spray.shots[shot].spread, expected[shot], 1e-6);
    }

private slots:
    void heatFollowsTheWorkedValues()
    {
        const QString heat = "spread=heat spread_angle=Bloom cooling=Four spread_aiming=0.5 spread_crouching=0.2 ";
        verifyAngles(heat, {}, {1, 1.12, 1.24, 1.36});
        verifyAngles(heat + "cooling_delay=0.05", {}, {1, 1.16, 1.32});
        verifyAngles(heat, {.isAiming = true, .isCrouching = true}, {0.1, 0.112});
        verifyAngles(heat + "first_shot_accuracy=on", {.isAiming = true, .isStill = true}, {0, 0.56});
        verifyAngles(heat + "first_shot_accuracy=on", {.isAiming = true}, {0.5, 0.56});
    }

    void stancesAddUpAsInTheSampleGame()
    {
        verifyAngles("spread=stance stance_max_shots=2", {.isStill = true}, {4, 4.4, 4.8, 4.8});
        verifyAngles("spread=stance", {}, {6, 6.4});
        verifyAngles("spread=stance", {.isCrouching = true}, {2, 2.4});
        verifyAngles("spread=stance", {.isAirborne = true}, {8, 8});
        verifyAngles("spread=stance", {.isAiming = true, .isAirborne = true}, {0, 0});
        verifyAngles("spread=stance reset_time=0.05", {.isStill = true}, {4, 4});
    }

    void pelletsCrowdByTheExponent()
    {
        constexpr int draws = 40'000;
        for (const auto &[exponent, share] : {std::pair(0.5, 0.25), {0.8, 0.4204}, {1.0, 0.5}}) {
            int within = 0;
            for (int draw = 0; draw < draws; ++draw) {
                const Rotator offset = pelletOffset({.exponent = exponent}, 4, {3, std::uint64_t(draw / 8), draw % 8});
                QVERIFY(std::hypot(offset.pitch, offset.yaw) <= 2);
                within += std::hypot(offset.pitch, offset.yaw) < 1 ? 1 : 0;
            }
            VERIFY_NEAR(double(within) / draws, share, 0.01);
        }
    }

    void aBoxIsFilledEvenly()
    {
        constexpr int draws = 20'000;
        int inCorner = 0;
        for (int draw = 0; draw < draws; ++draw) {
            const Rotator offset = pelletOffset({.shape = SpreadShape::Box, .aspect = 2}, 4, {1, std::uint64_t(draw)});
            QVERIFY(std::abs(offset.pitch) <= 2 && std::abs(offset.yaw) <= 4);
            inCorner += offset.pitch > 1 && offset.yaw > 2 ? 1 : 0;
        }
        VERIFY_NEAR(double(inCorner) / draws, 1.0 / 16, 0.006);
    }

    void theRangeScoresHitsAndTheTimeToKill()
    {
        const Project project =
            test::curveWeaponProject("model=none falloff=Falloff pellets=2 damage=12.5 magazine=10");
        RangeSession session;
        session.setTargets({1000, 3000, 5000});
        session.setTrigger(true);
        for (int frame = 0; frame < 90; ++frame)
            session.tick(project, test::firstWeapon(project), {}, 1.0 / 60);
        QCOMPARE(session.holes().size(), 20U);
        QCOMPARE(session.targets()[1].hits, 12);
        VERIFY_NEAR(session.targets()[1].timeToKill.value_or(0), 0.5, 1e-6);
        QCOMPARE(session.targets()[0].pellets, 0);

        session.setTrigger(false);
        session.look({0, -RangeTargets::laneWidth});
        session.setTrigger(true);
        for (int frame = 0; frame < 90; ++frame)
            session.tick(project, test::firstWeapon(project), {}, 1.0 / 60);
        VERIFY_NEAR(session.targets()[0].timeToKill.value_or(0), 0.3, 1e-6);
    }
};

REGISTER_TEST(SpreadTest)

} // namespace dryfire

#include "SpreadTest.moc"
