#include "core/analysis/spray/models/Models.h"
#include "core/analysis/spray/models/ShakeChecks.h"
#include "core/model/KeyEdits.h"
#include "core/model/Limits.h"
#include "core/model/WeaponCurves.h"

#include <fmt/format.h>

#include <cmath>
#include <iterator>

namespace dryfire {

namespace {

/// Where a weapon keeps what belongs to pitch, or to yaw.
struct Axis
{
    std::string_view word;
    AssetId WeaponData::*curve;
    RecoilAxis CurveRecoilSettings::*settings;
    double Rotator::*part;

    const RecoilAxis &of(const WeaponData &weapon) const { return weapon.curves.*settings; }
    std::size_t channelOf(const Project &project, const WeaponData &weapon) const
    {
        return channelRead(project, weapon.*curve, of(weapon));
    }
    /// It is null for an axis without a curve.
    const Curve *keysOf(const Project &project, const WeaponData &weapon) const
    {
        const VectorCurve *whole = curveOf(project, weapon.*curve);
        return whole ? &whole->channels[channelOf(project, weapon)] : nullptr;
    }
};

constexpr std::array<Axis, 2> curveAxes{
    {{"pitch", &WeaponData::pitchCurve, &CurveRecoilSettings::pitch, &Rotator::pitch},
     {"yaw", &WeaponData::yawCurve, &CurveRecoilSettings::yaw, &Rotator::yaw}}};

/// The X at which an axis is read to move a hole from the one before it.
double placeOfHole(const Spray &spray, const CurveRecoilSettings &settings, CurveReading reading, std::size_t hole)
{
    const CurveKick kick = spray.shots[hole - 1].kick.curve.value_or(CurveKick());
    const double pause = spray.shots[hole].time - spray.shots[hole - 1].time;
    if (settings.clock == RecoilClock::Shots)
        return settings.xStart + kick.index * settings.xStep;
    const double start = settings.xStart + (settings.clock == RecoilClock::BurstSeconds ? kick.burstAge : 0);
    if (reading == CurveReading::PerFrame)
        return start + 0.5 / spray.frames.rate.value_or(usualFrameRate);
    return reading == CurveReading::Position ? start + pause : start;
}

/// One key for each hole after the first. Keys before the burst's start are never played, and stay.
std::vector<CurveKey> keysThrough(const Spray &present, const WeaponData &weapon, const Axis &axis,
                                  const std::vector<Rotator> &holes)
{
    const CurveRecoilSettings &settings = weapon.curves;
    const CurveReading reading = axis.of(weapon).reading;
    const bool followsClock = reading == CurveReading::Position && settings.clock != RecoilClock::Shots;
    std::vector<CurveKey> keys;
    if (const Curve *former = axis.keysOf(present.project, weapon))
        std::ranges::copy_if(former->keys, std::back_inserter(keys),
                             [&](const CurveKey &key) { return key.time < float(settings.xStart); });
    if (followsClock)
        keys.push_back({float(settings.xStart), 0});

    double position = 0;
    for (std::size_t hole = 1; hole < holes.size(); ++hole) {
        const double pause = present.shots[hole].time - present.shots[hole - 1].time;
        const double arriving = reading == CurveReading::PerFrame
            ? std::round(pause * present.frames.rate.value_or(usualFrameRate))
            : followsClock ? 1
                           : settings.shareRisen(pause);
        const double step = arriving > 0 ? (holes[hole] - holes[hole - 1]).*axis.part / arriving : 0;
        position += step;
        const CurveKey key{float(placeOfHole(present, settings, reading, hole)),
                           float((reading == CurveReading::Position ? position : step) / axis.of(weapon).scale),
                           reading == CurveReading::PerFrame ? Interpolation::Constant : Interpolation::Linear};
        if (!keys.empty() && keys.back().time >= key.time)
            keys.pop_back();
        keys.push_back(key);
    }
    return keys;
}

/// From one shot after its last key on, the written curve becomes the former one again.
void appendRestOf(const Curve &former, Curve &written)
{
    if (written.keys.size() < 2)
        return;
    const float time = 2 * written.keys.back().time - written.keys[written.keys.size() - 2].time;
    const auto next = std::ranges::lower_bound(former.keys, time, {}, &CurveKey::time);
    if (next != former.keys.end() && next != former.keys.begin() && next->time > time) {
        const float step = std::min(next->time - time, time - (next - 1)->time) / 16;
        const auto slope = float((former.evaluate(time + step) - former.evaluate(time - step)) / (2 * step));
        written.keys.push_back({time, float(former.evaluate(time)), (next - 1)->interpolation, TangentMode::User,
                                WeightMode::None, slope, 0, slope});
    }
    written.keys.insert(written.keys.end(), next, former.keys.end());
}

std::string describeFrameRates(const Project &project, const Weapon &weapon)
{
    const auto lastHoleAt = [&](double rate) {
        const Rotator hole = fireWeapon(project, weapon, {shotTimesOf(weapon, weapon.magazine), rate}).shots.back().aim;
        return fmt::format("{:.2f}° {} and {:.2f}° {}", std::abs(hole.pitch), hole.pitch < 0 ? "down" : "up",
                           std::abs(hole.yaw), hole.yaw < 0 ? "left" : "right");
    };
    return fmt::format("The recoil is added frame by frame, so it is harder on a faster machine. The last hole is {} "
                       "at 30 frames a second, {} at 60, and {} at 144.",
                       lastHoleAt(30), lastHoleAt(60), lastHoleAt(144));
}

/// The aim is read straight from a curve for each axis.
class CurveModel final : public RecoilModel
{
public:
    RecoilData recoilData(const Project &project, const WeaponData &weapon) const override
    {
        CurveRecoilData data{curveOf(project, weapon.pitchCurve), curveOf(project, weapon.yawCurve),
                             curveOf(project, weapon.recoveryCurve), weapon.curves, inputScaleOf(project)};
        for (const Axis &axis : curveAxes)
            (data.settings.*axis.settings).channel = CurveChannel(axis.channelOf(project, weapon));
        return {.curves = data};
    }

    std::vector<AssetId> sprayCurves(const WeaponData &weapon) const override
    {
        if (weapon.pitchCurve == AssetId::None || weapon.pitchCurve == weapon.yawCurve)
            return {weapon.yawCurve};
        return {weapon.pitchCurve, weapon.yawCurve};
    }

    std::vector<KickEffect> kickEffects(const Project &project, const WeaponData &weapon,
                                        const std::vector<double> &times) const override
    {
        const CurveRecoilData data = recoilData(project, weapon).curves.value_or(CurveRecoilData());
        const Rotator scale{weapon.curves.pitch.scale, weapon.curves.yaw.scale};
        const double stop = std::max(weapon.recoil.resetTime, 0.0);
        std::vector<KickEffect> effects;
        for (std::size_t shot = 1; shot < times.size(); ++shot) {
            double left = 1;
            for (std::size_t kick = shot; kick-- > 0 && std::abs(left) > 1e-12;) {
                const double pause = times[kick + 1] - times[kick];
                left *= data.shareLeft(pause - stop);
                effects.push_back(
                    {int(shot), int(kick), scale * (left * weapon.curves.shareRisen(std::min(pause, stop)))});
            }
        }
        return effects;
    }

    std::vector<CurveRead> readsOfHole(const Spray &spray, const WeaponData &weapon, std::size_t hole) const override
    {
        const double stride = weapon.curves.clock == RecoilClock::Shots
            ? weapon.curves.xStep
            : spray.shots[hole].time - spray.shots[hole - 1].time;
        const auto readOf = [&](const Axis &axis) {
            return CurveRead{weapon.*axis.curve, axis.channelOf(spray.project, weapon),
                             placeOfHole(spray, weapon.curves, axis.of(weapon).reading, hole), stride / 2};
        };
        return {readOf(curveAxes[0]), readOf(curveAxes[1])};
    }

    int shotsCovered(const Project &project, const WeaponData &weapon) const override
    {
        const double stride = weapon.curves.clock == RecoilClock::Shots ? weapon.curves.xStep : weapon.shotInterval();
        double shots = 0;
        for (const Axis &axis : curveAxes) {
            const Curve *keys = axis.keysOf(project, weapon);
            const bool startsWithKey =
                weapon.curves.clock == RecoilClock::Shots || axis.of(weapon).reading == CurveReading::Step;
            if (keys && stride > 0)
                shots = std::max(shots,
                                 std::ceil((keys->timeRange().end - weapon.curves.xStart) / stride - 1e-3)
                                     + (startsWithKey ? 1 : 0));
        }
        // A curve that runs on far beyond the magazine keeps the rest of its keys as they are.
        return shots <= 2 * weapon.magazine ? int(shots) : 0;
    }

    std::string obstacleToSolving(const Project &project, const WeaponData &weapon,
                                  const std::vector<double> &) const override
    {
        if (weapon.curves.clock == RecoilClock::ShotSeconds)
            return "Every shot plays the same curve from its start, so one hole cannot move alone. Edit the curve, or "
                   "let X count shots or burst seconds.";
        if (weapon.curves.clock == RecoilClock::Shots && weapon.curves.xStep == 0)
            return "Every shot reads the curve at the same X. Raise X per shot above 0.";
        for (const Axis &axis : curveAxes) {
            if (axis.of(weapon).scale == 0)
                return fmt::format("The {0} curve is multiplied by 0. Change its scale.", axis.word);
        }
        if (const Curve *pitch = curveAxes[0].keysOf(project, weapon);
            pitch && pitch == curveAxes[1].keysOf(project, weapon))
            return "Pitch and yaw read the same keys. Give yaw a channel or a curve of its own.";
        return unreadable(weapon);
    }

    std::string writeKeys(Project &project, AssetId id, const SolveGoal &goal, SolveReport &report) const override
    {
        const bool keepsRest =
            goal.loop == SolveGoal::Loop::KeepsLength && shotsCovered(project, *project.find<Weapon>(id)) == 0;
        for (const Axis &axis : curveAxes) {
            const Weapon weapon = *project.find<Weapon>(id);
            const Spray present = firePlainly(project, weapon, int(goal.holes.size()));
            // An axis whose holes stay keeps its keys, with their tangents.
            if (std::ranges::equal(present.holes(), goal.holes, [&](const Rotator &a, const Rotator &b) {
                    return std::abs((a - b).*axis.part) < 1e-9;
                }))
                continue;
            const AssetId curve = curveToSolveInto(project, id, axis.curve, report);
            if (weapon.*axis.curve == AssetId::None)
                report.notes.push_back(fmt::format("{} had no {} curve, and now has {}.", weapon.name, axis.word,
                                                   project.find(curve)->name));
            const std::size_t channel = channelRead(project, curve, axis.of(weapon));
            project.update<CurveAsset>(curve, [&](CurveAsset &asset) {
                Curve &written = asset.curve.channels[channel];
                const Curve former = written;
                written.keys = keysThrough(present, weapon, axis, goal.holes);
                updateAutoTangents(written);
                if (keepsRest)
                    appendRestOf(former, written);
            });
        }
        const Weapon &weapon = *project.find<Weapon>(id);
        return weapon.curves.length > 0 && weapon.curves.clock != RecoilClock::Shots
            ? fmt::format("The curve stops after {:.3g} s, so later holes cannot move. Raise that time, "
                          "or set it to 0.",
                          weapon.curves.length)
            : "Shots that fire together cannot be moved apart. Lower the fire rate.";
    }

    void adopt(Project &project, AssetId id) const override
    {
        const Weapon &weapon = *project.find<Weapon>(id);
        if (project.find(weapon.pitchCurve) || project.find(weapon.yawCurve))
            return;
        CurveAsset curve;
        curve.name = automaticCurveName(&WeaponData::pitchCurve, weapon.name);
        curve.curve.channels[0].keys = curve.curve.channels[1].keys = {{0, 0}};
        const AssetId added = project.add(curve);
        project.update<Weapon>(id, [&](Weapon &changed) {
            changed.pitchCurve = changed.yawCurve = added;
            // The key at each whole X is then simply where that shot lands.
            changed.curves = {.clock = RecoilClock::Shots, .xStart = 1, .recovery = CurveRecovery::Exponential};
        });
    }

    std::vector<Issue> warnings(const Project &project, const Weapon &weapon) const override
    {
        std::vector<Issue> issues;
        for (const AssetId id : sprayCurves(weapon)) {
            const auto *curve = project.find<CurveAsset>(id);
            if (curve || (weapon.pitchCurve == AssetId::None && weapon.spread.model == SpreadModel::None))
                checkCurveIsThere(issues, weapon.id, curve, "pitch or yaw");
        }
        if (const std::string problem = unreadable(weapon); !problem.empty())
            issues.push_back({IssueCode::UnreadableCurve, Severity::Error, weapon.id, problem});
        if (dependsOnFrameRate(project, weapon))
            issues.push_back(
                {IssueCode::FrameRateRecoil, Severity::Warning, weapon.id, describeFrameRates(project, weapon)});
        return issues;
    }

    std::vector<Issue> checks(const Project &project, const Weapon &weapon) const override
    {
        const Curve *pitch = curveAxes[0].keysOf(project, weapon);
        if (!pitch || pitch->keys.empty() || pitch->after < Extrapolation::Constant
            || weapon.curves.pitch.reading != CurveReading::Position || weapon.curves.clock == RecoilClock::ShotSeconds)
            return {};
        const Spray spray = fireMagazine(project, weapon);
        for (std::size_t hole = 1; hole + 1 < spray.shots.size(); ++hole) {
            if (float(placeOfHole(spray, weapon.curves, CurveReading::Position, hole)) >= pitch->keys.back().time)
                return {{IssueCode::PositionHeld, Severity::Info, weapon.id,
                         fmt::format("The pitch curve ends at shot {} of {}, so later shots do not climb.", hole + 1,
                                     weapon.magazine),
                         QuickFix{"Repeat the last step",
                                  [weapon](Project &changed) { repeatLastStep(changed, weapon); }}}};
        }
        return {};
    }

private:
    /// Unreal extrapolates along the last two keys, so keys at the end that only hold the aim have to go.
    static void repeatLastStep(Project &project, const Weapon &weapon)
    {
        const Spray spray = fireMagazine(project, weapon);
        const auto lastPlace = float(placeOfHole(spray, weapon.curves, CurveReading::Position, spray.shots.size() - 1));
        for (const Axis &axis : curveAxes) {
            const Curve *keys = axis.keysOf(project, weapon);
            if (!keys || axis.of(weapon).reading != CurveReading::Position || keys->timeRange().end >= lastPlace)
                continue;
            project.update<CurveAsset>(
                weapon.*axis.curve, [channel = axis.channelOf(project, weapon)](CurveAsset &asset) {
                    Curve &curve = asset.curve.channels[channel];
                    while (curve.keys.size() > 2 && curve.keys.back().value == curve.keys[curve.keys.size() - 2].value)
                        curve.keys.pop_back();
                    if (curve.after >= Extrapolation::Constant)
                        curve.after = Extrapolation::Linear;
                });
        }
    }

    static std::string unreadable(const WeaponData &weapon)
    {
        for (const Axis &axis : curveAxes) {
            if (weapon.*axis.curve == AssetId::None || canBeRead(axis.of(weapon).reading, weapon.curves.clock))
                continue;
            return fmt::format("The {0} curve holds {1}. Change what it holds or what X counts.", axis.word,
                               weapon.curves.clock == RecoilClock::Shots
                                   ? "what each frame adds, which cannot be read by the shot's number"
                                   : "a step, which cannot be read by the seconds since its own shot");
        }
        return {};
    }
};

} // namespace

const RecoilModel &curveModel()
{
    static const CurveModel model;
    return model;
}

} // namespace dryfire
