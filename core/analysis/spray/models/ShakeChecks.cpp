#include "core/analysis/spray/models/ShakeChecks.h"

#include "core/model/KeyEdits.h"
#include "core/model/ShakeReach.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

void setValueAt(Curve &curve, float time, float value)
{
    auto key = std::ranges::lower_bound(curve.keys, time, {}, &CurveKey::time);
    if (key == curve.keys.end() || key->time != time)
        key = curve.keys.insert(key, {time});
    key->value = value;
    updateAutoTangents(curve);
}

} // namespace

QuickFix curveFix(std::string label, AssetId id, const std::function<void(VectorCurve &)> &change)
{
    return {std::move(label),
            [=](Project &project) { project.update<CurveAsset>(id, [&](CurveAsset &asset) { change(asset.curve); }); }};
}

std::string_view wordOfChannel(std::size_t channel)
{
    return std::array{"pitch", "yaw", "roll"}[channel];
}

void checkCurveIsThere(std::vector<Issue> &issues, AssetId owner, const CurveAsset *curve, std::string_view role)
{
    if (!curve || curve->isPlaceholder())
        issues.push_back(
            {IssueCode::MissingReference, Severity::Error, owner,
             curve ? fmt::format("{} has not been imported. Import its file or the Content folder.", curve->gamePath)
                   : fmt::format("There is no {} curve, so the aim does not move. Choose one.", role)});
}

void checkShakeDuration(std::vector<Issue> &issues, AssetId owner, double duration, std::string_view role)
{
    if (duration <= 0)
        issues.push_back(
            {IssueCode::EndlessShake, Severity::Warning, owner,
             fmt::format("With a duration of {} s the {} loops for ever and replaces the sway. Set a duration above 0.",
                         duration, role)});
}

void checkShakeEnd(std::vector<Issue> &issues, const Project &project, AssetId id, ShakeEnd end)
{
    const float time = end == ShakeEnd::Start ? 0 : 1;
    const VectorCurve *curve = curveOf(project, id);
    const auto isOff = [time](const Curve &channel) {
        return std::abs(channel.evaluate(time)) > std::max(1e-6, 0.001 * peakOf(channel));
    };
    for (std::size_t channel = 0; curve && channel < channelCount; ++channel) {
        if (!isOff(curve->channels[channel]))
            continue;
        issues.push_back(
            {time == 0 ? IssueCode::KickStartNotZero : IssueCode::KickEndNotZero, Severity::Warning, id,
             fmt::format("Its {} is {:.3g} at time {}, so the aim jumps as each shake {}.", wordOfChannel(channel),
                         curve->channels[channel].evaluate(time), time, time == 0 ? "starts" : "ends"),
             curveFix("Make it 0 there", id, [=](VectorCurve &changed) {
                 for (Curve &each : changed.channels) {
                     if (isOff(each))
                         setValueAt(each, time, 0);
                 }
             })});
    }
}

void checkSwaySeam(std::vector<Issue> &issues, const Project &project, AssetId id)
{
    const VectorCurve *curve = curveOf(project, id);
    const auto length = float(curve ? curve->timeRange().length() : 0);
    for (std::size_t channel = 0; curve && channel < channelCount; ++channel) {
        const Curve &values = curve->channels[channel];
        if (const double jump = values.evaluate(0) - values.evaluate(length);
            std::abs(jump) > std::max(1e-6, 0.001 * peakOf(values))) {
            issues.push_back({IssueCode::SwayJump, Severity::Warning, id,
                              fmt::format("Its {} jumps by {:.3g} each time it wraps, at {:.3g} s.",
                                          wordOfChannel(channel), jump, length),
                              curveFix("End it as it starts", id, [=](VectorCurve &changed) {
                                  for (Curve &each : changed.channels) {
                                      if (!each.keys.empty())
                                          setValueAt(each, length, float(each.evaluate(0)));
                                  }
                              })});
        }
    }
}

} // namespace dryfire
