#include "core/analysis/balance/BalanceVerdicts.h"
#include "core/analysis/spray/FigureHits.h"
#include "core/model/AssetEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <tbb/global_control.h>

namespace dryfire {

class BalanceTest : public QObject
{
    Q_OBJECT

    static Project workedWeapon(const QString &more = {})
    {
        return test::curveWeaponProject("pitch_scale=0.5 spread=heat spread_angle=Bloom cooling=Four falloff=Falloff "
                                        + more);
    }

    static std::vector<RangeResult> rangesOf(const Project &project, const BalanceOptions &options)
    {
        return balanceWeapons(project, {{test::firstWeapon(project).id}}, options).value().front().ranges;
    }

    static constexpr PlayerSkill idle{.learnt = 0, .gain = 0, .motorNoise = 0, .aimNoise = 0};

private slots:
    void aPlayerWithoutNoiseSettles()
    {
        std::vector<Rotator> holes(40);
        for (std::size_t shot = 0; shot < holes.size(); ++shot)
            holes[shot].pitch = double(shot);
        HandNoise noise(5);
        SimulatedPlayer({.delay = 0.2, .learnt = 0.6, .gain = 0.5, .motorNoise = 0, .aimNoise = 0}, steadyFire(40, 600),
                        holes)
            .pullAgainst(holes, noise);
        for (std::size_t shot = 0; const double expected : {0.0, 0.4, 0.8, 1.2, 1.4, 1.5, 1.55})
            VERIFY_NEAR(holes[shot++].pitch, expected, 1e-9);
        VERIFY_NEAR(holes.back().pitch, 1.6, 1e-6);
    }

    void workedResultsOverDistance()
    {
        // Each cell holds the hit rate, the share killed and the median, which is -1 for none.
        using Cell = std::array<double, 3>;
        const std::array<std::array<Cell, 3>, 3> expected{{{{{0.89, 1, 0.3}, {0.10, 0.24, -1}, {0.04, 0, -1}}},
                                                           {{{0.99, 1, 0.3}, {0.40, 0.98, 1}, {0.14, 0.14, -1}}},
                                                           {{{1, 1, 0.3}, {0.72, 1, 0.6}, {0.34, 0.79, 2.1}}}}};
        for (std::size_t player = 0; player < expected.size(); ++player) {
            const std::vector<RangeResult> ranges = rangesOf(workedWeapon(),
                                                             {.distances = {1000, 3000, 5000},
                                                              .skill = playerPresets()[player].skill,
                                                              .stance = Stance(),
                                                              .runs = 20'000});
            for (std::size_t range = 0; range < ranges.size(); ++range) {
                VERIFY_NEAR(ranges[range].hitRate, expected[player][range][0], 0.02);
                VERIFY_NEAR(ranges[range].killed, expected[player][range][1], 0.02);
                VERIFY_NEAR(ranges[range].medianTime.value_or(-1), expected[player][range][2], 0.1001);
                VERIFY_NEAR(ranges[range].idealTime.value_or(-1), 0.3 + 0.2 * double(range), 1e-9);
            }
        }
    }

    void randomnessEqualsFiringEachMagazine()
    {
        constexpr int runs = 50;
        const Project project =
            test::withSettings(test::weaponProject(), "random_pitch=0.4 random_yaw=0.6 damage=0.01 aiming_recoil=0.2");
        Weapon weapon = test::firstWeapon(project);
        int hits = 0;
        for (weapon.seed = 0; weapon.seed < runs; ++weapon.seed) {
            for (const Rotator &hole :
                 fireWeapon(
                     project, weapon,
                     {.dueTimes = steadyFire(10, 600), .layers = {.randomness = true}, .stance = {.isAiming = true}})
                     .holes())
                hits += zoneAt(wallPoint(hole, 1500)) != HitZone::None ? 1 : 0;
        }
        QVERIFY(hits > 2 * runs && hits < 9 * runs);
        VERIFY_NEAR(rangesOf(project, {{1500}, idle, Stance{.isAiming = true}, {}, runs}).front().hitRate,
                    hits / (10.0 * runs), 1e-12);
    }

    void zonesMultiplyTheDamage()
    {
        // At 10 m, 2.2 degrees up is the head, and 3.5 degrees down and 0.6 to the right is a leg.
        Project project = test::curveWeaponProject("clock=shots damage=10");
        test::addFloatCurve(project, "One", {{0, 1}});
        project = test::withSettings(project, "pitch_curve=One yaw_curve=Four yaw_scale=0");
        VERIFY_NEAR(
            rangesOf(test::withSettings(project, "pitch_scale=2.2"), {{1000}, idle}).front().medianTime.value_or(0),
            0.5, 1e-9);
        VERIFY_NEAR(rangesOf(test::withSettings(project, "pitch_scale=-3.5 yaw_scale=0.15"), {{1000}, idle})
                        .front()
                        .medianTime.value_or(0),
                    1.2, 1e-9);
        const RangeResult beyond = rangesOf(test::withSettings(project, "max_range=999"), {{1000}, idle}).front();
        QVERIFY(!beyond.idealTime && !beyond.medianTime && beyond.killed == 0);
    }

    void burstsPauseBetweenThem()
    {
        const Project project = test::curveWeaponProject("model=none burst_shots=3 burst_pause=0.4");
        VERIFY_NEAR(rangesOf(project, {{1000}, idle}).front().idealTime.value_or(0), 0.6, 1e-9);
        VERIFY_NEAR(shotTimesOf(test::firstWeapon(project), 7).back(), 1.2, 1e-9);
    }

    void anyNumberOfThreadsGivesTheSameResults()
    {
        const Project project = workedWeapon("random_yaw=0.3 pellets=3");
        const std::vector<RangeResult> withAll = rangesOf(project, {evenDistances(5000, 5)});
        const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
        QVERIFY(rangesOf(project, {evenDistances(5000, 5)}) == withAll);
    }

    void verdictsNameWinnersLosersAndTapping()
    {
        Project project = test::curveWeaponProject("model=none falloff=Falloff");
        Weapon other = test::firstWeapon(project);
        const AssetId close = other.id;
        other.falloff = AssetId::None;
        other.name = "Far";
        other.fireRate = 450;
        const AssetId distant = project.add(other);
        other.name = "Slow";
        other.fireRate = 100;
        const AssetId slow = project.add(other);
        const auto results =
            balanceWeapons(project, {{close}, {distant}, {slow}, {distant, Tapping()}}, {evenDistances(4000, 4), idle});
        const std::vector<std::string> expected{
            "Weapon.Test wins from 10 to 20 m. At 10 m it takes 0.30 s and Far takes 0.40 s, because it fires faster.",
            "Far wins from 30 to 40 m. At 30 m it takes 0.40 s and Weapon.Test takes 0.50 s, because it needs 4 shots "
            "against 6.",
            "Tapping Far is nowhere better than spraying it.", "Slow wins nowhere."};
        QCOMPARE(balanceVerdicts(results.value()), expected);

        // At 40 m, the two that lose share a sentence.
        QCOMPARE(balanceVerdicts(balanceWeapons(project, {{close}, {distant}, {slow}}, {{4000}, idle}).value()).back(),
                 "Weapon.Test and Slow win nowhere.");

        // Each first shot is exact, and the second goes over the head at 30 m.
        project = test::curveWeaponProject("pitch_scale=3 reset_time=0.2 recovery=exponential recovery_speed=200");
        const AssetId id = test::firstWeapon(project).id;
        QCOMPARE(balanceVerdicts(balanceWeapons(project, {{id}, {id, Tapping{1, 0.3}}}, {{3000}, idle}).value()).back(),
                 "Tapping Weapon.Test beats spraying it at 30 m.");
    }

    void aLeadThatComesFromClickingIsNotPutDownToMisses()
    {
        // Both need four shots at 600 a minute, but five clicks a second take 0.6 s.
        Project project = workedWeapon("fire_rate=600 damage=25");
        Weapon pistol = test::firstWeapon(project);
        const AssetId rifle = pistol.id;
        pistol.name = "Pistol";
        pistol.fireMode = FireMode::Semi;
        PlayerSkill slow = idle;
        slow.clickRate = 5;
        QCOMPARE(
            balanceVerdicts(balanceWeapons(project, {{rifle}, {project.add(pistol)}}, {{500}, slow}).value()).front(),
            "Weapon.Test wins at 5 m. At 5 m it takes 0.30 s and Pistol takes 0.60 s, because the other fires only "
            "as fast as it is clicked.");
    }

    void tooMuchWorkIsRefused()
    {
        const Project project = workedWeapon("magazine=10000 pellets=1000");
        VERIFY_CONTAINS(test::messageOf(balanceWeapons(project, {{test::firstWeapon(project).id}}, {{1000}})),
                        "too many pellets");
    }
};

REGISTER_TEST(BalanceTest)

} // namespace dryfire

#include "BalanceTest.moc"
