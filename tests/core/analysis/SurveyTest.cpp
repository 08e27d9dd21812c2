#include "core/analysis/survey/Survey.h"

#include "core/analysis/bounce/Throws.h"
#include "core/analysis/climb/ClimbReview.h"
#include "core/analysis/level/Ground.h"
#include "core/analysis/squad/SquadReview.h"
#include "core/mechanics/Angles.h"
#include "core/model/AssetEdits.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

#include <tbb/global_control.h>

namespace dryfire {

class SurveyTest : public QObject
{
    Q_OBJECT

    static Scene course(AssetKind kind)
    {
        test::TestLevel level;
        level.box({-600, -400, -20}, {600, 400, 0})
            .box({0, -100, 0}, {80, 100, 110})
            .box({160, 0, 0}, {180, 300, 300})
            .box({-600, -400, 400}, {-300, 0, 420});
        level.project.updateAsset(createAsset(level.project, kind),
                                  [](Asset &asset) { placementOf(&asset)->location = {-200, 200, 50}; });
        return level.scene();
    }

    /// A straight shot at a ball of radius 50, 10 m away and 3 m from a mirror.
    static Scene gallery()
    {
        test::TestLevel level;
        level.box({-500, 300, -500}, {1500, 320, 500})
            .shape(ShapeForm::Pawn, {1000, 0, -50}, {100, 100, 100}, {}, "Ball");
        level.project.update<Launcher>(createAsset(level.project, AssetKind::Launcher),
                                       [id = level.project.findNamed<Shape>("Ball")->id](Launcher &launcher) {
                                           launcher.target = id;
                                           launcher.lifetime = 1.2;
                                           launcher.aimError = 2 * degrees(std::asin(0.05));
                                       });
        level.project.update<Projectile>(level.project.all<Projectile>().front()->id, [](ProjectileSettings &settings) {
            settings = {.radius = 0, .bounciness = 1, .friction = 0, .gravityScale = 0};
        });
        return level.scene();
    }

    static SurveyReport surveyOf(SurveyKind kind, const Scene &scene, AssetKind subject)
    {
        const auto run = [&] { return runSurvey(kind, scene, *scene.project.all(subject).front(), {}).value(); };
        const SurveyReport report = run();
        const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
        return run().rows == report.rows ? report : SurveyReport{"The threads changed the result."};
    }

private slots:
    void theClimbMapEqualsTheSingleChecksOnEveryFloor()
    {
        const Scene scene = course(AssetKind::Character);
        const SurveyReport report = surveyOf(SurveyKind::ClimbMap, scene, AssetKind::Character);
        QCOMPARE(std::ranges::count_if(report.rows, [](const auto &row) { return row[0] == -425 && row[1] == -225; }),
                 2);
        Character character = *scene.project.all<Character>().front();
        const auto reviewOf = [&] { return reviewClimb(scene.world(), climberOf(scene, character), {}); };
        for (const std::vector<double> &row : report.rows) {
            for (unsigned heading = 0; heading < 8; ++heading) {
                static_cast<Placement &>(character) = {{row[0], row[1], row[2]}, {0, 45.0 * heading, 0}};
                const auto has = [&](double headings) { return (unsigned(headings) >> heading & 1U) != 0; };
                QCOMPARE(has(row[3]), reviewOf().vault.passes);
                QCOMPARE(has(row[5]), reviewOf().downLedge.passes);
                QCOMPARE(has(row[4]) || has(row[6]), !reviewOf().warnings.empty());
            }
        }
        static_cast<Placement &>(character) = report.picks.at(0).placement;
        QVERIFY(!reviewOf().warnings.empty());
    }

    void theSpawnMapEqualsTheSingleChecks()
    {
        Scene scene = course(AssetKind::Spawner);
        const SurveyReport report = surveyOf(SurveyKind::SpawnMap, scene, AssetKind::Spawner);
        QVERIFY(!report.picks.empty());
        for (const SurveyPick &pick : report.picks)
            VERIFY_CONTAINS(pick.text.c_str(), "were dropped.");
        const AssetId id = scene.project.all<Spawner>().front()->id;
        for (const std::vector<double> &row : report.rows) {
            scene.project.update<Spawner>(id, [&](Spawner &spawner) { spawner.location = {row[0], row[1], row[2]}; });
            QCOMPARE(reviewSquads(scene, *scene.project.find<Spawner>(id)).run().placement.unplaced, int(row[4]));
        }
    }

    void aConeTwiceAsWideAsTheTargetHitsAQuarterOfTheTime()
    {
        const SurveyReport report = surveyOf(SurveyKind::RicochetFan, gallery(), AssetKind::Launcher);
        VERIFY_NEAR(double(std::ranges::count_if(report.rows, [](const auto &row) { return row[5] == 1; })), 1000, 10);
    }

    void theFinderFindsTheDirectShotAndItsMirrorImage()
    {
        const SurveyReport report = surveyOf(SurveyKind::BankShots, gallery(), AssetKind::Launcher);
        QCOMPARE(report.rows.size(), 2U);
        VERIFY_NEAR(report.rows[0][1], 0, 0.3);
        VERIFY_NEAR(report.rows[0][3], degrees(std::asin(0.05)), 0.4);
        QCOMPARE(report.rows[1][2], 1.0);
        VERIFY_NEAR(report.rows[1][1], degrees(std::atan(0.6)), 0.3);
        VERIFY_NEAR(report.rows[1][3], degrees(std::asin(50 / std::hypot(1000, 600))), 0.4);
    }

    void aSurveyCanBeCancelledAndHasALimit()
    {
        const Scene scene = course(AssetKind::Character);
        const Asset &character = *scene.project.all<Character>().front();
        VERIFY_CONTAINS(
            test::messageOf(runSurvey(SurveyKind::ClimbMap, scene, character, {}, [](double) { return false; })),
            "cancelled");
        VERIFY_CONTAINS(test::messageOf(runSurvey(SurveyKind::ClimbMap, scene, character, {.spacing = 0.1})),
                        "Raise the spacing");
    }
};

REGISTER_TEST(SurveyTest)

} // namespace dryfire

#include "SurveyTest.moc"
