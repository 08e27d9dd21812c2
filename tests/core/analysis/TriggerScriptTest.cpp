#include "core/analysis/spray/TriggerSteps.h"
#include "core/model/AssetEdits.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class TriggerScriptTest : public QObject
{
    Q_OBJECT

    Project m_project = test::weaponProject();
    AssetId m_punch = createAsset(m_project, AssetKind::AimPunch);

    TriggerScript scriptOf(const std::string &steps) const
    {
        TriggerScript script;
        script.steps = steps;
        script.punch = m_punch;
        return script;
    }

    Result<FiringPlan> planOf(const std::string &steps) const
    {
        return planScript(m_project, scriptOf(steps), test::firstWeapon(m_project));
    }

private slots:
    void repeatPlaysTheStepsSinceTheLastRepeat()
    {
        const FiringPlan plan = planOf("fire 2, hit at 0.05, wait 0.4, repeat 2, fire 1, wait 1, repeat 2").value();
        QCOMPARE(plan.dueTimes.size(), 6U);
        for (std::size_t shot = 0; const double time : {0.0, 0.1, 0.5, 0.6, 1.0, 2.0})
            VERIFY_NEAR(plan.dueTimes[shot++], time, 1e-9);
        VERIFY_NEAR(plan.hits.at(1).time, 0.55, 1e-9);
        VERIFY_CONTAINS(test::messageOf(planOf("fire 1, repeat 1e9")), "step 2");
    }

    void aHitHasASide()
    {
        const FiringPlan plan = planOf("fire 3, Crit at 0.1 from LEFT, hit from back").value();
        QVERIFY(plan.hits.at(0).direction == (HitDirection{0, -1})
                && plan.hits.at(1).direction == (HitDirection{-1, 0}));
        VERIFY_NEAR(plan.hits.at(1).time, 0.2, 1e-9);
        VERIFY_CONTAINS(test::messageOf(planOf("fire 3, hit from above")), "left, right, front or back");
    }

    void aMovedHitIsWrittenBack()
    {
        TriggerScript script = scriptOf("fire 2, crit at 0.05 from left, wait 0.4, repeat 2");
        DueHit repeated = planOf(script.steps).value().hits.at(1);
        repeated.time += 0.2;
        rewriteHit(script, repeated);
        QCOMPARE(script.steps, "fire 2, crit at 0.25 from left, wait 0.4, repeat 2");
    }

    void scriptsPauseSwapAndHit()
    {
        Project project = test::weaponProject();
        TriggerScript script;
        script.otherWeapon = duplicateAsset(project, test::firstWeapon(project).id);
        script.punch = createAsset(project, AssetKind::AimPunch);
        script.steps = "fire 2, Swap, fire 1, swap, fire 1, wait 0.6 s, fire 1, hit at 0.05";
        const Result<FiringPlan> plan = planScript(project, script, *project.findNamed<Weapon>("Weapon.Test"));
        VERIFY_OK(plan);
        const Spray spray = fireWeapon(project, *project.findNamed<Weapon>("Weapon.Test"), *plan);
        VERIFY_NEAR(spray.shots.at(4).time, 0.9, 1e-9);
        QCOMPARE(spray.shots[2].kick.index, 0);
        QCOMPARE(spray.shots[3].kick.index, 2);
        QVERIFY(!spray.shots[2].restarts && spray.shots[4].restarts);
        QVERIFY(spray.shots[1].aim.pitch
                > fireMagazine(project, *project.findNamed<Weapon>("Weapon.Test")).holes()[1].pitch + 0.1);
        script.steps = "fire 2, reload";
        VERIFY_CONTAINS(test::messageOf(planScript(project, script, *project.findNamed<Weapon>("Weapon.Test"))),
                        "step 2 \"reload\"");
    }
};

REGISTER_TEST(TriggerScriptTest)

} // namespace dryfire

#include "TriggerScriptTest.moc"
