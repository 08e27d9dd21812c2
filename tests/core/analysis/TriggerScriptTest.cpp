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
};

REGISTER_TEST(TriggerScriptTest)

} // namespace dryfire

#include "TriggerScriptTest.moc"
