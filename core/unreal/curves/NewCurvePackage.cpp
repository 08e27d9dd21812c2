#include "core/unreal/curves/NewCurvePackage.h"

#include "core/model/Names.h"
#include "core/unreal/curves/CurvePackage.h"
#include "core/unreal/package/Blake3.h"
#include "core/unreal/package/Checksums.h"
#include "core/unreal/package/PackageFile.h"

#include <QDataStream>

namespace dryfire::unreal {
namespace {

/// The trailer of a package that has no payloads.
QByteArray emptyTrailer()
{
    constexpr quint64 headerTag = 0xD1C43B2E80A5F697;
    constexpr quint64 footerTag = 0x29BFCA045138DE76;
    constexpr quint32 trailerVersion = 2;
    constexpr quint32 headerLength = 28;
    constexpr quint64 wholeLength = 48;
    QByteArray trailer;
    QDataStream stream(&trailer, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << headerTag << trailerVersion << headerLength << quint64{0} << qint32{0};
    stream << footerTag << wholeLength << packageMagic;
    return trailer;
}

Summary newSummary(const Summary &sibling, const std::string &packagePath)
{
    const int version = sibling.version.ue5;
    Summary summary{.version = sibling.version, .customVersions = sibling.customVersions};
    summary.savedBy = sibling.savedBy;
    summary.compatibleWith = sibling.compatibleWith;
    summary.packageName = version >= ue5::packageNameInSummary ? packagePath : "None";
    summary.source = sourceChecksum(assetNameOf(packagePath));
    summary.generations.resize(1);

    // Unreal draws these two at random. Here they follow from the path, so that the same curve gives the same bytes.
    const Blake3Hash hash = blake3(QByteArray::fromStdString(packagePath));
    const std::size_t half = summary.persistentGuid.size();
    std::copy_n(hash.begin(), half, summary.persistentGuid.begin());
    summary.localisationId = QByteArrayView(hash).sliced(qsizetype(half)).toByteArray().toHex().toUpper().toStdString();

    // Any offset marks a section as present.
    Sections &sections = summary.sections;
    sections.gatherableText.offset = sections.searchableNames = sections.thumbnails = 1;
    sections.softPackages.offset = sibling.sections.softPackages.offset;
    sections.preload = {-1, 1};
    sections.cellExports.offset = sections.cellImports.offset = version >= ue5::cells;
    sections.metadata = version >= ue5::metadataSection;
    sections.trailer = version >= ue5::trailer ? 1 : -1;
    return summary;
}

ObjectRef importClass(Package &package, std::string_view module, std::string_view name)
{
    return package.importObject(module, name, "/Script/CoreUObject", "Class");
}

void addMetadata(Package &package)
{
    const int version = package.version().ue5;
    const Metadata metadata{.root = {{Name("PackageLocalizationNamespace"), package.summary.localisationId}}};
    if (version >= ue5::metadataSection) {
        package.metadata = metadata;
        return;
    }
    const ObjectRef metadataClass = importClass(package, "/Script/CoreUObject", "MetaData");
    package.exports.push_back({.objectClass = metadataClass,
                               .name = Name("PackageMetaData"),
                               .flags = object_flags::isStandalone,
                               .isNotForClient = 1,
                               .isNotForServer = 1,
                               .body = ObjectBody{.metadata = metadata}});
    const EngineVersion &engine = package.summary.savedBy;
    for (const ObjectRef import : {metadataClass, package.outerOf(metadataClass)})
        package.imports[import.index()].isUsedInGame = engine.major == 5 && engine.minor < 3;
}

} // namespace

Package newCurvePackage(const Summary &sibling, const std::string &packagePath, const CurveData &curve)
{
    const std::string name = assetNameOf(packagePath);
    const std::string className = classNameOf(curve.curveClass);
    const int version = sibling.version.ue5;
    Package package;
    package.summary = newSummary(sibling, packagePath);
    const std::string ownEntry(Name(packagePath).entry());
    package.names = {{ownEntry, nameHashes(ownEntry)}};
    package.thumbnails = {{className, name}};
    package.registry = {{name,
                         (version >= ue5::classPathsInRegistry ? "/Script/Engine." : "") + className,
                         {{"AssetImportData", "[]"}}}};
    if (version >= ue5::trailer)
        package.trailer = emptyTrailer();

    const ObjectRef importDataClass = importClass(package, "/Script/Engine", "AssetImportData");
    package.imports[importDataClass.index()].isUsedInGame = false;
    const Property importData{{Name("AssetImportData"), {Name("ObjectProperty")}}, {ObjectRef::toExport(0)}};
    package.exports = {{.objectClass = importDataClass,
                        .outer = ObjectRef::toExport(1),
                        .name = Name("AssetImportData"),
                        .isNotAlwaysLoaded = 1,
                        .body = ObjectBody{.importJson = "[]"}},
                       {.objectClass = importClass(package, "/Script/Engine", className),
                        .name = Name(name),
                        .flags = object_flags::isPublic | object_flags::isStandalone | object_flags::isTransactional,
                        .isNotAlwaysLoaded = 1,
                        .isAsset = 1,
                        .body = ObjectBody{.properties = {importData}}}};
    addMetadata(package);
    setCurve(package, curve);
    return package;
}

QByteArray writeNewCurve(const QByteArray &siblingFile, const std::string &packagePath, const CurveData &curve)
{
    const Summary sibling = readEditablePackage(siblingFile).summary;
    return verifiedCurve(writeNewPackage(newCurvePackage(sibling, packagePath, curve)), curve);
}

} // namespace dryfire::unreal
