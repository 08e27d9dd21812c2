#include "core/analysis/spray/RangeTargets.h"

#include <cmath>

namespace dryfire {

RangeTargets::RangeTargets(const std::vector<double> &distances)
{
    const std::size_t count = std::min(distances.size(), mostTargets);
    const std::size_t middle = (count - 1) / 2;
    for (std::size_t lane = 0; lane < count; ++lane)
        m_targets.push_back({distances[lane], (double(lane) - double(middle)) * laneWidth});
    allowNewAttempt();
}

std::vector<RangeHole> RangeTargets::shoot(const Project &project, const Weapon &weapon, const Stance &stance,
                                           const Shot &shot)
{
    const DamageData damage = damageDataOf(project, weapon);
    std::vector<RangeHole> holes;
    for (const Rotator &aim : pelletsOfShot(weapon, shot)) {
        const auto offLane = [&](const RangeTarget &target) { return std::remainder(aim.yaw - target.yaw, 360); };
        const auto target =
            std::ranges::min_element(m_targets, {}, [&](const RangeTarget &each) { return std::abs(offLane(each)); });
        RangeHole hole{aim, std::size_t(target - m_targets.begin()),
                       wallPoint({aim.pitch, offLane(*target)}, target->distance)};
        hole.zone = target->distance <= damage.settings.maxRange ? zoneAt(hole.point) : HitZone::None;
        holes.push_back(hole);

        if (target->timeToKill && m_isNewAttempt[hole.target])
            *target = {target->distance, target->yaw};
        m_isNewAttempt[hole.target] = false;
        if (target->timeToKill)
            continue;
        if (target->pellets++ == 0)
            target->firstShotTime = shot.time;
        target->hits += hole.zone != HitZone::None ? 1 : 0;
        target->headHits += hole.zone == HitZone::Head ? 1 : 0;
        target->damage += damage.damageAt(target->distance, hole.zone);
    }
    for (RangeTarget &target : m_targets) {
        if (!target.timeToKill && target.hits > 0 && target.damage >= settingsOf(project).vitals.damageToKill())
            target.timeToKill =
                weapon.leadTime(stance) + shot.time - target.firstShotTime + weapon.travelTime(target.distance);
    }
    return holes;
}

void RangeTargets::clearScores()
{
    for (RangeTarget &target : m_targets)
        target = {target.distance, target.yaw};
}

} // namespace dryfire
