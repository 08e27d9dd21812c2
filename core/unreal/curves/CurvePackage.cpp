#include "core/unreal/curves/CurvePackage.h"

#include "core/files/FileException.h"
#include "core/unreal/curves/CurveChannels.h"
#include "core/unreal/curves/CurveDigest.h"
#include "core/unreal/package/PackageFile.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire::unreal {

namespace {

std::string_view channelPropertyOf(CurveClass curveClass)
{
    return curveClass == CurveClass::CurveFloat ? "FloatCurve" : "FloatCurves";
}

} // namespace

std::string classNameOf(CurveClass curveClass)
{
    return curveClass == CurveClass::CurveFloat ? "CurveFloat" : "CurveVector";
}

std::optional<CurveClass> curveClassOf(const Package &package, const Export &object)
{
    for (const CurveClass curveClass : {CurveClass::CurveVector, CurveClass::CurveFloat}) {
        if (object.outer.isNull() && package.nameOf(object.objectClass) == classNameOf(curveClass))
            return curveClass;
    }
    return std::nullopt;
}

VectorCurve readCurve(const Properties &properties, CurveClass curveClass)
{
    return readChannels(properties, channelPropertyOf(curveClass), curveClass);
}

void setCurve(Package &package, const CurveData &curve)
{
    const auto object = std::ranges::find_if(package.exports, [&](const Export &each) {
        return each.body && curveClassOf(package, each) == curve.curveClass;
    });
    if (object == package.exports.end())
        throw FileException({}, fmt::format("The game's asset is not a {}.", classNameOf(curve.curveClass)),
                            "An asset cannot change its class, so duplicate the curve and use the copy.");
    if (!setChannels(object->body->properties, channelPropertyOf(curve.curveClass), curve, package.version()))
        return;
    // Its picture would show the old keys. Unreal draws a new one.
    for (Thumbnail &thumbnail : package.thumbnails)
        thumbnail = {thumbnail.className, thumbnail.objectName};
}

QByteArray rewriteCurve(const QByteArray &file, const CurveData &curve)
{
    return verifiedCurve(editPackage(file, [&](Package &package) { setCurve(package, curve); }), curve);
}

QByteArray verifiedCurve(const QByteArray &bytes, const CurveData &curve)
{
    const Package package = readObjectTables(bytes);
    const auto holdsCurve = [&](const Export &object) {
        return curveClassOf(package, object) == curve.curveClass
            && digestOf({readCurve(readBody(package, object).properties, curve.curveClass), curve.curveClass})
            == digestOf(curve);
    };
    if (std::ranges::none_of(package.exports, holdsCurve))
        refuseUnverified();
    return bytes;
}

} // namespace dryfire::unreal
