#include "core/analysis/spray/Scatter.h"

#include "core/analysis/spray/Spray.h"
#include "core/mechanics/Random.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class ScatterTest : public QObject
{
    Q_OBJECT

private slots:
    void randomnessIsSeededAndItsOutlinesHoldTheirShare()
    {
        // The first output of SplitMix64 from state 0.
        QCOMPARE(randomSigned(0, 0), double(0xe220a8397b1dcdafU >> 11U) * 0x1p-52 - 1);
        Project project = test::weaponProject();
        project.update<Weapon>(test::firstWeapon(project).id, [](Weapon &weapon) { weapon.random = {0.2, 0.4}; });
        const Rotator radii = scatterOf(project, test::firstWeapon(project)).shots.at(6).half;
        int inside = 0;
        for (int seed = 0; seed < Scatter::seeds; ++seed) {
            Weapon weapon = test::firstWeapon(project);
            weapon.seed = seed;
            const Rotator off =
                fireWeapon(project, weapon, {.dueTimes = steadyFire(7, 600), .layers = {.randomness = true}})
                    .shots[6]
                    .aim
                - fireMagazine(project, test::firstWeapon(project)).holes()[6];
            inside += int(std::hypot(off.pitch / radii.pitch, off.yaw / radii.yaw) <= 1 + 1e-6);
        }
        QCOMPARE(inside, Scatter::seeds / 2);
    }
};

REGISTER_TEST(ScatterTest)

} // namespace dryfire

#include "ScatterTest.moc"
