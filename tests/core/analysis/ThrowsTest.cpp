#include "core/analysis/bounce/Throws.h"

#include "core/analysis/bounce/Landmark.h"
#include "core/analysis/drawing/BounceDrawing.h"
#include "core/analysis/drawing/ThrowDrawing.h"
#include "core/analysis/level/LevelBuilder.h"
#include "core/analysis/survey/Survey.h"
#include "core/model/Names.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class ThrowsTest : public QObject
{
    Q_OBJECT

    /// A weightless ball flies along X at 1000 cm/s for a second, at a pawn whose near side is at X = 458.
    struct Range
    {
        Project project;
        Projectile ball;
        Launcher launcher;

        Range()
        {
            Shape pawn = startingShape(ShapeForm::Pawn);
            pawn.location = {500, 0, 0};
            launcher.target = project.add(pawn);
            launcher.location = {0, 0, 96};
            launcher.speed = 1000;
            launcher.lifetime = 1;
            ball.gravityScale = 0;
            ball.bounciness = 1;
        }

        std::pair<Scene, BounceReview> fire()
        {
            launcher.projectile = project.add(ball);
            launcher.id = project.add(launcher);
            const Scene scene = sceneOf(project, {}, AssetId::None);
            return {scene, reviewBounce(scene, launcher, launchOf(scene, launcher))};
        }
    };

private slots:
    void aPawnEndsBouncesOrLetsPass()
    {
        for (const auto &[response, end] :
             {std::pair(PawnResponse::End, 453.0), {PawnResponse::Bounce, -94.0}, {PawnResponse::Pass, 1000.0}}) {
            Range range;
            range.ball.atPawn = response;
            const BounceReview review = range.fire().second;
            VERIFY_NEAR(review.flight.last.position.x(), end, 0.01);
            VERIFY_NEAR(review.other.last.position.x(), end, 3);
        }
    }

    void aFlightThatIsCutOffInItsZoneDoesNotCount()
    {
        for (const double fuse : {0, 1}) {
            Range range;
            Shape zone;
            zone.collides = false;
            zone.location = {1000, 0, 0};
            zone.size = {400, 400, 400};
            range.launcher.target = range.project.add(zone);
            range.ball.atPawn = PawnResponse::Pass;
            range.ball.lifeSpan = fuse;
            range.ball.blastRadius = 300 * fuse;
            const Scene scene = range.fire().first;
            const Thrower thrower(scene, range.launcher);
            QCOMPARE(thrower.judge(thrower.flightAlong(Vector::UnitX())).reaches, fuse > 0);
        }
    }

    void aLandmarkIsAnOutlineNearTheAim()
    {
        Project project;
        Shape wall;
        wall.location = {2000, 0, 0};
        wall.size = {10, 2000, 1000};
        project.add(wall);
        const Scene scene = sceneOf(project, {}, AssetId::None);
        QVERIFY(landmarkOf(*scene.level, {0, 0, 500}, Vector(2000, 0, 480).normalized()));
        QVERIFY(!landmarkOf(*scene.level, {0, 0, 500}, Vector::UnitX()));
        QVERIFY(!landmarkOf(*scene.level, {0, 0, 500}, Vector::UnitZ()));
    }

    void theThrowersVelocityTurnsWithTheirYaw()
    {
        Range range;
        range.launcher.rotation.yaw = 90;
        range.launcher.throwerVelocity = {200, 0, 50};
        const auto [scene, review] = range.fire();
        VERIFY_NEAR((review.flight.last.position - Vector(0, 1200, 146)).norm(), 0, 1e-6);
        VERIFY_NEAR(Thrower(scene, range.launcher).flightAlong(-Vector::UnitX()).last.position.x(), -1200, 1e-6);
    }

    void aMissIsNeverGreen()
    {
        Range range;
        range.launcher.rotation.yaw = 180;
        Shape other = startingShape(ShapeForm::Pawn);
        other.location = {-500, 0, 0};
        range.project.add(other);
        const auto [scene, review] = range.fire();
        const Caption headline = drawBounce(scene, review, {}).captions.front();
        QVERIFY(headline.colour == ink::fail && headline.text.starts_with("It misses Pawn."));
    }

    void coverSheltersFromABlast()
    {
        Range range;
        range.ball.blastRadius = 300;
        range.launcher.speed = 300;
        Shape hidden = startingShape(ShapeForm::Pawn);
        hidden.name = "Hidden";
        hidden.location = {300, 250, 0};
        range.project.add(hidden);
        Shape wall;
        wall.location = {300, 150, 0};
        wall.size = {200, 10, 300};
        range.project.add(wall);
        const auto [scene, review] = range.fire();
        QCOMPARE(drawBlast(scene, review.flight).captions.at(0).text,
                 "The blast of 300 cm reaches Pawn. Cover shelters Hidden.");
    }

    void aSurfaceScalesTheBounceOfTheObjectsThatItNames()
    {
        // It meets the wall at X = 495 and comes back for 0.505 s.
        for (const auto &[objects, end] : {std::pair("Brick, mud*L", 495 - 252.5), {"Mud", 495 - 505.0}}) {
            Range range;
            range.launcher.location.y = 300;
            Shape wall;
            wall.name = "Mud wall";
            wall.location = {550, 300, 0};
            wall.size = {100, 200, 300};
            range.project.add(wall);
            Surface mud;
            mud.name = "Soft";
            mud.objects = objects;
            mud.bounciness = 0.5;
            range.project.add(mud);
            const BounceReview review = range.fire().second;
            VERIFY_NEAR(review.flight.last.position.x(), end, 0.01);
            VERIFY_NEAR(review.other.last.position.x(), end, 3);
        }
    }

    void aBallRollsAsFarAsTheSurfacesFrictionAllows()
    {
        Range range;
        range.launcher.location = {0, 300, 5};
        range.launcher.lifetime = 20;
        range.ball.gravityScale = 1;
        range.ball.stopSpeed = 0.1;
        Shape floor;
        floor.name = "Sand";
        floor.location = {0, 0, -50};
        floor.size = {20'000, 2000, 50};
        range.project.add(floor);
        Surface sand;
        sand.name = "Rough";
        sand.objects = "*";
        sand.friction = 2.5;
        range.project.add(sand);
        VERIFY_NEAR(range.fire().second.flight.last.position.x(), 1000 * 1000 / (2 * 0.2 * 2.5 * 980), 10);
    }

    void namesMatchPatterns()
    {
        for (const char *pattern : {"*", "ice*", "*floor_2", "I*_*_2", "ICE_FLOOR_2", "**2*"})
            QVERIFY2(matchesPattern("Ice_Floor_2", pattern), pattern);
        for (const char *pattern : {"", "ice", "*floor", "Ice_Floor_2*2", "*_*_*_*"})
            QVERIFY2(!matchesPattern("Ice_Floor_2", pattern), pattern);
    }

    void theFinderTriesOtherPlacesToStand()
    {
        Range range;
        range.ball.shouldBounce = false;
        Shape shape;
        shape.name = "Floor";
        shape.location = {0, 0, -50};
        shape.size = {3000, 3000, 50};
        range.project.add(shape);
        // It hides the pawn from everywhere with Y between -100 and 100, and from the launcher.
        shape.name = "Screen";
        shape.location = {250, 0, 0};
        shape.size = {20, 200, 300};
        range.project.add(shape);
        shape.name = "Area";
        shape.location = {0, 200, 0};
        shape.size = {100, 500, 50};
        shape.collides = false;
        const AssetId area = range.project.add(shape);
        const Scene scene = range.fire().first;
        QVERIFY(runSurvey(SurveyKind::BankShots, scene, range.launcher, {})->picks.empty());

        range.launcher.standingArea = area;
        const SurveyReport report = runSurvey(SurveyKind::BankShots, scene, range.launcher, {}).value();
        QVERIFY(!report.picks.empty());
        for (const SurveyPick &pick : report.picks) {
            QVERIFY(pick.placement.location.y > 100 && pick.placement.location.y < 450);
            VERIFY_NEAR(pick.placement.location.z, 96, 1e-3);
            Launcher placed = range.launcher;
            static_cast<Placement &>(placed) = pick.placement;
            QCOMPARE(reviewBounce(scene, placed, launchOf(scene, placed)).flight.last.end, FlightEnd::Pawn);
        }
    }
};

REGISTER_TEST(ThrowsTest)

} // namespace dryfire

#include "ThrowsTest.moc"
