#include "core/analysis/spray/Scatter.h"

#include "core/analysis/spray/RecoilModel.h"
#include "core/model/Limits.h"

namespace dryfire {

namespace {

void measureOutlines(Scatter::OfShot &shot)
{
    Rotator squares;
    for (const Rotator &offset : shot.offsets)
        squares = squares + offset * offset;
    const Rotator shape{std::sqrt(squares.pitch), std::sqrt(squares.yaw)};
    std::vector<double> radii;
    radii.reserve(shot.offsets.size());
    for (const Rotator &offset : shot.offsets)
        radii.push_back(
            std::hypot(shape.pitch > 0 ? offset.pitch / shape.pitch : 0, shape.yaw > 0 ? offset.yaw / shape.yaw : 0));
    const auto holding = [&](int percent) {
        const auto edge = radii.begin() + Scatter::seeds * percent / 100 - 1;
        std::ranges::nth_element(radii, edge);
        return shape * Rotator{*edge, *edge};
    };
    shot.half = holding(50);
    shot.most = holding(95);
}

} // namespace

Scatter scatterOf(const Project &project, const Weapon &weapon, const Stance &stance)
{
    if (weapon.randomRange() == RandomRange() || weapon.magazine > limits::solvedShots)
        return {};
    const Spray plain = fireMagazine(project, weapon);
    const RecoilData data = recoilDataOf(project, weapon);
    std::vector<Rotator> draws;
    for (std::size_t shot = 0; shot < plain.shots.size(); ++shot) {
        const Rotator range = randomRangeAt(data, plain.shots[shot].kick.step.time) * weapon.recoilStrength(stance);
        for (std::uint32_t seed = 0; seed < Scatter::seeds; ++seed)
            draws.push_back(range * randomDraw(seed, shot));
    }
    Scatter scatter{{plain.shots.size(), {std::vector<Rotator>(Scatter::seeds)}}};
    for (const KickEffect &effect : modelOf(weapon).kickEffects(project, weapon, plain.times())) {
        std::vector<Rotator> &offsets = scatter.shots[std::size_t(effect.shot)].offsets;
        for (std::size_t seed = 0; seed < offsets.size(); ++seed)
            offsets[seed] = offsets[seed] + effect.degrees * draws[std::size_t(effect.kick) * Scatter::seeds + seed];
    }
    std::ranges::for_each(scatter.shots, measureOutlines);
    return scatter;
}

} // namespace dryfire
