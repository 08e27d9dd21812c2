#include "core/analysis/checks/RecoilWarnings.h"
#include "core/analysis/spray/HoleKeys.h"
#include "core/analysis/spray/WallProjection.h"
#include "core/sync/import/Import.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class SprayTest : public QObject
{
    Q_OBJECT

    static Spray fireTestWeapon(const FiringPlan &plan)
    {
        const Project project = test::weaponProject();
        return fireWeapon(project, *project.all<Weapon>().front(), plan);
    }

    static Spray fireRealRifle(const FiringPlan &plan)
    {
        Project project;
        importInto(project, scanForImport({test::sample("game/Content")}).value());
        return fireWeapon(project, *project.findNamed<Weapon>("Weapon.Rifle.ACR"), plan);
    }

private slots:
    void aimIsTheSumOfEarlierKicks()
    {
        const Spray spray = fireTestWeapon({steadyFire(12, 600)});
        const std::array played{0, 1, 2, 3, 4, 5, 2, 3, 2, 3, 2, 3};
        const std::array kickAfterShots{0.0, 1.0, 0.75, 0.5, 0.25};
        for (std::size_t shot = 0; shot < played.size(); ++shot) {
            double pitch = 0;
            for (std::size_t ago = 1; ago <= std::min<std::size_t>(shot, 4); ++ago)
                pitch += 2.5 * (0.4 + 0.1 * played[shot - ago]) * kickAfterShots[ago];
            VERIFY_NEAR(spray.shots[shot].aim.pitch, pitch, 1e-5);
            VERIFY_NEAR(spray.aimAt(spray.shots[shot].time).pitch, pitch, 1e-5);
            QCOMPARE(spray.shots[shot].kick.step.isLooped, shot >= 6);
        }
        QVERIFY(spray.aimAt(spray.endTime()) == Rotator{});
    }

    void shotsWaitForAFrameAndCarryTheRemainder()
    {
        const Spray spray = fireTestWeapon({steadyFire(5, 900), 40});
        const std::array frames{0, 3, 6, 8, 11};
        for (std::size_t shot = 0; shot < frames.size(); ++shot)
            VERIFY_NEAR(spray.shots[shot].time, frames[shot] / 40.0, 1e-12);
        VERIFY_NEAR(spray.shots[1].aim.pitch, 2.5 * 0.4 * 0.75, 1e-6);
    }

    void theRealRifleGivesTheWorkedValues()
    {
        REQUIRE_SAMPLES();
        using Expected = std::map<std::size_t, Rotator>;
        const Expected at600{{1, {0, 0}},
                             {2, {1.1875, -0.4208}},
                             {5, {3.6012, -1.1623}},
                             {30, {8.6775, -0.0533}},
                             {45, {6.2129, 1.1945}}};
        const Expected at900{
            {2, {1.1207, -0.3965}}, {5, {4.3827, -1.3874}}, {30, {13.5441, -0.2307}}, {45, {10.5772, 1.6402}}};
        const std::vector<std::pair<FiringPlan, Expected>> cases{
            {{steadyFire(45, 600)}, at600},     {{steadyFire(45, 600), 30}, at600},
            {{steadyFire(45, 600), 60}, at600}, {{steadyFire(45, 600), 120}, at600},
            {{steadyFire(45, 900)}, at900},     {{{0, 0.1, 0.2, 0.45, 0.55}}, {{5, {1.9444, -0.4985}}}}};
        for (const auto &[plan, expected] : cases) {
            const Spray spray = fireRealRifle(plan);
            for (const auto &[shot, aim] : expected) {
                VERIFY_NEAR(spray.shots[shot - 1].aim.pitch, aim.pitch, 6e-5);
                VERIFY_NEAR(spray.shots[shot - 1].aim.yaw, aim.yaw, 6e-5);
            }
        }
    }

    void aHoleBelongsToTheKeysOfTheShotBefore()
    {
        const Spray spray = fireTestWeapon({steadyFire(10, 600)});
        Spray sparse = spray;
        const AssetId pattern = spray.project.findNamed<CurveAsset>("Pattern")->id;
        QVERIFY(keysOfHole(spray, pattern, 0).empty());
        QVERIFY(keysOfHole(spray, pattern, 1) == KeySet({{0, 0}, {1, 0}}));
        QCOMPARE(holesOfKeys(spray, pattern, {{1, 2}}), std::vector<std::size_t>({3, 7, 9}));
        QVERIFY(holesOfKeys(spray, pattern, {{0, 6}}).empty());
        sparse.project.update<CurveAsset>(
            pattern, [](CurveAsset &asset) { asset.curve = {{test::linearCurve({{0, 0}, {6, 1}})}}; });
        QVERIFY(keysOfHole(sparse, pattern, 3) == KeySet({{0, 0}, {0, 1}}));
    }

    void theWallIsFlat()
    {
        const WallPoint point = wallPoint({45, 60, 33}, 1000);
        VERIFY_NEAR(point.right, 1000 * std::sqrt(3), 1e-9);
        VERIFY_NEAR(point.up, 2000, 1e-9);
        VERIFY_NEAR(aimAtWallPoint(point, 1000).pitch, 45, 1e-9);
    }

    void aKickWithoutDurationIsWarnedOf()
    {
        const Project project = test::weaponProject();
        Weapon weapon = *project.all<Weapon>().front();
        QVERIFY(recoilWarnings(project, weapon).empty());
        weapon.recoil.kickDuration = 0;
        VERIFY_CONTAINS(recoilWarnings(project, weapon).at(0).message.c_str(), "replaces the sway");
    }
};

REGISTER_TEST(SprayTest)

} // namespace dryfire

#include "SprayTest.moc"
