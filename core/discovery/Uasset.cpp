#include "core/discovery/Uasset.h"

#include "core/discovery/DataAsset.h"
#include "core/files/FileException.h"
#include "core/unreal/curves/CurvePackage.h"
#include "core/unreal/package/PackageFile.h"
#include "core/unreal/values/StoredValues.h"

#include <fmt/format.h>

namespace dryfire {

GameFile parseUasset(const QByteArray &bytes, const Profile &profile)
{
    // The tables of a very old asset cannot be read, but its bytes still show whether it names a curve class.
    if (unreal::isTooOldToRead(bytes) && !bytes.contains("CurveVector") && !bytes.contains("CurveFloat"))
        return {.whyUnrelated = "It is too old for Dryfire to read, and holds no curve."};
    const unreal::Package package = unreal::readObjectTables(bytes);
    GameFile file;
    if (package.summary.packageName.starts_with('/'))
        file.packagePath = package.summary.packageName;
    file.mayHoldSettings = unreal::mayHoldSettings(package);
    std::string mainClass;
    for (const unreal::Export &object : package.exports) {
        const std::string &className = package.nameOf(object.objectClass).text();
        if (!object.outer.isNull() || className == "MetaData")
            continue;
        if (const std::optional<CurveClass> curveClass = unreal::curveClassOf(package, object)) {
            CurveAsset &asset = file.curve.emplace();
            asset.name = object.name.text();
            asset.curveClass = *curveClass;
            asset.curve = unreal::readCurve(unreal::readBody(package, object).properties, *curveClass);
        } else if (file.mayHoldSettings) {
            file.rows = unreal::readRows(profile, package, object);
        }
        if (!file.isUnrelated()) {
            file.mayHoldSettings = false;
            return file;
        }
        if (mainClass.empty())
            mainClass = className;
    }

    file.whyUnrelated = fmt::format("It is not a curve, a weapon, an aim punch, a projectile or a character{}.",
                                    mainClass.empty() ? "" : fmt::format(" (its class is {})", mainClass));
    return file;
}

} // namespace dryfire
