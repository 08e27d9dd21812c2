#include "core/analysis/spray/models/PatternModel.h"

#include "core/analysis/spray/BoundedKeys.h"
#include "core/analysis/spray/CalmKeys.h"
#include "core/analysis/spray/models/PatternChecks.h"
#include "core/analysis/spray/models/ShakeChecks.h"
#include "core/model/WeaponCurves.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

constexpr std::array<double Rotator::*, channelCount> rotatorParts{&Rotator::pitch, &Rotator::yaw, &Rotator::roll};

PatternRange rangeOf(const Project &project, const WeaponData &weapon)
{
    const VectorCurve *pattern = curveOf(project, weapon.pattern);
    return pattern ? patternRange(*pattern) : PatternRange();
}

/// The last key is never played, and only marks the end. It gets the value that follows, the loop's first.
Curve curveThrough(const std::vector<float> &values, int loopStart)
{
    Curve curve;
    for (std::size_t shot = 0; shot < values.size(); ++shot)
        curve.keys.push_back({float(shot), values[shot]});
    curve.keys.push_back(
        {float(values.size()), values[std::min(std::size_t(std::max(loopStart, 0)), values.size() - 1)]});
    return curve;
}

/// The effects of the magazine's keys at a few times after its last shot, which count from 0.
std::vector<KickEffect> effectsAfterwards(const RecoilModel &model, const Project &project, const WeaponData &weapon)
{
    constexpr int samples = 4;
    std::vector<double> times = shotTimesOf(weapon, weapon.magazine);
    for (int sample = 0; sample < samples; ++sample)
        times.push_back(times.back() + std::max(weapon.recoil.kickDuration, 0.0) / (samples + 1));
    std::vector<KickEffect> effects = model.kickEffects(project, weapon, times);
    std::erase_if(effects, [&](const KickEffect &effect) {
        return effect.shot < weapon.magazine || effect.kick >= weapon.magazine;
    });
    for (KickEffect &effect : effects)
        effect.shot -= weapon.magazine;
    return effects;
}

} // namespace

bool PatternModel::isHeld(const VectorCurve &kick)
{
    return std::abs(kick.channels[0].evaluate(1)) >= 1e-3;
}

RecoilData PatternModel::recoilData(const Project &project, const WeaponData &weapon) const
{
    return {.pattern = curveOf(project, weapon.pattern), .kick = curveOf(project, weapon.kick)};
}

std::vector<CurveRead> PatternModel::readsOfHole(const Spray &spray, const WeaponData &weapon, std::size_t hole) const
{
    const double time = spray.shots[hole - 1].kick.step.time;
    return {{weapon.pattern, 0, time}, {weapon.pattern, 1, time}};
}

int PatternModel::shotsCovered(const Project &project, const WeaponData &weapon) const
{
    const PatternRange range = rangeOf(project, weapon);
    return range.end - range.begin;
}

std::string PatternModel::obstacleToSolving(const Project &project, const WeaponData &weapon,
                                            const std::vector<double> &) const
{
    return curveOf(project, weapon.kick) ? "" : "The weapon has no kick curve. Choose one.";
}

std::string PatternModel::writeKeys(Project &project, AssetId id, const SolveGoal &goal, SolveReport &report) const
{
    Weapon weapon = *project.find<Weapon>(id);
    const int count = int(goal.holes.size()) - 1;
    const std::vector<double> times = shotTimesOf(weapon, count + 1);
    const std::vector<KickEffect> effects = kickEffects(project, weapon, times);
    const std::vector<KickEffect> afterwards = effectsAfterwards(*this, project, weapon);
    const PatternRange range = rangeOf(project, weapon);
    const RecoilSettings before = weapon.recoil;
    const bool keepsRange = range.begin == 0 && range.end == count && goal.loop == SolveGoal::Loop::KeepsLength;
    if (!keepsRange) {
        const int length = goal.loop == SolveGoal::Loop::RepeatsLastKey
            ? 1
            : std::clamp(before.loopEnd - std::max(before.loopStart, 0), 1, count);
        weapon.recoil.loopStart = count - length;
        weapon.recoil.loopEnd = count;
    }
    VectorCurve pattern = project.find(weapon.pattern) ? *curveOf(project, weapon.pattern) : VectorCurve();
    std::string advice =
        fmt::format("Meeting every hole needs keys above the limit of {}. Raise the key limit, change the fire rate or "
                    "the kick duration, or use a kick that peaks by the next shot and does not change sign.",
                    weapon.maxKey);
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        const auto part = rotatorParts[channel];
        KeyProblem problem{.firmTargets = int(goal.magazine) - 1, .bound = weapon.maxKey};
        for (const KickEffect &effect : effects) {
            if (effect.degrees.*part != 0 && part != &Rotator::roll)
                problem.terms.push_back({effect.shot - 1, effect.kick, effect.degrees.*part});
        }
        std::vector<float> values;
        for (int shot = 0; shot < count; ++shot) {
            problem.targets.push_back(goal.holes[std::size_t(shot) + 1].*part);
            values.push_back(float(pattern.channels[channel].evaluate(patternStep(range, before, shot).time)));
        }
        if (part == &Rotator::roll && (keepsRange || pattern.channels[channel].keys.empty()))
            continue;
        if (!problem.terms.empty()) {
            KeyEdit edit{std::exchange(values, solveKeys(problem)), int(goal.dragged.value_or(1)) - 1};
            for (const KickEffect &effect : afterwards)
                edit.afterwards.push_back({effect.shot, effect.kick, effect.degrees.*part});
            if (const auto calm = goal.dragged ? calmerKeys(problem, edit, values) : std::nullopt) {
                values = *calm;
                advice = "With this kick, meeting every hole needs wild keys, so the others moved as far as calm keys "
                         "allow. A kick that peaks by the next shot and does not change sign follows exactly.";
            }
        } else if (part != &Rotator::roll
                   && std::ranges::any_of(problem.targets, [](double target) { return target != 0; })) {
            advice = fmt::format(
                "The kick moves no later shot in {0}. Give the kick curve {0} keys, and check the input scale.",
                channel == 0 ? "pitch" : "yaw");
        }
        pattern.channels[channel] = curveThrough(values, weapon.recoil.loopStart);
    }
    weapon.pattern = curveToSolveInto(project, id, &WeaponData::pattern, report);
    project.update<CurveAsset>(weapon.pattern, [&](CurveAsset &asset) {
        asset.curve = pattern;
        asset.curveClass = CurveClass::CurveVector;
    });
    project.update<Weapon>(weapon.id, [&](Weapon &changed) { changed = weapon; });
    return advice;
}

void PatternModel::adopt(Project &project, AssetId weapon) const
{
    if (const VectorCurve *kick = curveOf(project, project.find<Weapon>(weapon)->kick); !kick || !suits(*kick))
        addStartingCurve(project, weapon, slotOf(&WeaponData::kick));
}

std::vector<Issue> PatternModel::warnings(const Project &project, const Weapon &weapon) const
{
    std::vector<Issue> issues;
    checkCurveIsThere(issues, weapon.id, project.find<CurveAsset>(weapon.pattern), "pattern");
    checkCurveIsThere(issues, weapon.id, project.find<CurveAsset>(weapon.kick), "kick");
    return issues;
}

std::vector<Issue> PatternModel::checks(const Project &project, const Weapon &weapon) const
{
    std::vector<Issue> issues;
    checkShakeEnd(issues, project, weapon.kick, ShakeEnd::Start);
    checkPattern(issues, project, weapon);
    return issues;
}

} // namespace dryfire
