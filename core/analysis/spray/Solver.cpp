#include "core/analysis/spray/Solver.h"

#include "core/analysis/spray/RecoilModel.h"
#include "core/analysis/spray/WallProjection.h"
#include "core/model/AssetEdits.h"
#include "core/model/Limits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

SolveGoal presentGoal(const Project &project, const Weapon &weapon)
{
    const int keys =
        std::max(weapon.magazine, std::min(modelOf(weapon).shotsCovered(project, weapon), limits::solvedShots));
    return {firePlainly(project, weapon, keys + 1).holes(), std::size_t(weapon.magazine)};
}

/// Says why no keys at all can work, or gives an empty text.
std::string obstacleTo(const Project &project, const WeaponData &weapon)
{
    if (weapon.isVariant())
        return fmt::format("A variant follows its base. Edit {} or the modifiers instead.",
                           project.find(weapon.base)->name);
    if (weapon.magazine > limits::solvedShots)
        return fmt::format("Up to {} shots can be solved. Make the magazine smaller.", limits::solvedShots);

    const std::vector<double> times = shotTimesOf(weapon, weapon.magazine);
    const double longest = longestPauseIn(times);
    std::vector<std::string> reasons;
    if (times.size() > 1 && longest > weapon.recoil.resetTime + timeTolerance)
        reasons.push_back(fmt::format("A pause of {:.3g} s between shots resets the pattern. Raise the reset time "
                                      "(reset_time, {:.3g} s) above that, or raise the fire rate.",
                                      longest, weapon.recoil.resetTime));
    if (std::string reason = modelOf(weapon).obstacleToSolving(project, weapon, times); !reason.empty())
        reasons.push_back(std::move(reason));
    return fmt::format("{}", fmt::join(reasons, " "));
}

SolveReport solveFor(Project &project, AssetId id, const SolveGoal &goal)
{
    project.update<Weapon>(id, [&](Weapon &weapon) { weapon.magazine = int(goal.magazine); });
    const Weapon weapon = *project.find<Weapon>(id);
    SolveReport report{id, {goal.holes.begin(), goal.holes.begin() + weapon.magazine}};
    std::string advice = obstacleTo(project, weapon);
    if (advice.empty())
        advice = modelOf(weapon).writeKeys(project, id, goal, report);
    for (const Rotator &hole : firePlainly(project, *project.find<Weapon>(id), weapon.magazine).holes())
        report.misses.push_back(angleBetween(hole, report.targets[report.misses.size()]));
    if (report.worstMiss() > solveTolerance)
        report.advice = advice;
    return report;
}

bool haveSameKeys(const Project &before, AssetId was, const Project &after, AssetId now)
{
    const VectorCurve *first = curveOf(before, was);
    const VectorCurve *second = curveOf(after, now);
    return first == second || (first && second && *first == *second);
}

bool isRetimed(const Project &before, const Weapon &was, const Project &after, const Weapon &now)
{
    const bool hasOtherKick = was.recoil.kickDuration != now.recoil.kickDuration || was.recovery != now.recovery
        || !haveSameKeys(before, was.kick, after, now.kick);
    return shotTimesOf(was, was.magazine + 1) != shotTimesOf(now, now.magazine + 1)
        || (now.playsPattern() ? hasOtherKick : was.curves.rise != now.curves.rise);
}

/// Whether the edit left alone the magazine and all keys that place holes, in the former model and in the present one.
bool leavesSprayKeys(const Project &before, const Weapon &was, const Project &after, const Weapon &now)
{
    return was.magazine == now.magazine
        && std::ranges::all_of(std::array{&WeaponData::pattern, &WeaponData::pitchCurve, &WeaponData::yawCurve},
                               [&](const auto slot) { return haveSameKeys(before, was.*slot, after, now.*slot); });
}

SolveReport solveInNewModel(Project &project, AssetId weapon, const SolveGoal &goal)
{
    modelOf(*project.find<Weapon>(weapon)).adopt(project, weapon);
    return solveFor(project, weapon, goal);
}

std::optional<SolveReport> keepHolesOf(const Project &before, const Weapon &was, Project &after, const Weapon &now)
{
    if (now.isVariant() || was.model == RecoilModelId::None || now.model == RecoilModelId::None
        || now.model == RecoilModelId::Random || !leavesSprayKeys(before, was, after, now))
        return {};
    if (was.model != now.model) {
        const auto hasKeys = [](const Project &project, const Weapon &weapon) {
            return std::ranges::any_of(modelOf(weapon).sprayCurves(weapon),
                                       [&](AssetId id) { return project.find(id); });
        };
        if (hasKeys(before, was) && (now.keeps == Keeping::Holes || !hasKeys(after, now)))
            return solveInNewModel(after, now.id, presentGoal(before, was));
        return {};
    }
    // Holes that no keys could have moved are not worth keeping, and the keys still hold the last spray that was.
    if (now.keeps == Keeping::Holes && isRetimed(before, was, after, now) && obstacleTo(before, was).empty())
        return solveFor(after, now.id, presentGoal(before, was));
    return {};
}

std::optional<std::size_t> firstMoved(const std::vector<Rotator> &before, const std::vector<Rotator> &after)
{
    const auto moved = std::ranges::mismatch(before, after, [](const Rotator &a, const Rotator &b) {
                           return angleBetween(a, b) < 1e-9;
                       }).in2;
    return moved == after.end() ? std::nullopt : std::optional(std::size_t(moved - after.begin()));
}

bool restartsEachBurst(const WeaponData &weapon)
{
    return weapon.burstShots > 0 && weapon.burstShots < weapon.magazine && weapon.shotTimes.empty()
        && weapon.burstPause > weapon.recoil.resetTime + timeTolerance;
}

/// Moves the holes of one burst by itself, and leaves the weapon's timing as it is.
SolveReport shiftBurst(Project &project, AssetId id, std::span<const Rotator> shifts, const Rotator &scale)
{
    const Weapon whole = *project.find<Weapon>(id);
    project.update<Weapon>(id, [](Weapon &weapon) { weapon.magazine = std::exchange(weapon.burstShots, 0); });
    SolveReport report = editHoles(project, id, [&](std::vector<Rotator> &holes) {
        for (std::size_t hole = 1; hole < std::min(holes.size(), shifts.size()); ++hole)
            holes[hole] = holes[hole] + shifts[hole] * scale;
    });
    project.update<Weapon>(id, [&](Weapon &weapon) {
        weapon.magazine = whole.magazine;
        weapon.burstShots = whole.burstShots;
    });
    return report;
}

/// The same keys serve every burst, so only the burst of the dragged hole is followed, and its fellows move along.
SolveReport solveBursts(Project &project, AssetId id, const std::vector<Rotator> &present,
                        const std::vector<Rotator> &wanted, std::size_t dragged)
{
    const Weapon weapon = *project.find<Weapon>(id);
    const std::size_t first = dragged - dragged % std::size_t(weapon.burstShots);
    const auto holesIn = [&](const Project &solved) {
        return firePlainly(solved, *solved.find<Weapon>(id), weapon.magazine).holes();
    };
    SolveReport report{.advice = "The first shot of a burst leaves before its own kick. Drag a later one."};
    if (dragged != first) {
        std::vector<Rotator> shifts;
        for (std::size_t hole = first; hole < wanted.size(); ++hole)
            shifts.push_back(wanted[hole] - present[hole]);
        // What is left of earlier bursts adds to the move. The aim is linear in the keys, so one trial tells how much.
        Project trial = project;
        shiftBurst(trial, id, shifts, {1, 1, 1});
        const Rotator moved = holesIn(trial)[dragged] - present[dragged];
        const Rotator &asked = shifts[dragged - first];
        const auto ratio = [](double goal, double result) {
            return std::abs(result) > 1e-6 && goal != 0 ? goal / result : 1;
        };
        report = shiftBurst(project, id, shifts, {ratio(asked.pitch, moved.pitch), ratio(asked.yaw, moved.yaw), 1});
        report.notes.emplace_back("The same keys serve every burst, so the other bursts move too.");
    }
    report.weapon = id;
    report.targets = holesIn(project);
    report.misses.assign(report.targets.size(), 0);
    report.misses[dragged] = angleBetween(std::exchange(report.targets[dragged], wanted[dragged]), wanted[dragged]);
    if (report.worstMiss() <= solveTolerance)
        report.advice.clear();
    return report;
}

} // namespace

SolveReport editHoles(Project &project, AssetId weapon, const std::function<void(std::vector<Rotator> &)> &change,
                      const Rotator &beyond)
{
    const SolveGoal present = presentGoal(project, *project.find<Weapon>(weapon));
    SolveGoal goal{{present.holes.begin(), present.holes.begin() + std::ptrdiff_t(present.magazine)}};
    change(goal.holes);
    goal.holes.resize(std::clamp<std::size_t>(goal.holes.size(), 1, limits::shots));
    goal.holes.front() = {};
    goal.magazine = goal.holes.size();
    goal.dragged = goal.magazine == present.magazine ? firstMoved(present.holes, goal.holes) : std::nullopt;
    if (goal.dragged && restartsEachBurst(*project.find<Weapon>(weapon)))
        return solveBursts(project, weapon, present.holes, goal.holes, *goal.dragged);
    const Rotator last = goal.holes.back();
    for (std::size_t later = present.magazine; later < present.holes.size(); ++later)
        goal.holes.push_back(last + (present.holes[later] - present.holes[present.magazine - 1]) * beyond);
    return solveFor(project, weapon, goal);
}

SolveReport solveForReference(Project &project, AssetId weapon, const ReferenceSprayData &reference)
{
    SolveGoal goal{reference.holes(), 0, SolveGoal::Loop::RepeatsLastKey};
    goal.holes.resize(std::max<std::size_t>(goal.holes.size(), 1));
    goal.magazine = goal.holes.size();
    goal.holes.push_back(goal.holes.back());
    if (const std::vector<double> &times = reference.times; times.size() > 1) {
        project.update<Weapon>(weapon, [&](Weapon &changed) {
            changed.unknown.erase("fire_rate");
            changed.fireRate =
                std::clamp(std::round(60 / (times.back() - times[times.size() - 2]) * 1e4) / 1e4, 1.0, 60'000.0);
            const bool isSteady =
                std::ranges::equal(times, steadyFire(int(times.size()), changed.fireRate),
                                   [](double a, double b) { return std::abs(a - b) < timeTolerance; });
            changed.burstShots = 0;
            changed.shotTimes = isSteady ? std::vector<double>() : times;
        });
    }
    return solveFor(project, weapon, goal);
}

SolveReport convertWeapon(Project &project, AssetId weapon, RecoilModelId model)
{
    const SolveGoal goal = presentGoal(project, *project.find<Weapon>(weapon));
    project.update<Weapon>(weapon, [&](Weapon &changed) { changed.model = model; });
    return solveInNewModel(project, weapon, goal);
}

std::optional<SolveReport> keepHoles(const Project &before, Project &after)
{
    std::optional<SolveReport> worst;
    const Project edited = after;
    for (const auto &asset : edited.assets()) {
        const auto *now = asset->as<Weapon>();
        const auto *was = now ? before.find<Weapon>(now->id) : nullptr;
        const std::optional<SolveReport> report = was ? keepHolesOf(before, *was, after, *now) : std::nullopt;
        if (report && (!worst || report->worstMiss() > worst->worstMiss()))
            worst = report;
    }
    return worst;
}

} // namespace dryfire
