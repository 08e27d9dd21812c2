#include "core/formats/curves/ChannelJson.h"
#include "core/formats/curves/CurveText.h"

#include <fmt/format.h>

namespace dryfire {

CurveText parseCurveJson(const QString &text)
{
    const Json json = parseJson(text);
    const JsonNode root(json);
    CurveText file;
    if (json.is_object() && root.has("floatCurve")) {
        file.curve.emplace().curveClass = CurveClass::CurveFloat;
        file.curve->curve.channels[0] = channelFromJson(root["floatCurve"], Dialect::Unreal);
    } else if (json.is_object() && root.has("floatCurves")) {
        const std::vector<JsonNode> channels = root["floatCurves"].items();
        if (channels.size() != channelCount)
            root["floatCurves"].fail(fmt::format("There are {} channels.", channels.size()),
                                     "Export a CurveVector, which has three.");
        file.curve.emplace();
        for (std::size_t channel = 0; channel < channelCount; ++channel)
            file.curve->curve.channels[channel] = channelFromJson(channels[channel], Dialect::Unreal);
    } else {
        file.whyUnrelated = "It is not a curve: it has neither \"floatCurves\" nor \"floatCurve\".";
    }
    return file;
}

QByteArray formatCurveJson(const CurveAsset &asset)
{
    Json json;
    if (asset.curveClass == CurveClass::CurveFloat) {
        json["floatCurve"] = channelToJson(asset.curve.channels[0], Dialect::Unreal);
        json["bIsEventCurve"] = false;
    } else {
        for (const Curve &channel : asset.curve.channels)
            json["floatCurves"].push_back(channelToJson(channel, Dialect::Unreal));
    }
    json["assetImportData"] = nullptr;
    return formatJson(json);
}

} // namespace dryfire
