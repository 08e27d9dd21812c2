#include "core/analysis/balance/Balance.h"
#include "core/analysis/spray/RangeSession.h"
#include "core/model/AssetType.h"
#include "core/model/ShownNumbers.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class WholeFightTest : public QObject
{
    Q_OBJECT

    static constexpr PlayerSkill steady{.learnt = 0, .gain = 0, .motorNoise = 0, .aimNoise = 0};

    static RangeResult fightOf(const Project &project, double distance, const std::optional<Stance> &stance = {},
                               const PlayerSkill &skill = steady)
    {
        return balanceWeapons(project, {{test::firstWeapon(project).id}},
                              {{distance}, skill, stance, settingsOf(project).vitals, 200})
            .value()
            .front()
            .ranges.front();
    }

    static Project gun(const QString &settings, const Vitals &vitals = {})
    {
        Project project = test::curveWeaponProject("model=none " + settings);
        project.update<ProjectSettings>(Project::settingsId,
                                        [&](ProjectSettings &changed) { changed.vitals = vitals; });
        return project;
    }

private slots:
    void balanceAndTheRangeGiveTheWorkedValues_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<double>("armour");
        QTest::addColumn<double>("seconds");
        QTest::newRow("plain") << "" << 0.0 << 0.3;
        QTest::newRow("delay") << "fire_delay=0.2" << 0.0 << 0.5;
        QTest::newRow("reload") << "magazine=3 reload_time=2" << 0.0 << 2.2;
        QTest::newRow("delay twice") << "magazine=3 reload_time=2 fire_delay=0.2" << 0.0 << 2.6;
        QTest::newRow("travel") << "bullet_speed=50000" << 0.0 << 0.4;
        QTest::newRow("armour") << "" << 50.0 << 0.5;
        QTest::newRow("aiming") << "aim_time=0.25" << 0.0 << 0.55;
    }

    void balanceAndTheRangeGiveTheWorkedValues()
    {
        QFETCH(QString, settings);
        QFETCH(double, armour);
        QFETCH(double, seconds);
        const Project project = gun(settings, {100, armour, 0.5});
        const RangeResult result = fightOf(project, 5000, Stance{.isAiming = true});
        VERIFY_NEAR(result.idealTime.value_or(0), seconds, 1e-9);
        VERIFY_NEAR(result.medianTime.value_or(0), seconds, 1e-9);
        RangeSession range;
        range.setTargets({5000});
        range.setStance({.isAiming = true});
        range.setTrigger(true);
        for (int frame = 0; frame < 300; ++frame)
            range.tick(project, test::firstWeapon(project), {}, 1.0 / 60);
        VERIFY_NEAR(range.targets().front().timeToKill.value_or(0), seconds, 1e-9);
    }

    void armourTakesItsShareOfEachHit()
    {
        for (const Vitals &vitals : {Vitals{100, 50, 0.5}, {100, 500, 0.3}, {100, 30, 1}, {100, 80, 0}}) {
            int shots = 0;
            for (Vitals left = vitals; left.health > 1e-4; ++shots) {
                const double absorbed = std::min(left.armour, 13 * left.armourAbsorbs);
                left.armour -= absorbed;
                left.health -= 13 - absorbed;
            }
            QCOMPARE(fightOf(gun("damage=13", vitals), 1000).shots.body, shots);
        }
    }

    void aFloatsErrorCostsNoShot()
    {
        Project project = gun("damage=50", {180});
        test::addFloatCurve(project, "Tenth", {{0, 0.9}});
        QCOMPARE(fightOf(test::withSettings(project, "falloff=Tenth"), 4000).shots, ShotsToKill(4, 2));
    }

    void aFightEndsWithTheMagazineOrAfterTenSeconds()
    {
        QVERIFY(!fightOf(gun("magazine=3"), 1000).idealTime);
        const RangeResult slow = fightOf(gun("magazine=1 reload_time=3.4"), 1000);
        QVERIFY(!slow.idealTime && !slow.medianTime && slow.shots.body == 4);
        VERIFY_NEAR(fightOf(gun("magazine=1 reload_time=3.3"), 1000).medianTime.value_or(0), 9.9, 1e-9);
    }

    void aSemiAutomaticIsLimitedByTheFinger()
    {
        const RangeResult result = fightOf(gun("fire_mode=semi"), 1000);
        VERIFY_NEAR(result.idealTime.value_or(0), 0.3, 1e-9);
        VERIFY_NEAR(result.medianTime.value_or(0), 3.0 / 6, 1e-9);
        Project unlimited = gun("fire_mode=semi");
        unlimited.update<Weapon>(test::firstWeapon(unlimited).id,
                                 [](Weapon &weapon) { weapon.unknown = {"fire_rate"}; });
        VERIFY_NEAR(fightOf(unlimited, 1000).idealTime.value_or(0), 3 / 7.5, 1e-9);

        RangeSession range;
        range.setTrigger(true);
        for (int frame = 0; frame < 60; ++frame)
            range.tick(unlimited, test::firstWeapon(unlimited), {}, 1.0 / 60);
        QCOMPARE(range.fired(), 1);
    }

    void thePlayerAimsWhenThatPays()
    {
        const Project project = gun("spread=stance aim_time=0.3");
        QVERIFY(!fightOf(project, 200).stance.isAiming);
        const RangeResult distant = fightOf(project, 4000);
        QVERIFY(distant.stance.isAiming);
        VERIFY_NEAR(distant.medianTime.value_or(0), 0.6, 1e-9);
    }

    void eachStanceMultipliesTheRecoil()
    {
        const Project project = test::curveWeaponProject("crouching_recoil=0.5 moving_recoil=3 airborne_recoil=2");
        const auto climb = [&](const Stance &stance) {
            return fireWeapon(project, test::firstWeapon(project), {.dueTimes = {0, 0.1}, .stance = stance})
                .holes()
                .back()
                .pitch;
        };
        VERIFY_NEAR(climb({.isStill = true, .isCrouching = true}) / climb({.isStill = true}), 0.5, 1e-9);
        VERIFY_NEAR(climb({.isAirborne = true}) / climb({.isStill = true}), 6, 1e-9);
    }

    void breakpointsAreWhereTheFalloffCostsAShot()
    {
        // The damage falls from 25 at 20 m to 12.5 at 40 m, and n shots kill for as long as it is at least 100 / n.
        const Project project = gun("falloff=Falloff max_range=5000");
        const std::vector<Breakpoint> found = breakpointsOf(project, test::firstWeapon(project), {}, HitZone::Body);
        QCOMPARE(found.size(), 6U);
        for (int shots = 4; shots < 8; ++shots) {
            VERIFY_NEAR(found[std::size_t(shots) - 3].distance, 2000 + (25 - 100.0 / shots) * 160, 0.1);
            QCOMPARE(found[std::size_t(shots) - 3].shots, shots + 1);
        }
        QCOMPARE(describeBreakpoints(found),
                 "4 up to 20 m, 5 up to 28 m, 6 up to 33.3 m, 7 up to 37.1 m, 8 up to 50 m, then no kill");
    }

    void damageScalesThePartThatHoldsIt()
    {
        const Field &damage = *assetType(AssetKind::Weapon).field("damage");
        for (const double stored : {1, 3}) {
            Project project = gun(QString("damage=%1").arg(stored));
            const AssetId table = test::addFloatCurve(project, "Table", {{0, 21}, {5000, 14}});
            project = test::withSettings(project, "falloff=Table");
            QCOMPARE(shownNumber(project, test::firstWeapon(project), damage), 21 * stored);
            setShownNumber(project, test::firstWeapon(project).id, damage, 42);
            QCOMPARE(test::firstWeapon(project).damage.perPellet, stored == 1 ? 1 : 2);
            QCOMPARE(curveOf(project, table)->channels[0].evaluate(5000), stored == 1 ? 28 : 14);
        }
    }
};

REGISTER_TEST(WholeFightTest)

} // namespace dryfire

#include "WholeFightTest.moc"
