#include "core/analysis/spray/AimRecording.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace dryfire {

namespace {

constexpr std::size_t fewestBurstFrames = 8;
constexpr double longestBurstSeconds = 20;

struct SampleRun
{
    std::size_t first = 0;
    std::size_t last = 0;
};

double gapBetween(const Rotator &a, const Rotator &b)
{
    return std::hypot(a.pitch - b.pitch, a.yaw - b.yaw);
}

double quantileOf(std::vector<double> values, double share)
{
    const auto at = values.begin() + std::ptrdiff_t(share * double(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

/// The longest run of marked samples, in which no pause is longer than so many seconds.
std::optional<SampleRun> longestRunOf(const AimRecording &recording, const std::vector<bool> &isMarked, double pause)
{
    std::optional<SampleRun> best;
    std::optional<SampleRun> run;
    for (std::size_t index = 0; index < recording.size(); ++index) {
        if (!isMarked[index])
            continue;
        const bool goesOn =
            run && (run->last + 1 == index || recording[index].time - recording[run->last].time <= pause);
        run = SampleRun{goesOn ? run->first : index, index};
        if (!best || run->last - run->first > best->last - best->first)
            best = run;
    }
    return best;
}

std::optional<SampleRun> movementIn(const AimRecording &recording, double frameTime)
{
    // A slow climb shows only over several frames. Where the aim rests, what is left is noise.
    const auto lag = std::size_t(std::ceil(0.1 / frameTime));
    std::vector<double> jitter;
    for (std::size_t index = 2; index < recording.size(); ++index)
        jitter.push_back(gapBetween(recording[index].aim + recording[index - 2].aim, recording[index - 1].aim * 2));
    const double least = std::max(0.01, 4 * quantileOf(jitter, 0.25));
    std::vector<bool> moves(recording.size());
    for (std::size_t index = 1; index < recording.size(); ++index)
        moves[index] = gapBetween(recording[index].aim, recording[index - std::min(index, lag)].aim) > least;
    std::optional<SampleRun> run = longestRunOf(recording, moves, 1.1);
    if (!run)
        return run;
    run->last -= std::min(lag, run->last - run->first);
    // The way back down is recovery, which says nothing of the shots.
    const auto away = [&](const AimSample &sample) { return gapBetween(sample.aim, recording[run->first - 1].aim); };
    const double farthest =
        away(std::ranges::max(std::span(recording).subspan(run->first, run->last + 1 - run->first), {}, away));
    while (away(recording[run->last]) < 0.9 * farthest)
        --run->last;
    return run;
}

} // namespace

Result<RecordedBurst> burstIn(AimRecording recording)
{
    const Error noBurst{{},
                        {},
                        "The aim does not move in this recording for long enough to be a burst.",
                        "Hold the trigger for a whole magazine without touching the mouse. Recoil that moves only the "
                        "camera or the bullets cannot be recorded."};
    if (recording.size() < fewestBurstFrames)
        return failure(noBurst);
    std::vector<double> steps;
    std::vector<bool> isFiring{recording.front().isFiring};
    for (std::size_t index = 1; index < recording.size(); ++index) {
        const Rotator turn = recording[index].aim - recording[index - 1].aim;
        recording[index].aim =
            recording[index - 1].aim + Rotator{std::remainder(turn.pitch, 360), std::remainder(turn.yaw, 360)};
        steps.push_back(recording[index].time - recording[index - 1].time);
        isFiring.push_back(recording[index].isFiring);
    }
    RecordedBurst burst{std::clamp(quantileOf(steps, 0.5), 1.0 / 500, 1.0), {}};
    std::optional<SampleRun> run = longestRunOf(recording, isFiring, 0);
    const bool hasTrigger = run && run->last - run->first >= fewestBurstFrames;
    if (!hasTrigger)
        run = movementIn(recording, burst.frameTime);
    if (!run || run->last - run->first < fewestBurstFrames)
        return failure(noBurst);

    // A shot follows its trigger, and comes before the movement that gives it away.
    const double begin =
        recording[run->first].time - std::round((hasTrigger ? 0.02 : 0.4) / burst.frameTime) * burst.frameTime;
    burst.latestStart = std::size_t((hasTrigger ? 0.25 : 0.42) / burst.frameTime);
    const auto nearestTo = [&](double time) {
        return std::min(std::ranges::lower_bound(recording, time - burst.frameTime / 2, {}, &AimSample::time),
                        recording.end() - 1);
    };
    const auto rest =
        std::ranges::subrange(nearestTo(begin - 0.1), std::max(nearestTo(begin), nearestTo(begin - 0.1) + 1));
    Rotator origin;
    for (const AimSample &sample : rest)
        origin = origin + sample.aim * (1 / double(rest.size()));
    const double length = std::min(recording[run->last].time - begin, longestBurstSeconds);
    for (int frame = 0; frame <= int(length / burst.frameTime); ++frame)
        burst.aims.push_back(nearestTo(begin + frame * burst.frameTime)->aim - origin);
    if (burst.aims.size() < fewestBurstFrames
        || std::ranges::none_of(burst.aims, [](const Rotator &aim) { return gapBetween(aim, {}) > 0.05; }))
        return failure(noBurst);
    burst.latestStart = std::min(burst.latestStart, burst.aims.size() / 2);
    return burst;
}

} // namespace dryfire
