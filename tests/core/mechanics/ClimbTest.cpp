#include "core/analysis/climb/ClimbStrips.h"
#include "core/analysis/climb/ClimbWording.h"
#include "core/analysis/climb/VaultChart.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class ClimbTest : public QObject
{
    Q_OBJECT

    struct Tried
    {
        Scene scene;
        ClimbReview review;

        QString verdict(ClimbCheck check) const { return describeVerdict(scene, review, check).c_str(); }

        QString warnings() const
        {
            QStringList keys;
            for (const ClimbWarning &warning : review.warnings)
                keys.push_back(std::string(keyOf(warning.code)).c_str());
            return keys.join(u' ');
        }
    };

    static Tried standIn(const test::TestLevel &level, double climbSpeed = 0, const ClimbSettings &settings = {})
    {
        QFETCH_GLOBAL(bool, asMesh);
        const Scene scene = level.scene(asMesh ? test::Building::Mesh : test::Building::Solids);
        return {scene, reviewClimb(scene.world(), {.centre = {0, 0, 96}, .velocity = {0, 0, climbSpeed}}, settings)};
    }

    static test::TestLevel obstacle(double from, double to, double height)
    {
        return test::TestLevel().floor().box({from, -200, 0}, {to, 200, height});
    }

    static test::TestLevel edge(double drop)
    {
        return test::TestLevel().box({-900, -200, -900}, {120, 200, 0}).box({120, -200, -900}, {900, 200, -drop});
    }

private slots:
    void initTestCase_data() { test::addBuildingRows(); }

    void aCrateIsVaulted()
    {
        const Tried tried = standIn(obstacle(60, 140, 110));
        QVERIFY(tried.review.vault.passes);
        QCOMPARE(tried.review.vault.probeCount, 5U);
        VERIFY_AT(tried.review.vault.start->location, 100, 0, 110, 1e-6);
        VERIFY_AT(tried.review.vault.land->location, 400, 0, 0, 1e-6);
        QCOMPARE(tried.warnings(), "");
    }

    void warningsLeaveTheVerdictAlone()
    {
        const Tried walled = standIn(obstacle(60, 140, 110).box({200, -200, 0}, {220, 200, 400}));
        QVERIFY(walled.review.vault.passes);
        QCOMPARE(walled.warnings(), "path_blocked");
        const Tried low =
            standIn(obstacle(60, 140, 110).box({300, -200, 0}, {500, 200, 60}).box({300, -200, 210}, {500, 200, 230}));
        VERIFY_AT(low.review.vault.land->location, 400, 0, 60, 1e-6);
        QCOMPARE(low.warnings(), "no_room");
    }

    void onlyASolidWallIsVaultedFromInside()
    {
        QFETCH_GLOBAL(bool, asMesh);
        const Tried tried = standIn(obstacle(60, 140, 400));
        QCOMPARE(tried.review.vault.passes, !asMesh);
        QCOMPARE(tried.warnings(), asMesh ? "" : "starts_inside");
    }

    void aLowCrateIsOutOfReach()
    {
        VERIFY_CONTAINS(standIn(obstacle(60, 140, 90)).verdict(ClimbCheck::Vault),
                        "is 90 cm high and the probe reaches 96 to 196");
        QVERIFY(standIn(obstacle(60, 140, 96)).review.vault.passes);
        QVERIFY(standIn(obstacle(60, 140, 196)).review.vault.passes);
    }

    void aFenceWorksOnlyFromOneStretch()
    {
        const Tried tried = standIn(obstacle(50, 60, 110));
        VERIFY_CONTAINS(tried.verdict(ClimbCheck::Vault), "starts 50 cm ahead, and the probe comes down behind it");
        const ApproachStrip strip = surveyApproach(tried.scene.world(), tried.review, 45);
        QCOMPARE(strip.ranges.size(), 1U);
        QCOMPARE(describeApproach(strip, strip.ranges[0]), "Vault from 90 to 100 cm away");
    }

    void aDownLedgeNeedsADeepDrop()
    {
        const Tried deep = standIn(edge(300));
        QVERIFY(deep.review.downLedge.passes);
        const ApproachStrip strip = surveyApproach(deep.scene.world(), deep.review, 45);
        QCOMPARE(describeApproach(strip, strip.ranges.at(0)), "Down ledge from 100 to 150 cm away");
        VERIFY_CONTAINS(standIn(edge(150)).verdict(ClimbCheck::DownLedge),
                        "No down ledge: the drop 150 cm ahead is 150 cm, and must exceed 204");
        QVERIFY(!standIn(edge(204)).review.downLedge.passes);
    }

    void aLedgeIsReachedOnlyWhileClimbing()
    {
        const Tried tried = standIn(obstacle(50, 900, 150), 50);
        QVERIFY(tried.review.reachedLedge.passes);
        QCOMPARE(tried.warnings(), "");
        QVERIFY(!standIn(obstacle(50, 900, 190), 50).review.reachedLedge.passes);
        VERIFY_CONTAINS(standIn(obstacle(50, 900, 150), 10).verdict(ClimbCheck::ReachedLedge), "must be above 10");
        const Tried tall = standIn(obstacle(50, 900, 400));
        QCOMPARE(describeWallRange(surveyWall(tall.scene.world(), tall.review).at(0)),
                 "Ledge reached with the centre 316 to 416 cm up");
    }

    void theSecondPresetAndTheSwitchesApply()
    {
        ClimbSettings settings = climbPreset(ClimbPreset::Compact);
        VERIFY_AT(standIn(obstacle(60, 140, 110), 0, settings).review.vault.land->location, 320, 0, 0, 1e-6);
        QVERIFY(standIn(edge(150), 0, settings).review.downLedge.passes);
        QVERIFY(standIn(obstacle(50, 900, 190), 50, settings).review.reachedLedge.passes);
        settings.vault.isEnabled = false;
        QVERIFY(!standIn(obstacle(60, 140, 110), 0, settings).review.vault.passes);
    }

    void theChartFollowsTheProbes()
    {
        const VaultChart chart = chartVaults({});
        QCOMPARE(chart.lowest, 98.0);
        QCOMPARE(chart.highest, 198.0);
        for (int row = 0; row < VaultChart::rows; ++row) {
            const double height = (row + 0.5) * chart.heightStep;
            if (height >= 98 && height <= 198)
                QCOMPARE(chart.at(2, row), VaultOutcome::Over);
            else
                QCOMPARE(chart.at(2, row), height < 98 ? VaultOutcome::None : VaultOutcome::WithWarning);
        }
        // From 42 away the landing is 358 behind the face, and the capsule needs 42 of that.
        QCOMPARE(tryVault({}, 110, 315), VaultOutcome::Over);
        QCOMPARE(tryVault({}, 110, 320), VaultOutcome::OntoTop);
    }
};

REGISTER_TEST(ClimbTest)

} // namespace dryfire

#include "ClimbTest.moc"
