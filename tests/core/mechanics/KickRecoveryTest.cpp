#include "core/mechanics/KickRecovery.h"

#include "core/analysis/spray/Spray.h"
#include "core/mechanics/AimDisturbance.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class KickRecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void aKickRisesHoldsAndRecovers()
    {
        const VectorCurve rise{{test::linearCurve({{0, 0}, {1, 1}})}};
        KickRecovery recovery;
        recovery.start({&rise, 0.1, {2, 0, 0}}, {0.05, 10, 10});
        for (const auto &[seconds, expected] : {std::pair(0.05, 1.0), {0.1, 2}, {0.1, 0.7358}}) {
            recovery.advance(seconds);
            VERIFY_NEAR(recovery.offset().pitch, expected, 1e-4);
        }
    }

    void aPullCountsAsRecovery()
    {
        const VectorCurve rise{{test::linearCurve({{0, 0}, {1, 1}})}};
        for (const bool counts : {true, false}) {
            KickRecovery recovery;
            recovery.start({&rise, 0.1, {3, 0, 0}}, {0.05, 10, 10, counts});
            double aim = recovery.advance(0.12).pitch - 3;
            recovery.notePull({-3, 0, 0});
            aim += recovery.advance(10).pitch;
            VERIFY_NEAR(aim, counts ? 0 : -3, 1e-9);
        }
    }

    void recoveryIsTheSameAtAnyFrameRate()
    {
        const Project project = test::recoveringWeaponProject();
        const auto aimsWith = [&](int frameRate, bool hitches) {
            AimDisturbance aim;
            RecoilState state;
            std::vector<Rotator> aims;
            Rotator total;
            for (const double pause : {0.1, 0.1, 0.6, 0.1, 0.2}) {
                aim.start(state.fire(recoilDataOf(project, test::firstWeapon(project)), 0));
                const int frames = hitches && pause > 0.5 ? 1 : int(std::lround(pause * frameRate));
                for (int frame = 0; frame < frames; ++frame)
                    total = total + aim.advance(pause / frames);
                aims.push_back(total);
            }
            return aims;
        };
        VERIFY_NEAR(aimsWith(30, false)[0].pitch, 0.4 * std::exp(-0.5), 1e-6);
        for (const int frameRate : {60, 240})
            VERIFY_NEAR(test::worstGap(aimsWith(30, false), aimsWith(frameRate, false)), 0, 1e-9);
        VERIFY_NEAR(test::worstGap(aimsWith(30, false), aimsWith(60, true)), 0, 1e-9);
    }
};

REGISTER_TEST(KickRecoveryTest)

} // namespace dryfire

#include "KickRecoveryTest.moc"
