#include "core/analysis/spray/Solver.h"

#include "core/analysis/spray/BoundedKeys.h"
#include "core/editing/HoleEdits.h"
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

private slots:
    void aMovedHoleIsMetInEitherModel()
    {
        for (Project project : {test::weaponProject(), test::weaponProject(20, 8), test::recoveringWeaponProject()}) {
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
};

REGISTER_TEST(SolverTest)

} // namespace dryfire

#include "SolverTest.moc"
