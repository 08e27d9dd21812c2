#include "core/analysis/spray/Solver.h"
#include "core/editing/HoleEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class CalmSolverTest : public QObject
{
    Q_OBJECT

    static std::vector<Rotator> holesOf(const Project &project)
    {
        return fireMagazine(project, test::firstWeapon(project)).holes();
    }

    static SolveReport drag(Project &project, std::size_t hole, LaterHoles later, const Rotator &by)
    {
        return editHoles(project, test::firstWeapon(project).id, [&](std::vector<Rotator> &holes) {
            moveHoles(holes, {hole}, later, [&](const Rotator &at) { return at + by; });
        });
    }

private slots:
    void aKickThatChangesSignMovesCalmly()
    {
        Project project = test::weaponProject(30, 30);
        project.update<CurveAsset>(test::firstWeapon(project).kick, [](CurveAsset &kick) {
            kick.curve.channels[1] = test::linearCurve({{0, 0}, {0.2, 0.5}, {0.4, -1}, {0.6, 0.3}, {1, 0}});
        });
        const Project before = project;
        const SolveReport report = drag(project, 1, LaterHoles::Follow, {0, 0.5});
        VERIFY_NEAR(holesOf(project)[1].yaw - holesOf(before)[1].yaw, 0.5, 1e-4);
        const auto yawKey = [](const Project &of, int shot) {
            return curveOf(of, test::firstWeapon(of).pattern)->channels[1].evaluate(shot);
        };
        for (int shot = 0; shot < 30; ++shot)
            QVERIFY(std::abs(yawKey(project, shot) - yawKey(before, shot)) < 1);
        for (const double time : {3.0, 3.1, 3.2, 3.3})
            QVERIFY(std::abs(fireMagazine(project, test::firstWeapon(project)).aimAt(time).yaw
                             - fireMagazine(before, test::firstWeapon(before)).aimAt(time).yaw)
                    < 1);
        VERIFY_CONTAINS(report.advice.c_str(), "calm keys");
    }

    void aLongCurveGetsOnlyTheKeysOfAMagazine()
    {
        Project project = test::curveWeaponProject();
        const AssetId curve = test::addFloatCurve(project, "Long", {{0, 0}, {1, 4}, {50, 9}, {200, 12}});
        project = test::withSettings(project, "pitch_curve=Long");
        const Project before = project;
        drag(project, 5, LaterHoles::Stay, {0.3, 0});
        std::vector<Rotator> wanted = holesOf(before);
        wanted[5].pitch += 0.3;
        VERIFY_NEAR(test::worstGap(holesOf(project), wanted), 0, 1e-4);
        QVERIFY(curveOf(project, curve)->keyCount() <= 30 + 4);
        for (const double time : {3.2, 20.0, 50.0, 120.0, 200.0})
            VERIFY_NEAR(curveOf(project, curve)->channels[0].evaluate(time),
                        curveOf(before, curve)->channels[0].evaluate(time), 1e-4);
    }

    void aBurstsHoleMovesWithItsFellows()
    {
        const QString bursts = "burst_shots=3 burst_pause=0.6 reset_time=0.3 magazine=9";
        for (const Project &before : {test::withSettings(test::weaponProject(), bursts),
                                      test::curveWeaponProject(bursts + " recovery=exponential recovery_speed=3")}) {
            Project project = before;
            const SolveReport report = drag(project, 4, LaterHoles::Follow, {0.4, 0});
            VERIFY_NEAR(holesOf(project)[4].pitch - holesOf(before)[4].pitch, 0.4, 1e-3);
            QVERIFY(holesOf(project)[1].pitch - holesOf(before)[1].pitch > 0.2 && report.advice.empty());
            QCOMPARE(test::firstWeapon(project).magazine, 9);
            QCOMPARE(test::firstWeapon(project).burstShots, 3);
        }
    }
};

REGISTER_TEST(CalmSolverTest)

} // namespace dryfire

#include "CalmSolverTest.moc"
