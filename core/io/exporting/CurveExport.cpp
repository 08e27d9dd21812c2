#include "core/analysis/Baking.h"
#include "core/io/exporting/ExportParts.h"
#include "core/io/unreal/CurveText.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// No header, since Unreal would read one as a key.
QByteArray bakeCsv(const Project &project, const CurveAsset &asset)
{
    const bool isPattern = std::ranges::any_of(project.all<Weapon>(), [&](const Weapon *weapon) {
        return weapon->pattern == asset.id || weapon->pitchCurve == asset.id || weapon->yawCurve == asset.id
            || weapon->randomScale == asset.id;
    });
    std::string text;
    for (const float time : bakingTimes(asset.curve, isPattern ? BakedTimes::AlsoWholeNumbers : BakedTimes::AsNeeded)) {
        text += fmt::format("{}", time);
        for (std::size_t channel = 0; channel < asset.usedChannels(); ++channel)
            text += fmt::format(",{}", float(asset.curve.channels[channel].evaluate(time)) + 0.0F);
        text += '\n';
    }
    return QByteArray::fromStdString(text);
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
        const QByteArray csv = bakeCsv(job.project, *curve);
        job.add(stem + ".json", json, ExportFormat::CurveJson, curve->name,
                largestDifference(curve->curve, parseCurveJson(QString::fromUtf8(json)).curve->curve));
        job.add(stem + ".csv", csv, ExportFormat::CurveCsv, curve->name,
                largestDifference(curve->curve, parseCurveCsv(QString::fromUtf8(csv)).curve->curve));
        if (std::ranges::any_of(curve->curve.channels, extrapolates))
            job.plan.warnings.push_back(fmt::format(
                "{}: A CSV cannot hold its extrapolation. Use its JSON if it is read beyond its keys.", curve->name));
    }
}

} // namespace dryfire
