#include "core/analysis/spray/RecordingFit.h"

#include "core/analysis/Wording.h"
#include "core/analysis/spray/CurveReadings.h"
#include "core/analysis/spray/Spray.h"
#include "core/model/Limits.h"
#include "core/model/UnknownNumbers.h"

#include <fmt/format.h>
#include <tbb/parallel_for_each.h>

#include <complex>
#include <numbers>

namespace dryfire {

namespace {

/// A mean gap in degrees that nobody could feel.
constexpr double negligibleGap = 0.005;

enum class Scaling { AsItIs, Fitted };

bool isClearlyBetter(const PlayedBurst &candidate, const PlayedBurst &rival)
{
    return candidate.meanGap < 0.85 * rival.meanGap - negligibleGap / 5;
}

double meanReachOf(const RecordedBurst &burst)
{
    double sum = 0;
    for (const Rotator &aim : burst.aims)
        sum += std::hypot(aim.pitch, aim.yaw);
    return sum / double(burst.aims.size());
}

/// Shots leave a beat in the speed of the aim. This gives the strongest beats in rounds a minute, with their fractions.
std::vector<double> beatsOf(const RecordedBurst &burst)
{
    std::vector<double> speeds;
    for (std::size_t frame = 1; frame < burst.aims.size(); ++frame)
        speeds.push_back(burst.aims[frame].pitch - burst.aims[frame - 1].pitch);
    const double mean = (burst.aims.back().pitch - burst.aims.front().pitch) / double(speeds.size());
    const auto strengthAt = [&](double rate) {
        std::complex<double> sum;
        for (std::size_t frame = 0; frame < speeds.size(); ++frame)
            sum += (speeds[frame] - mean)
                * std::polar(1.0, 2 * std::numbers::pi * rate / 60 * double(frame) * burst.frameTime);
        return std::abs(sum);
    };
    constexpr int slowest = 40;
    std::vector<double> strengths;
    for (int rate = slowest; rate <= std::min(2000, int(30 / burst.frameTime)); ++rate)
        strengths.push_back(strengthAt(rate));
    std::vector<std::pair<double, double>> peaks;
    for (std::size_t index = 1; index + 1 < strengths.size(); ++index) {
        if (strengths[index] > strengths[index - 1] && strengths[index] >= strengths[index + 1])
            peaks.emplace_back(strengths[index], double(index) + slowest);
    }
    std::ranges::sort(peaks, std::greater());
    peaks.resize(std::min<std::size_t>(peaks.size(), 5));
    std::vector<double> rates;
    for (const auto &[strength, rate] : peaks)
        rates.insert(rates.end(), {rate, std::round(rate / 2), std::round(rate / 3)});
    return rates;
}

class BurstFitter
{
public:
    BurstFitter(const Project &project, const RecordedBurst &burst)
        : m_project(project)
        , m_burst(burst)
        , m_beats(beatsOf(burst))
    {
    }

    /// Finds the best frame for the first shot.
    PlayedBurst play(PlayedBurst played, Scaling scaling) const
    {
        const Weapon &weapon = played.weapon;
        const std::size_t frames = m_burst.aims.size();
        const double length = double(frames - 1) * m_burst.frameTime;
        const int shots = int(std::min(length / weapon.shotInterval() + 1,
                                       double(isUnknown(weapon, "magazine") ? limits::shots : weapon.magazine)));
        const Spray spray = fireWeapon(m_project, weapon, {shotTimesOf(weapon, shots), 1 / m_burst.frameTime});
        // Each sample lies just after its frame, so that it holds that frame's shot.
        const double nudge = m_burst.frameTime / 100;
        const std::vector<Rotator> aims = spray.sampleAim({nudge, length + nudge}, int(frames));
        // What follows the magazine's last shot is recovery.
        const auto firing = std::size_t((spray.shots.back().time + weapon.shotInterval()) / m_burst.frameTime);
        Rotator scale{1, 1, 1};
        played.meanGap = std::numeric_limits<double>::infinity();
        for (std::size_t start = 0; start <= m_burst.latestStart; ++start) {
            const std::span<const Rotator> recorded =
                std::span(m_burst.aims).first(std::min(frames, start + std::max(firing, frames / 2)));
            const Rotator factor =
                scaling == Scaling::Fitted ? scaleBetween(aims, recorded.subspan(start)) : Rotator{1, 1, 1};
            double sum = 0;
            double worst = 0;
            for (std::size_t frame = 0; frame < recorded.size(); ++frame) {
                const Rotator miss = recorded[frame] - (frame < start ? Rotator() : aims[frame - start] * factor);
                const double gap = std::sqrt(miss.pitch * miss.pitch + miss.yaw * miss.yaw);
                sum += gap;
                worst = std::max(worst, gap);
            }
            if (sum / double(recorded.size()) < played.meanGap) {
                played.meanGap = sum / double(recorded.size());
                played.worstGap = worst;
                played.start = start;
                scale = factor;
            }
        }
        played.aims.assign(frames, {});
        for (std::size_t frame = played.start; frame < frames; ++frame)
            played.aims[frame] = aims[frame - played.start] * scale;
        rescale(played, scale);
        return played;
    }

    /// The weapon keeps its fire rate unless another is clearly better, since some readings do not show it at all.
    PlayedBurst fit(const PlayedBurst &candidate) const
    {
        const PlayedBurst atOwnRate = play(candidate, Scaling::Fitted);
        PlayedBurst best = atOwnRate;
        const auto tryRate = [&](double rate) {
            PlayedBurst other = candidate;
            other.weapon.fireRate = rate;
            other.weapon.shotTimes.clear();
            if (other = play(other, Scaling::Fitted); other.meanGap < best.meanGap)
                best = other;
        };
        std::ranges::for_each(m_beats, tryRate);
        const double rough = best.weapon.fireRate;
        for (int step = -5; step <= 5; ++step)
            tryRate(std::round(rough * (1 + 0.002 * step)));
        return isClearlyBetter(best, atOwnRate) ? best : atOwnRate;
    }

private:
    /// It is the least-squares factor of each axis, and 1 for an axis that the weapon does not move.
    static Rotator scaleBetween(std::span<const Rotator> played, std::span<const Rotator> recorded)
    {
        Rotator products;
        Rotator squares;
        for (std::size_t frame = 0; frame < recorded.size(); ++frame) {
            products = products + played[frame] * recorded[frame];
            squares = squares + played[frame] * played[frame];
        }
        return {squares.pitch > 1e-12 ? products.pitch / squares.pitch : 1,
                squares.yaw > 1e-12 ? products.yaw / squares.yaw : 1, 1};
    }

    static void rescale(PlayedBurst &played, const Rotator &factor)
    {
        // Three digits are as many as a recording can tell.
        const auto scaled = [](double &number, double by) {
            const double power = std::pow(10.0, 2 - std::floor(std::log10(std::abs(number * by) + 1e-12)));
            number = by == 1 ? number : std::round(number * by * power) / power;
        };
        const bool readsCurves = played.weapon.model == RecoilModelId::Curve;
        scaled(readsCurves ? played.weapon.curves.pitch.scale : played.inputScale.pitch, factor.pitch);
        scaled(readsCurves ? played.weapon.curves.yaw.scale : played.inputScale.yaw, factor.yaw);
    }

    const Project &m_project;
    const RecordedBurst &m_burst;
    std::vector<double> m_beats;
};

/// The weapon's own reading comes first, and then the others with the likeliest first.
std::vector<PlayedBurst> candidatesFor(const Project &project, const Weapon &weapon)
{
    std::vector<PlayedBurst> candidates;
    if (weapon.playsPattern() || weapon.model == RecoilModelId::Curve)
        candidates.push_back({weapon, inputScaleOf(project)});
    if (weapon.model != RecoilModelId::Curve || !curveOf(project, weapon.pitchCurve))
        return candidates;
    for (const PlausibleReading &reading : plausibleReadings(project, weapon.pitchCurve, weapon.yawCurve, weapon)) {
        // The scale is fitted, so one of each reading's scales is enough.
        if (reading.weapon.curves.pitch.scale != 1)
            continue;
        PlayedBurst &candidate = candidates.emplace_back(PlayedBurst{
            reading.weapon, inputScaleOf(project),
            fmt::format("{} ({})", reading.title, reading.layout.substr(0, reading.layout.find(", downward")))});
        candidate.weapon.curves.recovery = weapon.curves.recovery;
        candidate.weapon.curves.recoverySpeed = weapon.curves.recoverySpeed;
    }
    return candidates;
}

} // namespace

RecordingFit fitRecording(const Project &project, const Weapon &weapon, const RecordedBurst &burst)
{
    const BurstFitter fitter(project, burst);
    RecordingFit fit{burst, fitter.play({weapon, inputScaleOf(project)}, Scaling::AsItIs)};
    std::vector<PlayedBurst> candidates = candidatesFor(project, weapon);
    tbb::parallel_for_each(candidates, [&](PlayedBurst &candidate) { candidate = fitter.fit(candidate); });
    const PlayedBurst *best = &fit.preview;
    for (const PlayedBurst &candidate : candidates) {
        if (isClearlyBetter(candidate, *best))
            best = &candidate;
    }
    if (best != &fit.preview && fit.preview.meanGap > negligibleGap && best->meanGap < 0.1 * meanReachOf(burst))
        fit.better = *best;
    return fit;
}

ReferenceSprayData RecordingFit::holes() const
{
    const PlayedBurst &played = better ? *better : preview;
    const Weapon &weapon = played.weapon;
    ReferenceSprayData spray;
    for (const double time : shotTimesOf(weapon, isUnknown(weapon, "magazine") ? limits::shots : weapon.magazine)) {
        const auto frame = played.start + std::size_t(std::ceil(time / burst.frameTime - 1e-6));
        if (frame >= burst.aims.size())
            break;
        // A step that a shot makes at once shows in its own frame, after the bullet has left.
        const bool stepsAtOnce = weapon.model == RecoilModelId::Curve && weapon.curves.rise == 0
            && (weapon.curves.clock == RecoilClock::Shots || weapon.curves.pitch.reading == CurveReading::Step);
        const Rotator aim = time == 0 ? Rotator() : burst.aims[frame - (stepsAtOnce ? 1 : 0)];
        spray.pitch.push_back(aim.pitch);
        spray.yaw.push_back(aim.yaw);
        spray.times.push_back(time);
    }
    return spray;
}

std::vector<std::string> RecordingFit::describe() const
{
    std::vector<std::string> lines{fmt::format("The preview is {:.2f}° from the game on average, and {:.2f}° at worst.",
                                               preview.meanGap, preview.worstGap)};
    if (!better) {
        lines.emplace_back(preview.meanGap < 0.1 * meanReachOf(burst)
                               ? "No other reading, scale or fire rate fits better."
                               : "No reading that Dryfire knows fits this recording. The mouse may have moved, the "
                                 "game may add randomness, or it may be another weapon.");
        return lines;
    }
    const Weapon &weapon = better->weapon;
    const bool readsCurves = weapon.model == RecoilModelId::Curve;
    lines.push_back(fmt::format("These settings come within {:.2f}° on average:", better->meanGap));
    if (!better->reading.empty())
        lines.push_back(fmt::format("Reading: {}", better->reading));
    lines.push_back(fmt::format("{}: {:.3g} for pitch and {:.3g} for yaw",
                                readsCurves ? "Scale" : "The project's input scale",
                                readsCurves ? weapon.curves.pitch.scale : better->inputScale.pitch,
                                readsCurves ? weapon.curves.yaw.scale : better->inputScale.yaw));
    lines.push_back(
        weapon.fireRate == preview.weapon.fireRate
            ? fmt::format("Fire rate: it stays at {} rpm, as no other fits better", rounded(weapon.fireRate))
            : fmt::format("Fire rate: {} rpm, and not {}", rounded(weapon.fireRate), rounded(preview.weapon.fireRate)));
    return lines;
}

void adoptFit(Project &project, const PlayedBurst &fit)
{
    project.update<Weapon>(fit.weapon.id, [&](Weapon &weapon) { weapon = fit.weapon; });
    if (fit.weapon.model == RecoilModelId::Curve)
        settleReading(project, fit.weapon.id);
    else
        project.update<ProjectSettings>(Project::settingsId,
                                        [&](ProjectSettings &settings) { settings.inputScale = fit.inputScale; });
}

} // namespace dryfire
