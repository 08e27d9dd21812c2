#include "core/files/FileException.h"
#include "core/unreal/package/Layout.h"

#include <fmt/format.h>

namespace dryfire::unreal {
namespace {

[[noreturn]] void refuseCooked()
{
    throw FileException({}, "This asset is cooked.",
                        "Use the file in the game project's Content folder, not one from a packaged build.",
                        Fault::Unsupported);
}

void serializeVersion(Archive &archive, Version &version)
{
    std::uint32_t magic = packageMagic;
    archive(magic);
    if (magic != packageMagic)
        throw FileException("byte 0", "This is not an Unreal asset.",
                            "Use a .uasset from the game project's Content folder.");
    archive(version.legacy);
    if (version.legacy < legacy::newest)
        throw FileException({}, "This asset is from a newer Unreal than Dryfire can read.",
                            "Export the curve as JSON in Unreal, and import that.", Fault::Unsupported);
    if (version.legacy != legacy::onlyWithoutUe3Version)
        archive(version.ue3);
    archive(version.ue4);
    if (version.legacy <= legacy::hasUe5Version)
        archive(version.ue5);
    archive(version.licensee);
    if (version.ue4 == 0)
        refuseCooked();
    if (version.legacy > legacy::oldest || version.ue4 < ue4::oldestRead)
        throw FileException({}, fmt::format("This asset is too old (object version {}).", version.ue4),
                            "Save it again in Unreal 4.24 or later.", Fault::Unsupported);
}

void serializeExtent(Archive &archive, TableExtent &table)
{
    archive(table.count, table.offset);
}

void serializeEngineVersion(Archive &archive, EngineVersion &engine)
{
    archive(engine.major, engine.minor, engine.patch, engine.changelist, engine.branch);
}

} // namespace

void serializeSummaryStart(Archive &archive, Summary &summary)
{
    constexpr std::uint32_t editorDataStripped = 0x80000000;
    const Version &version = summary.version;
    Sections &sections = summary.sections;

    serializeVersion(archive, summary.version);
    if (version.ue5 >= ue5::savedHash)
        archive(summary.savedHash, sections.headerEnd);
    archive.list(summary.customVersions, [&](CustomVersion &custom) {
        archive(custom.key, custom.version);
        if (std::string name; version.legacy > legacy::unnamedCustomVersions)
            archive(name);
    });
    if (version.ue5 < ue5::savedHash)
        archive(sections.headerEnd);
    archive(summary.packageName, summary.flags);
    if (summary.flags & editorDataStripped)
        refuseCooked();
    serializeExtent(archive, sections.names);
    if (version.ue5 >= ue5::softPathList)
        serializeExtent(archive, sections.softPaths);
    if (version.ue4 >= ue4::localisationId)
        archive(summary.localisationId);
    if (version.ue4 >= ue4::gatherableText)
        serializeExtent(archive, sections.gatherableText);
    serializeExtent(archive, sections.exports);
    serializeExtent(archive, sections.imports);
}

void serializeSummaryEnd(Archive &archive, Summary &summary)
{
    const Version &version = summary.version;
    Sections &sections = summary.sections;

    if (version.ue5 >= ue5::cells) {
        serializeExtent(archive, sections.cellExports);
        serializeExtent(archive, sections.cellImports);
    }
    if (version.ue5 >= ue5::metadataSection)
        archive(sections.metadata);
    archive(sections.depends);
    serializeExtent(archive, sections.softPackages);
    if (version.ue4 >= ue4::searchableNames)
        archive(sections.searchableNames);
    archive(sections.thumbnails);
    if (version.ue5 >= ue5::importHierarchies)
        serializeExtent(archive, sections.hierarchies);
    if (version.ue5 < ue5::savedHash)
        archive(summary.guid);
    if (version.ue4 >= ue4::persistentGuid)
        archive(summary.persistentGuid);
    if (version.ue4 >= ue4::persistentGuid && version.ue4 < ue4::importPackageName)
        archive(summary.ownerGuid);
    archive.list(summary.generations, [&](Generation &each) { archive(each.exportCount, each.nameCount); });
    serializeEngineVersion(archive, summary.savedBy);
    if (version.ue4 >= ue4::compatibleEngine)
        serializeEngineVersion(archive, summary.compatibleWith);

    std::uint32_t compression = 0;
    std::int32_t compressedChunks = 0;
    std::vector<std::string> packagesToCook;
    archive(compression, compressedChunks);
    if (compressedChunks != 0)
        refuseCooked();
    archive(summary.source, packagesToCook);
    if (std::int32_t textureAllocations = 0; version.legacy > legacy::noTextureAllocations)
        archive(textureAllocations);
    archive(sections.registry, sections.bulkData, sections.tile, summary.chunkIds);
    if (version.ue4 >= ue4::preloadDependencies)
        serializeExtent(archive, sections.preload);
    if (version.ue5 >= ue5::exportNameCount)
        archive(summary.exportNameCount);
    if (version.ue5 >= ue5::payloadTable)
        archive(sections.trailer);
    if (version.ue5 >= ue5::dataResources)
        archive(sections.dataResources);
}

} // namespace dryfire::unreal
