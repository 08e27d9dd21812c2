#include "core/analysis/spray/FigureHits.h"
#include "core/analysis/spray/RangeSession.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

#include <iterator>

namespace dryfire {

class FiringRangeTest : public QObject
{
    Q_OBJECT

private slots:
    void theRangeFiresWhatTheWallShows()
    {
        const Project project = test::weaponProject();
        RangeSession session;
        session.setTrigger(true);
        for (int frame = 0; frame < 120; ++frame)
            session.tick(project, test::firstWeapon(project), {}, 1.0 / 60);
        std::vector<Rotator> holes;
        std::ranges::transform(session.holes(), std::back_inserter(holes), &RangeHole::aim);
        VERIFY_NEAR(test::worstGap(holes, fireMagazine(project, test::firstWeapon(project)).holes()), 0, 1e-6);
        QCOMPARE(session.aim().roll, 0.0);
    }

    void theFigureHasAHeadAndABody()
    {
        QCOMPARE(zoneAt({0, 38}), HitZone::Head);
        QCOMPARE(zoneAt({-22, 10}), HitZone::Body);
        QCOMPARE(zoneAt({0, -100}), HitZone::None);
        QCOMPARE(countHits({{0, 0}, {1, 0}, {3, 0}}, {}, 2000).head, 1.0);
    }
};

REGISTER_TEST(FiringRangeTest)

} // namespace dryfire

#include "FiringRangeTest.moc"
