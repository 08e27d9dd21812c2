#include "core/view/Frustum.h"

#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class FrustumTest : public QObject
{
    Q_OBJECT

private slots:
    void aSphereIsCulledOnceItHasPassedASide()
    {
        // The view is a quarter turn high and wide, so its right side is the plane in which y equals x.
        const Frustum view(Camera{{1000, 0, 0}, 1000, {}, Projection::Perspective, {500, 500}, 1});
        const double distance = 100 / std::sqrt(2.0);
        QVERIFY(view.mayShow({300, 400, 0}, distance + 0.01));
        QVERIFY(!view.mayShow({300, 400, 0}, distance - 0.01));
        QVERIFY(!view.mayShow({-500, 0, 0}, 100));
    }

    void nothingThatIsOnScreenIsCulled()
    {
        std::mt19937 random(1);
        for (const Projection projection : {Projection::Perspective, Projection::Top}) {
            const Camera camera{{5000, -300, 200}, 1500, {-30, 70, 0}, projection, {800, 450}};
            const Frustum view(camera);
            int culled = 0;
            for (int sphere = 0; sphere < 500; ++sphere) {
                const Vector centre = camera.target + test::uniform(random, 0, 3000) * test::randomDirection(random);
                if (view.mayShow(centre, 200))
                    continue;
                ++culled;
                for (int point = 0; point < 200; ++point) {
                    const std::optional<QPointF> pixel = camera.project(centre + 200 * test::randomDirection(random));
                    QVERIFY(!pixel || !QRectF({}, camera.size).contains(*pixel));
                }
            }
            QVERIFY(culled > 100);
        }
    }
};

REGISTER_TEST(FrustumTest)

} // namespace dryfire

#include "FrustumTest.moc"
