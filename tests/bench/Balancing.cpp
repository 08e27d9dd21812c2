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

    const auto millisecondsOf = [&](const std::optional<Stance> &stance) {
        return 1000 * bestSeconds([&] {
                   balanceWeapons(project, contenders, {.distances = evenDistances(6000, 20), .stance = stance})
                       .value();
               });
    };
    const double oneMagazine = millisecondsOf(Stance());
    for (const Contender &contender : contenders) {
        project.update<Weapon>(contender.weapon, [](Weapon &changed) {
            changed.reloadTime = 2;
            changed.aimTime = 0.2;
            changed.aimingRecoil = 0.6;
        });
    }
    return {{"balance_ms", "ms to balance 10 weapons at 20 distances, with 2,000 magazines each", oneMagazine},
            {"balance_whole_fight_ms", "ms for the same with both stances and reloads", millisecondsOf(std::nullopt)}};
}

} // namespace dryfire::bench
