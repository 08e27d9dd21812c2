#include "core/analysis/checks/Checks.h"
#include "core/analysis/checks/RecoilWarnings.h"
#include "core/analysis/spray/CurveReadings.h"
#include "core/analysis/spray/HoleKeys.h"
#include "core/analysis/spray/RangeSession.h"
#include "core/analysis/spray/Scatter.h"
#include "core/analysis/spray/Solver.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <iterator>

namespace dryfire {

class CurveRecoilTest : public QObject
{
    Q_OBJECT

    static std::vector<Rotator> holesOf(const Project &project)
    {
        return fireMagazine(project, test::firstWeapon(project)).holes();
    }

    static void verifyPitches(const Spray &spray, const std::vector<double> &expected)
    {
        for (std::size_t shot = 0; shot < expected.size(); ++shot)
            VERIFY_NEAR(spray.shots[shot].aim.pitch, expected[shot], 1e-4);
    }

    static void addSolvableReadings()
    {
        QTest::addColumn<QString>("settings");
        for (const char *settings :
             {"clock=shots x_start=0.1 x_step=0.1", "clock=shots x_step=0.1 rise=0.2",
              "clock=shots pitch_reading=step x_step=0.1 pitch_scale=-2.5", "clock=burst_seconds",
              "pitch_reading=step yaw_reading=step pitch_scale=0.1 rise=0.15",
              "pitch_reading=per_frame yaw_reading=per_frame pitch_scale=0.02 fire_rate=700",
              "clock=shots x_step=0.1 burst_shots=3 burst_pause=0.3", "burst_shots=3 burst_pause=0.3"})
            QTest::newRow(settings) << settings;
    }

private slots:
    void repeatingTheLastStepGoesPastKeysThatOnlyHold()
    {
        Project project = test::curveWeaponProject("clock=shots x_start=1 x_step=1 magazine=6");
        project.update<CurveAsset>(test::firstWeapon(project).pitchCurve, [](CurveAsset &line) {
            line.curve.channels[0] = test::linearCurve({{0, 0}, {1, 1}, {2, 3}, {3, 3}});
        });
        const std::vector<Issue> issues = checkRecoil(project);
        const auto held = std::ranges::find(issues, IssueCode::PositionHeld, &Issue::code);
        QVERIFY(held != issues.end() && held->fix);
        held->fix.value_or(QuickFix()).apply(project);
        verifyPitches(fireMagazine(project, test::firstWeapon(project)), {0, 1, 3, 5, 7, 9});
    }

    void workedValues_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<std::vector<double>>("plain");
        QTest::addColumn<std::vector<double>>("fastFire");
        QTest::addColumn<std::vector<double>>("fastFrames");
        using Pitches = std::vector<double>;
        const auto add = [](const char *settings, const Pitches &plain, const Pitches &fastFire,
                            const Pitches &fastFrames = {}) {
            QTest::newRow(settings) << settings << plain << fastFire << (fastFrames.empty() ? plain : fastFrames);
        };
        add("clock=shots x_start=0.1 x_step=0.1", {0, 1, 2, 3}, {0, 1, 2, 3});
        add("clock=shots x_start=0.1 x_step=0.1 rise=0.2", {0, 0.75, 1.5, 2.25}, {0, 0.4375, 0.875, 1.3125});
        add("clock=shots pitch_reading=step x_step=0.1", {0, 0, 1, 3}, {0, 0, 1, 3});
        add("clock=burst_seconds", {0, 1, 2, 3}, {0, 0.5, 1, 1.5});
        add("clock=shot_seconds", {0, 1, 2, 3}, {0, 0.5, 1, 1.5});
        add("pitch_reading=step", {0, 0, 1, 3}, {0, 0, 0.5, 1.5});
        add("pitch_reading=per_frame", {0, 3.5, 13, 28.5}, {0, 1, 3.5, 7.5}, {0, 6.5, 25, 55.5});
        add("pitch_reading=per_frame clock=shot_seconds", {0, 3.5, 7, 10.5}, {0, 1, 2, 3}, {0, 6.5, 13, 19.5});
        add("curve_length=0.15", {0, 1, 1.5, 1.5}, {0, 0.5, 1, 1.5});
    }

    void workedValues()
    {
        QFETCH(QString, settings);
        QFETCH(std::vector<double>, plain);
        QFETCH(std::vector<double>, fastFire);
        QFETCH(std::vector<double>, fastFrames);
        const Project project = test::curveWeaponProject(settings);
        const Weapon &weapon = test::firstWeapon(project);
        verifyPitches(fireMagazine(project, weapon), plain);
        verifyPitches(fireWeapon(project, weapon, {steadyFire(4, 600), 60}), plain);
        verifyPitches(fireWeapon(project, weapon, {steadyFire(4, 1200), 60}), fastFire);
        verifyPitches(fireWeapon(project, weapon, {steadyFire(4, 600), 120}), fastFrames);
        VERIFY_NEAR(fireMagazine(project, weapon).aimAt(0.3).pitch, plain[3], 1e-4);
    }

    void theNextBurstAddsToWhatIsLeft()
    {
        const QString settings = "clock=shots x_start=0.1 x_step=0.1 reset_time=0.15 ";
        const FiringPlan plan{{0, 0.1, 0.35, 0.45}};
        Project project = test::curveWeaponProject(settings + "recovery=exponential");
        verifyPitches(fireWeapon(project, test::firstWeapon(project), plan), {0, 1, 0.7358, 1.7358});
        test::addFloatCurve(project, "Back", {{0, 0}, {0.4, 1}});
        project = test::withSettings(project, "recovery=curve recovery_curve=Back");
        verifyPitches(fireWeapon(project, test::firstWeapon(project), plan), {0, 1, 1.5, 2.5});
    }

    void aimingScalesTheRecoil()
    {
        const Project project = test::curveWeaponProject("aiming_recoil=0.5");
        verifyPitches(fireWeapon(project, test::firstWeapon(project),
                                 {.dueTimes = steadyFire(3, 600), .stance = {.isAiming = true}}),
                      {0, 0.5, 1});
    }

    void solvingMeetsEveryHole_data() { addSolvableReadings(); }

    void solvingMeetsEveryHole()
    {
        QFETCH(QString, settings);
        Project project = test::curveWeaponProject(settings);
        std::vector<Rotator> targets(12);
        for (std::size_t shot = 0; shot < targets.size(); ++shot)
            targets[shot] = {std::sqrt(double(shot)), std::sin(double(shot))};
        const SolveReport report =
            editHoles(project, test::firstWeapon(project).id, [&](std::vector<Rotator> &holes) { holes = targets; });
        QCOMPARE(report.advice, "");
        VERIFY_NEAR(test::worstGap(holesOf(project), targets), 0, 1e-4);
        QCOMPARE(keysOfHole(fireMagazine(project, test::firstWeapon(project)), test::firstWeapon(project).pitchCurve, 5)
                     .size(),
                 1U);
    }

    void theRangeFiresTheWall_data() { addSolvableReadings(); }

    void theRangeFiresTheWall()
    {
        QFETCH(QString, settings);
        const Project project = test::curveWeaponProject(settings + " magazine=6");
        RangeSession session;
        session.setTrigger(true);
        for (int frame = 0; frame < 120; ++frame)
            session.tick(project, test::firstWeapon(project), {}, 1.0 / 60);
        std::vector<Rotator> holes;
        std::ranges::transform(session.holes(), std::back_inserter(holes), &RangeHole::aim);
        VERIFY_NEAR(test::worstGap(holes, holesOf(project)), 0, 1e-4);
    }

    void theCloudEqualsFiringEachSeed()
    {
        const Project project =
            test::curveWeaponProject("clock=shots x_step=0.1 rise=0.2 random_pitch=0.3 random_yaw=0.2 yaw_scale=2 "
                                     "burst_shots=4 burst_pause=0.6 recovery=exponential");
        Weapon weapon = test::firstWeapon(project);
        weapon.seed = 17;
        std::vector<Rotator> predicted = holesOf(project);
        const Scatter scatter = scatterOf(project, weapon);
        for (std::size_t shot = 0; shot < predicted.size(); ++shot)
            predicted[shot] = predicted[shot] + scatter.shots[shot].offsets[17];
        VERIFY_NEAR(test::worstGap(predicted,
                                   fireWeapon(project, weapon,
                                              {.dueTimes = shotTimesOf(weapon, 30), .layers = {.randomness = true}})
                                       .holes()),
                    0, 1e-9);
    }

    void solvingWritesOnlyTheChannelThatMoved()
    {
        Project project = test::curveWeaponProject();
        CurveAsset shared;
        shared.name = "Theirs";
        shared.curve = {{test::linearCurve({{0, 7}, {1, 8}}), test::linearCurve({{0, 0}, {5, 20}}),
                         test::linearCurve({{0, 0}, {5, -3}})}};
        const AssetId id = project.add(shared);
        project = test::withSettings(
            project, "pitch_curve=Theirs pitch_channel=y yaw_curve=Theirs yaw_channel=z pitch_scale=2 magazine=10");
        editHoles(project, test::firstWeapon(project).id, [](std::vector<Rotator> &holes) { holes[3].pitch = 5; });
        const VectorCurve &solved = *curveOf(project, id);
        QVERIFY(solved.channels[0] == shared.curve.channels[0] && solved.channels[2] == shared.curve.channels[2]);
        VERIFY_NEAR(solved.channels[1].evaluate(0.3), 2.5, 1e-6);
        VERIFY_NEAR(solved.channels[1].evaluate(4), 16, 1e-4);
    }

    void aShortCurveThatEndsHighIsGuessedToStopThere()
    {
        Project project;
        CurveAsset curve;
        curve.curveClass = CurveClass::CurveFloat;
        curve.curve.channels[0] = test::linearCurve({{0, 0.25}, {0.125, 0.25}});
        Weapon pistol;
        pistol.fireRate = 120;
        pistol.magazine = 8;
        const std::vector<PlausibleReading> readings =
            plausibleReadings(project, project.add(curve), AssetId::None, pistol);
        const auto stopping =
            std::ranges::find(readings, 0.125, [](const PlausibleReading &each) { return each.weapon.curves.length; });
        const auto endless = std::ranges::find(readings, "Per frame by shot seconds", &PlausibleReading::title);
        QVERIFY(stopping < endless);
    }

    void whatCannotBeSolvedSaysWhy()
    {
        for (const auto &[settings, advice] : {std::pair("clock=shot_seconds", "let X count shots"),
                                               {"clock=shots x_step=0", "Raise X per shot"},
                                               {"pitch_scale=0", "Change its scale"},
                                               {"yaw_curve=Line", "Give yaw a channel"},
                                               {"curve_length=0.2", "Raise that time"},
                                               {"model=none", "recoil model"}}) {
            Project project = test::curveWeaponProject(settings);
            const SolveReport report = editHoles(project, test::firstWeapon(project).id,
                                                 [](std::vector<Rotator> &holes) { holes[6].pitch += 1; });
            VERIFY_CONTAINS(report.advice.c_str(), advice);
        }
    }

    void aWeaponKeepsItsHolesThroughEveryModel()
    {
        Project project = test::weaponProject();
        const std::vector<Rotator> holes = holesOf(project);
        using enum RecoilModelId;
        for (const RecoilModelId model : {Curve, KickAndRecover, ControlShake, KickAndRecover, Curve, ControlShake}) {
            QCOMPARE(convertWeapon(project, test::firstWeapon(project).id, model).advice, "");
            QCOMPARE(test::firstWeapon(project).model, model);
            VERIFY_NEAR(test::worstGap(holesOf(project), holes), 0, solveTolerance);
        }
    }

    void choosingAModelThatHasNoCurvesYetConverts()
    {
        const Project before = test::weaponProject();
        Project after = test::withSettings(before, "model=curve");
        QVERIFY(keepHoles(before, after));
        VERIFY_NEAR(test::worstGap(holesOf(after), holesOf(before)), 0, 1e-5);
    }

    void checksNameTheFrameRatesAndTheHeldPosition()
    {
        const Project perFrame = test::curveWeaponProject("pitch_reading=per_frame magazine=2");
        // Three frames add 1/3, 2/3 and 1, and six add 3.5.
        VERIFY_CONTAINS(recoilWarnings(perFrame, test::firstWeapon(perFrame)).at(0).message.c_str(),
                        "2.00° up and 0.00° right at 30 frames a second, 3.50° up");
        const Project unreadable = test::curveWeaponProject("pitch_reading=step clock=shot_seconds");
        QCOMPARE(checkRecoil(unreadable).at(0).code, IssueCode::UnreadableCurve);

        Project held = test::curveWeaponProject();
        held.update<CurveAsset>(test::firstWeapon(held).pitchCurve,
                                [](CurveAsset &line) { line.curve.channels[0].after = Extrapolation::Constant; });
        const Issue note = checkRecoil(held).at(0);
        VERIFY_CONTAINS(note.message.c_str(), "ends at shot 11 of 30");
        QVERIFY(note.fix);
        note.fix->apply(held);
        VERIFY_NEAR(holesOf(held).back().pitch, 29, 1e-4);
    }
};

REGISTER_TEST(CurveRecoilTest)

} // namespace dryfire

#include "CurveRecoilTest.moc"
