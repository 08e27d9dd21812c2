#include "core/analysis/survey/Throws.h"

#include "core/analysis/drawing/BounceDrawing.h"
#include "core/analysis/drawing/ThrowDrawing.h"
#include "core/analysis/level/LevelBuilder.h"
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
        const Finding headline = drawBounce(scene, review, {}).findings.front();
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
        QCOMPARE(drawBlast(scene, review.flight).findings.at(0).text,
                 "The blast of 300 cm reaches Pawn. Cover shelters Hidden.");
    }
};

REGISTER_TEST(ThrowsTest)

} // namespace dryfire

#include "ThrowsTest.moc"
