#include "core/analysis/Baking.h"
#include "core/export/ExportParts.h"
#include "core/formats/curves/CurveText.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

BakedCurve bakeForGame(const Project &project, const CurveAsset &asset)
{
    const bool isPattern = std::ranges::any_of(project.all<Weapon>(), [&](const Weapon *weapon) {
        return weapon->pattern == asset.id || weapon->pitchCurve == asset.id || weapon->yawCurve == asset.id
            || weapon->randomScale == asset.id;
    });
    return bakeCurve(asset.curve, isPattern ? BakedTimes::AlsoWholeNumbers : BakedTimes::AsNeeded);
}

/// It has no header, since Unreal would read one as a key.
void exportCsv(ExportJob &job, const CurveAsset &asset, const QString &path)
{
    const BakedCurve baked = bakeForGame(job.project, asset);
    std::string text;
    VectorCurve lines;
    for (const float time : baked.times) {
        text += fmt::format("{}", time);
        for (std::size_t channel = 0; channel < asset.usedChannels(); ++channel) {
            const float value = float(asset.curve.channels[channel].evaluate(time)) + 0.0F;
            lines.channels[channel].keys.push_back({time, value});
            text += fmt::format(",{}", value);
        }
        text += '\n';
    }
    const double error = largestDifference(asset.curve, lines);
    job.add(path, QByteArray::fromStdString(text), ExportFormat::CurveCsv, asset.name, error);
    if (baked.isCoarse)
        job.plan.warnings.push_back(
            fmt::format("{}: It has too many bends for a close CSV, which is off by up to {:.3g}. Use its JSON.",
                        asset.name, error));
}

bool extrapolates(const Curve &curve)
{
    const auto holds = [](Extrapolation mode) {
        return mode == Extrapolation::Constant || mode == Extrapolation::None;
    };
    return curve.keys.size() > 1 && (!holds(curve.before) || !holds(curve.after));
}

} // namespace

void exportCurveText(ExportJob &job)
{
    for (const CurveAsset *curve : job.curves()) {
        const QString stem = "Curves/" + job.names.fileStem(curve->id);
        const QByteArray json = formatCurveJson(*curve);

        job.add(stem + ".json", json, ExportFormat::CurveJson, curve->name,
                largestDifference(curve->curve, parseCurveJson(QString::fromUtf8(json)).curve->curve));
        exportCsv(job, *curve, stem + ".csv");
        if (std::ranges::any_of(curve->curve.channels, extrapolates))
            job.plan.warnings.push_back(fmt::format(
                "{}: A CSV cannot hold its extrapolation. Use its JSON if it is read beyond its keys.", curve->name));
    }
}

} // namespace dryfire
