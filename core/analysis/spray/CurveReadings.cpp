#include "core/analysis/spray/CurveReadings.h"

#include "core/analysis/spray/Spray.h"
#include "core/model/Names.h"
#include "core/model/ShakeReach.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// Words for pitch and for yaw that studios pair in their curves' names.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> axisWords{
    {{"vertical", "horizontal"}, {"pitch", "yaw"}, {"vert", "horiz"}, {"up", "side"}, {"_v", "_h"}, {"_y", "_x"}}};

bool isRenamed(const std::string &name, std::string_view from, std::string_view to, const std::string &other)
{
    std::string lower = lowerCase(name);
    const std::size_t place = lower.rfind(from);
    return place != std::string::npos && lower.replace(place, from.size(), to) == lowerCase(other);
}

bool isPitchOf(const std::string &pitch, const std::string &yaw)
{
    return std::ranges::any_of(axisWords,
                               [&](const auto &words) { return isRenamed(pitch, words.first, words.second, yaw); });
}

/// Sets only the curves and the channels.
std::vector<PlausibleReading> layoutsOf(const Project &project, const CurveAsset &curve, AssetId partner, Weapon weapon)
{
    weapon.model = RecoilModelId::Curve;
    weapon.curves = {};
    if (curve.curveClass == CurveClass::CurveFloat) {
        const Asset *other = project.find(partner);
        const bool isYaw = other && isPitchOf(other->name, curve.name);
        weapon.pitchCurve = isYaw ? partner : curve.id;
        weapon.yawCurve = isYaw ? curve.id : partner;
        weapon.curves.yaw.channel = CurveChannel::X;
        return {{{}, other ? "Two curves" : "Pitch alone", weapon}};
    }

    using enum CurveChannel;
    weapon.pitchCurve = weapon.yawCurve = curve.id;
    const auto isUsed = [&](CurveChannel channel) { return peakOf(curve.curve.channels[std::size_t(channel)]) > 0; };
    const auto used = std::ranges::count_if(std::array{X, Y, Z}, isUsed);
    std::vector<PlausibleReading> layouts;
    for (const auto &[pitch, yaw] : {std::pair(Y, Z), {Y, X}, {X, Y}, {Z, Y}, {X, Z}, {Z, X}}) {
        // With one channel in use, it makes no difference which of the others is yaw.
        const bool isRepeat = used < 2 && !layouts.empty();
        if (isRepeat || (used > 0 && !isUsed(pitch)) || (used > 1 && !isUsed(yaw)))
            continue;
        weapon.curves.pitch.channel = pitch;
        weapon.curves.yaw.channel = yaw;
        layouts.push_back(
            {{}, fmt::format("Pitch {}, yaw {}", "XYZ"[std::size_t(pitch)], "XYZ"[std::size_t(yaw)]), weapon});
    }
    return layouts;
}

struct Timing
{
    std::string title;
    CurveReading pitch;
    CurveReading yaw;
    RecoilClock clock;
    double xStart = 0;
    double xStep = 1;
    double length = 0;
};

std::vector<Timing> timingsOf(const Curve &pitch, double shotInterval, bool hasYaw)
{
    using enum CurveReading;
    using enum RecoilClock;
    const double curveEnd = pitch.timeRange().end;
    // A curve over whole shots runs to about the magazine's size. A shorter one is read in tenths or in seconds.
    const bool isLong = curveEnd >= 8;
    const double step = isLong ? 1 : 0.1;
    const std::string shots = isLong ? "shots" : "0.1 a shot";
    std::vector<Timing> timings{{"Position by burst seconds", Position, Position, BurstSeconds},
                                {"Position by " + shots, Position, Position, Shots, step, step},
                                {"Steps by " + shots, Step, Step, Shots, 0, step},
                                {"Steps by burst seconds", Step, Step, BurstSeconds},
                                {"Per frame by burst seconds", PerFrame, PerFrame, BurstSeconds},
                                {"Position by shot seconds", Position, Position, ShotSeconds},
                                {"Per frame by shot seconds", PerFrame, PerFrame, ShotSeconds}};
    // A timeline stops at its last key, which matters if the curve has not come back to 0 there.
    if (curveEnd > 0 && curveEnd < shotInterval && pitch.keys.back().value != 0)
        timings.push_back({"Per frame until the curve ends", PerFrame, PerFrame, ShotSeconds, 0, 1, curveEnd});
    if (hasYaw)
        timings.push_back({"Position and yaw steps by " + shots, Position, Step, Shots, step, step});
    if (isLong)
        std::swap(timings[0], timings[1]);
    return timings;
}

/// An import notes what the game's code says of the clock and of the way that the curve's value is used.
double disagreementWithGame(const Weapon &firing, const Timing &timing)
{
    constexpr double weight = 3;
    const GameValues hints = firing.asImported.value_or(GameValues());
    const auto says = [&](const char *key, const char *word) { return holds(hints, key, std::string(word)); };
    const bool isAdded = says("pitch_reading", "step") || says("pitch_reading", "per_frame");
    return weight
        * (int(says("clock", "shots") && timing.clock != RecoilClock::Shots)
           + int(isAdded && timing.pitch == CurveReading::Position));
}

/// It is 0 for a spray like those of most games, which climbs by some degrees and more than it strays sideways.
double oddnessOf(const std::vector<Rotator> &holes)
{
    Rotator reach;
    for (const Rotator &hole : holes)
        reach = {std::max(reach.pitch, hole.pitch), std::max(reach.yaw, std::abs(hole.yaw))};
    constexpr double least = 2;
    constexpr double most = 30;
    const double climb = std::max(reach.pitch, 1e-3);
    return std::abs(std::log(climb / std::clamp(climb, least, most))) + 2 * std::log(std::max(1.0, reach.yaw / climb));
}

} // namespace

AssetId partnerOf(const Project &project, AssetId curve)
{
    const auto *own = project.find<CurveAsset>(curve);
    for (const CurveAsset *other : project.all<CurveAsset>()) {
        if (own && own->curveClass == CurveClass::CurveFloat && other->curveClass == CurveClass::CurveFloat
            && (isPitchOf(own->name, other->name) || isPitchOf(other->name, own->name)))
            return other->id;
    }
    return AssetId::None;
}

std::vector<PlausibleReading> plausibleReadings(const Project &project, AssetId curve, AssetId partner,
                                                const Weapon &firing)
{
    const CurveAsset &asset = *project.find<CurveAsset>(curve);
    std::vector<std::pair<double, PlausibleReading>> rated;
    for (const PlausibleReading &layout : layoutsOf(project, asset, partner, firing)) {
        const Curve &pitch =
            curveOf(project, layout.weapon.pitchCurve)->channels[std::size_t(layout.weapon.curves.pitch.channel)];
        // A game that adds controller input multiplies pitch by -2.5, so its curve goes down.
        const bool goesDown = std::ranges::any_of(
            pitch.keys, [&](const CurveKey &key) { return key.value < 0 && -key.value == peakOf(pitch); });
        for (const Timing &timing : timingsOf(pitch, firing.shotInterval(), layout.weapon.yawCurve != AssetId::None)) {
            for (const Rotator &scale : goesDown ? std::vector<Rotator>{legacyInputScale, {-1, 1}, {1, 1}}
                                                 : std::vector<Rotator>{{1, 1}, legacyInputScale}) {
                PlausibleReading reading = layout;
                CurveRecoilSettings &settings = reading.weapon.curves;
                settings = {{settings.pitch.channel, scale.pitch, timing.pitch},
                            {settings.yaw.channel, scale.yaw, timing.yaw},
                            timing.clock,
                            timing.xStart,
                            timing.xStep};
                settings.length = timing.length;
                reading.title = timing.title;
                reading.layout += scale.pitch == 1 ? "" : fmt::format(", × {}", scale.pitch);
                const bool kicksDown = goesDown == (scale.pitch > 0);
                reading.layout += kicksDown ? ", downward" : "";
                // None of the known games turns a curve upside down by any other factor.
                const double rarity = (kicksDown               ? 10
                                           : scale.pitch == -1 ? 2
                                                               : 0)
                    + disagreementWithGame(firing, timing);
                // A curve that is over by the second shot is played for each shot.
                const bool endsTooSoon =
                    timing.clock == RecoilClock::BurstSeconds && pitch.timeRange().end < 1.5 * firing.shotInterval();
                rated.emplace_back(
                    rarity + (endsTooSoon ? 2 : 0) + oddnessOf(fireMagazine(project, reading.weapon).holes()), reading);
            }
        }
    }
    std::ranges::stable_sort(rated, {}, &std::pair<double, PlausibleReading>::first);
    std::vector<PlausibleReading> readings;
    readings.reserve(rated.size());
    for (auto &[oddness, reading] : rated)
        readings.push_back(std::move(reading));
    return readings;
}

} // namespace dryfire
