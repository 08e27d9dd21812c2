#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class RecoilTest : public QObject
{
    Q_OBJECT

    static QList<int> playedTimes(PatternRange range, int loopStart, int loopEnd, int shots)
    {
        QList<int> times;
        for (int index = 0; index < shots; ++index)
            times.push_back(patternStep(range, {.loopStart = loopStart, .loopEnd = loopEnd}, index).time);
        return times;
    }

    const VectorCurve m_kick = test::triangleKick();
    const VectorCurve m_ramp{{test::linearCurve({{0, 0}, {2, 2}})}};

private slots:
    void aShakeDropsToZeroAtItsDuration()
    {
        const ControlShake shake{&m_ramp, 0.5, {3, 1, 1}};
        VERIFY_NEAR(shake.valueAt(0.25).pitch, 1.5, 1e-9);
        QCOMPARE(shake.valueAt(0.5).pitch, 0.0);
        QCOMPARE(shake.valueAt(0.5 - 1e-9).pitch, 0.0);
    }

    void theManagerHandsOutChangesOfTheSum()
    {
        ShakeManager manager;
        manager.start({&m_kick, 1, {2, 4, 6}});
        const Rotator first = manager.advance(0.2);
        VERIFY_NEAR(first.pitch, -2, 1e-6);
        VERIFY_NEAR(first.roll, 6, 1e-6);
        manager.start({&m_kick, 1, {2, 4, 6}});
        // The first falls by a quarter while the second rises fully.
        const Rotator second = manager.advance(0.2);
        VERIFY_NEAR(second.yaw, 3, 1e-6);
        VERIFY_NEAR((first + second + manager.advance(5)).yaw, 0, 1e-12);
        QCOMPARE(manager.liveCount(), 0U);
    }

    void steadyFireReusesItsSlots()
    {
        ShakeManager manager;
        for (int shot = 0; shot < 1000; ++shot) {
            manager.start({&m_kick, 0.5});
            QCOMPARE(manager.liveCount(), std::size_t(std::min(shot + 1, 5)));
            manager.advance(0.1);
        }
    }

    void oneShakeLoopsInRealSeconds()
    {
        ShakeManager manager;
        manager.start({&m_ramp, 0});
        manager.advance(4.5);
        VERIFY_NEAR(manager.offset().pitch, 0.5, 1e-6);
        manager.start({&m_ramp, 0, {9, 9, 9}});
        manager.advance(0.25);
        VERIFY_NEAR(manager.offset().pitch, 0.75, 1e-6);
        manager.start({&m_kick, -1});
        manager.advance(1.2);
        VERIFY_NEAR(manager.offset().pitch, -1, 1e-6);
        manager.stopLooping();
        VERIFY_NEAR(manager.advance(0.1).pitch, 1, 1e-6);
    }

    void thePatternRunsOutIntoItsLoop()
    {
        QCOMPARE(playedTimes({0, 4}, 1, 4, 9), QList<int>({0, 1, 2, 3, 1, 2, 3, 1, 2}));
        QCOMPARE(playedTimes({0, 2}, 1, 1, 4), QList<int>({0, 1, 1, 1}));
        QCOMPARE(playedTimes({0, 2}, -3, 2, 5), QList<int>({0, 1, 0, 1, 0}));
        QCOMPARE(playedTimes({0, 0}, 0, 0, 2), QList<int>({0, 0}));
        // C's remainder is negative while the index is short of the end.
        QCOMPARE(playedTimes({2, 5}, 0, 3, 7), QList<int>({2, 3, 4, 0, 1, 2, 3}));
    }

    void halvesRoundTowardZero()
    {
        const PatternRange range = patternRange({{test::linearCurve({{-1.5, 0}, {2.5, 0}})}});
        QCOMPARE(range.begin, -1);
        QCOMPARE(range.end, 2);
        QCOMPARE(patternRange({{test::linearCurve({{0, 0}, {2.51, 0}})}}).end, 3);
    }

    void onlyALongerPauseResetsAndOnlyThatWeapon()
    {
        const RecoilData weapon{&m_ramp, &m_kick, {.resetTime = 0.1}};
        RecoilState rifle;
        RecoilState pistol;
        QCOMPARE(rifle.fire(weapon, 0.7).index, 0);
        QCOMPARE(pistol.fire(weapon, 0.75).index, 0);
        QCOMPARE(rifle.fire(weapon, 0.8).index, 1);
        QCOMPARE(pistol.fire(weapon, 0.86).index, 0);
        QCOMPARE(rifle.fire(weapon, 0.9).index, 2);
    }

    void aPunchIsSharedByDirection()
    {
        const AimPunchSettings settings{0.2, 5, 10};
        const ControlShake normal = aimPunchShake(&m_kick, settings, {0.3, -0.4}, HitSeverity::Normal);
        QCOMPARE(normal.magnitude.pitch, 3.0);
        QCOMPARE(normal.magnitude.yaw, -4.0);
        QCOMPARE(normal.duration, 0.2);
        QCOMPARE(aimPunchShake(&m_kick, settings, {-1, 0}, HitSeverity::Critical).magnitude.pitch, -10.0);
        QVERIFY(aimPunchShake(&m_kick, settings, {0, 0}, HitSeverity::Normal).magnitude == Rotator{});
    }
};

REGISTER_TEST(RecoilTest)

} // namespace dryfire

#include "RecoilTest.moc"
