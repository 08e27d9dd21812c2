#include "core/analysis/balance/Balance.h"
#include "tests/bench/Measurement.h"
#include "tests/support/core/Fixtures.h"

namespace dryfire::bench {

Measurements measureBalance()
{
    Project project = test::weaponProject(16, 30);
    test::addFloatCurve(project, "Bloom", {{0, 1}, {10, 3}});
    test::addFloatCurve(project, "Falloff", {{2000, 1}, {4000, 0.5}});
    project =
        test::withSettings(project, "spread=heat spread_angle=Bloom falloff=Falloff random_pitch=0.1 random_yaw=0.2");
    Weapon weapon = test::firstWeapon(project);
    std::vector<Contender> contenders;
    for (weapon.fireRate = 500; contenders.size() < 10; weapon.fireRate += 50)
        contenders.push_back({project.add(weapon)});

    const double seconds = bestSeconds([&] { balanceWeapons(project, contenders, {evenDistances(6000, 20)}).value(); });
    return {{"balance_ms", "ms to balance 10 weapons at 20 distances, with 2,000 magazines each", seconds * 1000}};
}

} // namespace dryfire::bench
