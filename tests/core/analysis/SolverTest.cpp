#include "core/analysis/spray/Solver.h"

#include "core/analysis/spray/BoundedKeys.h"
#include "core/analysis/spray/FigureHits.h"
#include "core/analysis/spray/HoleEdits.h"
#include "core/analysis/spray/RangeSession.h"
#include "core/analysis/spray/TriggerSteps.h"
#include "core/mechanics/Random.h"
#include "core/model/AssetEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class SolverTest : public QObject
{
    Q_OBJECT

    static const Weapon &weaponOf(const Project &project) { return *project.findNamed<Weapon>("Weapon.Test"); }

    static std::vector<Rotator> holesOf(const Project &project)
    {
        return fireMagazine(project, weaponOf(project)).holes();
    }

    static Project changed(Project project, const std::function<void(Weapon &)> &change)
    {
        project.update<Weapon>(weaponOf(project).id, change);
        return project;
    }

    static Project recovering()
    {
        Project project = changed(test::weaponProject(), [](Weapon &weapon) {
            weapon.model = RecoilModelId::KickAndRecover;
            weapon.recoil.kickDuration = 0.03;
            weapon.recovery = {0.02, 10, 4};
        });
        project.update<CurveAsset>(weaponOf(project).kick, [](CurveAsset &kick) {
            kick.curve.channels.fill(test::linearCurve({{0, 0}, {1, 1}}));
        });
        return project;
    }

private slots:
    void aKickRisesHoldsAndRecovers()
    {
        const VectorCurve rise{{test::linearCurve({{0, 0}, {1, 1}})}};
        KickRecovery recovery;
        recovery.start({&rise, 0.1, {2, 0, 0}}, {0.05, 10, 10});
        for (const auto &[seconds, expected] : {std::pair(0.05, 1.0), {0.1, 2}, {0.1, 0.7358}}) {
            recovery.advance(seconds);
            VERIFY_NEAR(recovery.offset().pitch, expected, 1e-4);
        }
    }

    void aPullCountsAsRecovery()
    {
        const VectorCurve rise{{test::linearCurve({{0, 0}, {1, 1}})}};
        for (const bool counts : {true, false}) {
            KickRecovery recovery;
            recovery.start({&rise, 0.1, {3, 0, 0}}, {0.05, 10, 10, counts});
            double aim = recovery.advance(0.12).pitch - 3;
            recovery.notePull({-3, 0, 0});
            aim += recovery.advance(10).pitch;
            VERIFY_NEAR(aim, counts ? 0 : -3, 1e-9);
        }
    }

    void recoveryIsTheSameAtAnyFrameRate()
    {
        const Project project = recovering();
        const auto aimsWith = [&](int frameRate, bool hitches) {
            AimDisturbance aim;
            RecoilState state;
            std::vector<Rotator> aims;
            Rotator total;
            for (const double pause : {0.1, 0.1, 0.6, 0.1, 0.2}) {
                aim.start(state.fire(recoilDataOf(project, weaponOf(project)), 0));
                const int frames = hitches && pause > 0.5 ? 1 : int(std::lround(pause * frameRate));
                for (int frame = 0; frame < frames; ++frame)
                    total = total + aim.advance(pause / frames);
                aims.push_back(total);
            }
            return aims;
        };
        VERIFY_NEAR(aimsWith(30, false)[0].pitch, 0.4 * std::exp(-0.5), 1e-6);
        for (const int frameRate : {60, 240})
            VERIFY_NEAR(test::worstGap(aimsWith(30, false), aimsWith(frameRate, false)), 0, 1e-9);
        VERIFY_NEAR(test::worstGap(aimsWith(30, false), aimsWith(60, true)), 0, 1e-9);
    }

    void randomnessIsSeededAndItsOutlinesHoldTheirShare()
    {
        // The first output of SplitMix64 from state 0.
        QCOMPARE(randomSigned(0, 0), double(0xe220a8397b1dcdafU >> 11U) * 0x1p-52 - 1);
        const Project project = changed(test::weaponProject(), [](Weapon &weapon) { weapon.random = {0.2, 0.4}; });
        const Rotator radii = scatterOf(project, weaponOf(project)).shots.at(6).half;
        int inside = 0;
        for (int seed = 0; seed < Scatter::seeds; ++seed) {
            Weapon weapon = weaponOf(project);
            weapon.seed = seed;
            const Rotator off =
                fireWeapon(project, weapon, {.dueTimes = steadyFire(7, 600), .layers = {.randomness = true}})
                    .shots[6]
                    .aim
                - holesOf(project)[6];
            inside += int(std::hypot(off.pitch / radii.pitch, off.yaw / radii.yaw) <= 1 + 1e-6);
        }
        QCOMPARE(inside, Scatter::seeds / 2);
    }

    void aMovedHoleIsMetInEitherModel()
    {
        for (Project project : {test::weaponProject(), test::weaponProject(20, 8), recovering()}) {
            std::vector<Rotator> wanted = holesOf(project);
            const std::vector<Rotator> before = wanted;
            wanted[4] = wanted[4] + Rotator{0.3, -0.2};
            const SolveReport report =
                editHoles(project, weaponOf(project).id, [&](std::vector<Rotator> &holes) { holes = wanted; });
            VERIFY_NEAR(test::worstGap(holesOf(project), wanted), 0, 1e-5);
            QVERIFY(report.advice.empty());
            VERIFY_NEAR(holesOf(project).back().roll, before.back().roll, 1e-6);
        }
    }

    void aSharedPatternIsLeftAlone()
    {
        Project project = test::weaponProject();
        const AssetId twin = duplicateAsset(project, weaponOf(project).id);
        const std::vector<Rotator> before = holesOf(project);
        QCOMPARE(editHoles(project, twin, [](std::vector<Rotator> &holes) { eraseHoles(holes, {2, 3}); }).notes.size(),
                 1U);
        QCOMPARE(project.find<Weapon>(twin)->magazine, 8);
        QCOMPARE(test::worstGap(holesOf(project), before), 0.0);
    }

    void boundedKeysBeatBruteForce()
    {
        const KeyProblem problem{{{0, 0, 0.1}, {1, 0, -1}, {1, 1, 0.1}}, {1, 1}, 2, 2};
        const auto squaredMiss = [](double a, double b) {
            return std::pow(0.1 * a - 1, 2) + std::pow(0.1 * b - a - 1, 2);
        };
        const std::vector<float> keys = solveKeys(problem);
        QVERIFY(std::abs(keys[0]) <= 2 && std::abs(keys[1]) <= 2);
        for (int a = -100; a <= 100; ++a) {
            for (int b = -100; b <= 100; ++b)
                QVERIFY(squaredMiss(keys[0], keys[1]) <= squaredMiss(a / 50.0, b / 50.0) + 1e-6);
        }
    }

    void anImpossibleSprayIsExplainedAndNotSolved()
    {
        Project project = changed(test::weaponProject(), [](Weapon &weapon) { weapon.fireRate = 100; });
        const VectorCurve before = *curveOf(project, weaponOf(project).pattern);
        const SolveReport report = solveForReference(project, weaponOf(project).id, {{0, 1, 2}, {0, 0, 0}});
        VERIFY_CONTAINS(report.advice.c_str(), "kick_duration");
        VERIFY_CONTAINS(report.advice.c_str(), "reset_time");
        QCOMPARE(report.worstMiss(), 2.0);
        QVERIFY(*curveOf(project, weaponOf(project).pattern) == before);
    }

    void aStrokeSpacesHolesEvenly()
    {
        std::vector<Rotator> holes(6);
        spreadHoles(holes, 0, 4, {{2, 0}, {2, -2}}, LaterHoles::Follow);
        QCOMPARE(test::worstGap(holes, {{0, 0}, {1, 0}, {2, 0}, {2, -1}, {2, -2}, {2, -2}}), 0.0);
        QCOMPARE(insertHole(holes, {1.5, 0.1}), 2U);
    }

    void scriptsPauseSwapAndHit()
    {
        Project project = test::weaponProject();
        TriggerScript script;
        script.otherWeapon = duplicateAsset(project, weaponOf(project).id);
        script.punch = createAsset(project, AssetKind::AimPunch);
        script.steps = "fire 2, Swap, fire 1, swap, fire 1, wait 0.6 s, fire 1, hit at 0.05";
        const Result<FiringPlan> plan = planScript(project, script, weaponOf(project));
        VERIFY_OK(plan);
        const Spray spray = fireWeapon(project, weaponOf(project), *plan);
        VERIFY_NEAR(spray.shots.at(4).time, 0.9, 1e-9);
        QCOMPARE(spray.shots[2].kick.index, 0);
        QCOMPARE(spray.shots[3].kick.index, 2);
        QVERIFY(!spray.shots[2].restarts && spray.shots[4].restarts);
        QVERIFY(spray.shots[1].aim.pitch > holesOf(project)[1].pitch + 0.1);
        script.steps = "fire 2, reload";
        VERIFY_CONTAINS(test::messageOf(planScript(project, script, weaponOf(project))), "step 2 \"reload\"");
    }

    void theRangeFiresWhatTheWallShows()
    {
        const Project project = test::weaponProject();
        RangeSession session;
        session.setTrigger(true);
        for (int frame = 0; frame < 120; ++frame)
            session.tick(project, weaponOf(project), {}, 1.0 / 60);
        std::vector<Rotator> holes;
        std::ranges::transform(session.holes(), std::back_inserter(holes), &RangeHole::aim);
        VERIFY_NEAR(test::worstGap(holes, holesOf(project)), 0, 1e-6);
        QCOMPARE(session.aim().roll, 0.0);
    }

    void theFigureHasAHeadAndABody()
    {
        QCOMPARE(zoneAt({0, 38}), HitZone::Head);
        QCOMPARE(zoneAt({-22, 10}), HitZone::Body);
        QCOMPARE(zoneAt({0, -100}), HitZone::None);
        QCOMPARE(countHits({{0, 0}, {1, 0}, {3, 0}}, {}, 2000).head, 1.0);
    }
};

REGISTER_TEST(SolverTest)

} // namespace dryfire

#include "SolverTest.moc"
