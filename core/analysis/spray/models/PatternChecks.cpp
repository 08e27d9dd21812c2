#include "core/analysis/spray/models/PatternChecks.h"

#include "core/analysis/spray/WallProjection.h"
#include "core/analysis/spray/models/ShakeChecks.h"
#include "core/model/ShakeReach.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

void checkLoop(std::vector<Issue> &issues, const Weapon &weapon, const VectorCurve &pattern)
{
    const PatternRange range = patternRange(pattern);
    const int length = range.end - range.begin;
    const int start = std::max(weapon.recoil.loopStart, 0);
    const int last = std::max(start, weapon.recoil.loopEnd - 1);
    const auto loopFix = [&](int from, int to) {
        return QuickFix{fmt::format("Loop start {}, end {}", from, to), [=, id = weapon.id](Project &project) {
                            project.update<Weapon>(id, [=](Weapon &changed) {
                                changed.recoil.loopStart = from;
                                changed.recoil.loopEnd = to;
                            });
                        }};
    };
    if (last > length || weapon.recoil.loopStart < 0) {
        issues.push_back(
            {IssueCode::LoopOutsidePattern, Severity::Error, weapon.id,
             fmt::format("The loop has start {} and end {}, and the pattern has shots 0 to {}.",
                         weapon.recoil.loopStart, weapon.recoil.loopEnd, length),
             loopFix(std::clamp(start, 0, std::max(length - 1, 0)), std::clamp(last + 1, 1, std::max(length, 1)))});
        return;
    }
    // A seam is a step well beyond any that the pattern makes by itself.
    for (std::size_t channel = 0; channel < 2 && length > 1 && length <= 10'000; ++channel) {
        const auto at = [&](int shot) { return pattern.channels[channel].evaluate(range.begin + shot); };
        double usual = 0;
        for (int shot = 1; shot < length; ++shot)
            usual = std::max(usual, std::abs(at(shot) - at(shot - 1)));
        const double seam = std::max(std::abs(at(start) - at(last)), std::abs(at(start) - at(length - 1)));
        if (seam > 2 * usual + 0.05 * peakOf(pattern.channels[channel]))
            issues.push_back(
                {IssueCode::LoopJump, weapon.magazine > length ? Severity::Warning : Severity::Info, weapon.id,
                 fmt::format("Its {} jumps by {:.3g} where the loop returns to shot {}. No other step is over {:.3g}.",
                             wordOfChannel(channel), seam, start, usual),
                 loopFix(length - 1, length)});
    }
}

void checkWholeShots(std::vector<Issue> &issues, AssetId id, const VectorCurve &pattern)
{
    std::vector<float> times;
    for (const Curve &channel : pattern.channels) {
        for (const CurveKey &key : channel.keys) {
            if (key.time != std::round(key.time))
                times.push_back(key.time);
        }
    }
    const PatternRange range = patternRange(pattern);
    if (times.empty() || range.end - range.begin > 10'000)
        return;
    issues.push_back({IssueCode::KeysOffShots, Severity::Warning, id,
                      fmt::format("{} of its keys are not on a whole shot, the first at {}. Shots read between them.",
                                  times.size(), std::ranges::min(times)),
                      curveFix("Key each shot", id, [range](VectorCurve &changed) {
                          for (Curve &channel : changed.channels) {
                              std::vector<CurveKey> keys;
                              for (int shot = range.begin; shot <= range.end && !channel.keys.empty(); ++shot)
                                  keys.push_back({float(shot), float(channel.evaluate(shot))});
                              channel.keys = keys;
                          }
                      })});
}

void checkUnplayed(std::vector<Issue> &issues, const Weapon &weapon, const VectorCurve &pattern)
{
    const PatternRange range = patternRange(pattern);
    const int length = range.end - range.begin;
    const Rotator lastKey = evaluateRotator(pattern, range.end);
    const Rotator played = evaluateRotator(pattern, patternStep(range, weapon.recoil, length).time);
    if (weapon.magazine < length)
        issues.push_back({IssueCode::KeysNeverPlayed, Severity::Info, weapon.id,
                          fmt::format("A magazine of {} never plays the pattern's keys from {} to {}.", weapon.magazine,
                                      range.begin + weapon.magazine, range.end)});
    else if (weapon.recoil.loopEnd <= length && angleBetween(lastKey, played) > 0.1 * angleBetween(played, {}))
        issues.push_back(
            {IssueCode::KeysNeverPlayed, Severity::Info, weapon.id,
             fmt::format("The pattern's last key, at {}, only marks the end and is never played.", range.end)});
}

} // namespace

void checkPattern(std::vector<Issue> &issues, const Project &project, const Weapon &weapon)
{
    if (const VectorCurve *pattern = curveOf(project, weapon.pattern); pattern && pattern->keyCount() > 0) {
        checkLoop(issues, weapon, *pattern);
        checkWholeShots(issues, weapon.pattern, *pattern);
        checkUnplayed(issues, weapon, *pattern);
    }
}

} // namespace dryfire
