#include "core/files/FileException.h"
#include "core/unreal/package/Layout.h"

namespace dryfire::unreal {
namespace {

/// Starts a section unless it is absent, and says which.
template <typename Offset>
bool optionalSection(Archive &archive, Offset &offset)
{
    if (offset <= 0)
        return false;
    archive.section(offset);
    return true;
}

template <typename Item, typename Transfer>
void serializeTable(Archive &archive, TableExtent &extent, std::vector<Item> &items, const Transfer &transferItem)
{
    archive.section(extent.offset);
    archive.items(items, extent.count, transferItem);
    extent.count = std::int32_t(items.size());
}

void serializeNames(Archive &archive, Package &package)
{
    serializeTable(archive, package.summary.sections.names, package.names, [&](NameEntry &entry) {
        archive(entry.text);
        if (archive.version().ue4 >= ue4::nameHashes)
            archive(entry.hashes);
    });
}

void serializeSoftPaths(Archive &archive, Package &package)
{
    if (archive.version().ue5 >= ue5::softPathList)
        serializeTable(archive, package.summary.sections.softPaths, package.softPaths,
                       [&](SoftPath &path) { serializeSoftPath(archive, path); });
}

void serializeMetadataSection(Archive &archive, Package &package)
{
    if (!optionalSection(archive, package.summary.sections.metadata))
        return;
    Metadata &metadata = package.metadata;
    const auto serializePair = [&](MetadataPair &pair) { serializeMetadataPair(archive, pair); };
    auto objectCount = std::int32_t(metadata.objects.size());
    auto rootCount = std::int32_t(metadata.root.size());
    archive(objectCount, rootCount);
    archive.items(metadata.objects, objectCount, [&](Metadata::OfObject &entry) {
        serializeValue(archive, {Name("SoftObjectProperty")}, entry.object);
        archive.list(entry.pairs, serializePair);
    });
    archive.items(metadata.root, rootCount, serializePair);
}

void serializeImport(Archive &archive, Import &import)
{
    archive(import.classPackage, import.className, import.outer, import.name);
    if (archive.version().ue4 >= ue4::importPackageName)
        archive(import.packageName);
    if (archive.version().ue5 >= ue5::optionalResources)
        archive(import.isOptional);
}

void serializeExport(Archive &archive, Export &object)
{
    const int version = archive.version().ue5;
    const int ue4Version = archive.version().ue4;
    archive(object.objectClass, object.super);
    if (ue4Version >= ue4::archetypes)
        archive(object.archetype);
    archive(object.outer, object.name, object.flags);
    for (std::int64_t *number : {&object.size, &object.offset}) {
        if (auto narrow = std::int32_t(*number); ue4Version < ue4::wideExportSizes) {
            archive(narrow);
            *number = narrow;
        } else {
            archive(*number);
        }
    }
    archive(object.isForced, object.isNotForClient, object.isNotForServer);
    if (version < ue5::noExportGuid)
        archive(object.packageGuid);
    if (version >= ue5::inheritedExports)
        archive(object.isInherited);
    archive(object.packageFlags, object.isNotAlwaysLoaded);
    if (ue4Version >= ue4::assetFlag)
        archive(object.isAsset);
    if (version >= ue5::optionalResources)
        archive(object.hasPublicHash);
    if (ue4Version >= ue4::preloadDependencies)
        archive(object.preloadDependencies);
    if (version >= ue5::scriptOffsets)
        archive(object.scriptBegin, object.scriptEnd);
}

void serializeImportsAndExports(Archive &archive, Package &package)
{
    Sections &sections = package.summary.sections;
    serializeTable(archive, sections.imports, package.imports, [&](Import &each) { serializeImport(archive, each); });
    serializeTable(archive, sections.exports, package.exports, [&](Export &each) { serializeExport(archive, each); });
}

void serializeDependencies(Archive &archive, Package &package)
{
    Sections &sections = package.summary.sections;
    archive.section(sections.depends);
    for (Export &object : package.exports)
        archive(object.depends);
    if (sections.softPackages.offset > 0)
        serializeTable(archive, sections.softPackages, package.softPackages,
                       [&](SoftPackage &soft) { archive(soft.name); });
    if (optionalSection(archive, sections.searchableNames))
        archive.list(package.searchableNames, [&](SearchableNames &entry) { archive(entry.owner, entry.names); });
    if (optionalSection(archive, sections.hierarchies.offset)) {
        std::int32_t none = 0;
        archive(none);
    }
}

/// The images come first in the file, but only the table after them says where they are.
void serializeThumbnails(Archive &archive, Package &package)
{
    if (package.summary.sections.thumbnails == 0)
        return;
    const auto serializeIndex = [&] {
        archive.section(package.summary.sections.thumbnails);
        archive.list(package.thumbnails,
                     [&](Thumbnail &each) { archive(each.className, each.objectName, each.offset); });
    };
    if (archive.isReading())
        serializeIndex();
    for (Thumbnail &thumbnail : package.thumbnails) {
        auto size = std::int32_t(thumbnail.image.size());
        archive.section(thumbnail.offset);
        archive(thumbnail.width, thumbnail.height, size);
        archive.sharedBytes(thumbnail.image, size);
    }
    if (!archive.isReading())
        serializeIndex();
}

/// A bit for each item, packed into 32-bit words from the lowest bit up.
template <typename Item>
void serializeUseBits(Archive &archive, std::vector<Item> &items)
{
    constexpr std::size_t wordBits = 32;
    auto count = std::uint32_t(items.size());
    archive(count);
    if (count != items.size())
        archive.fail("The dependency data does not match the tables: the file is damaged.");
    for (std::size_t first = 0; first < items.size(); first += wordBits) {
        const std::size_t used = std::min(wordBits, items.size() - first);
        std::uint32_t word = 0;
        for (std::size_t bit = 0; bit < used; ++bit)
            word |= std::uint32_t(items[first + bit].isUsedInGame) << bit;
        archive(word);
        for (std::size_t bit = 0; bit < used; ++bit)
            items[first + bit].isUsedInGame = (word >> bit) & 1;
    }
}

void serializeRegistry(Archive &archive, Package &package)
{
    Sections &sections = package.summary.sections;
    serializeRegistryEntries(archive, package);
    if (archive.version().ue4 < ue4::dependencyData)
        return;
    archive.section(sections.dependencyData);
    serializeUseBits(archive, package.imports);
    serializeUseBits(archive, package.softPackages);
    if (archive.version().ue5 >= ue5::buildDependencies)
        archive.list(package.buildDependencies, [&](BuildDependency &each) { archive(each.package, each.flags); });
}

void serializeBodies(Archive &archive, Package &package)
{
    for (Export &object : package.exports) {
        archive.section(object.offset);
        archive.sized(object.size, [&] {
            if (object.body)
                serializeBody(archive, object);
            else
                archive.sharedBytes(object.bytes, object.size);
        });
    }
}

void serializeRows(Archive &archive, Table &table)
{
    auto count = std::int32_t(table.rows.size());
    archive(count);
    if (table.curveMode)
        archive(*table.curveMode);
    archive.items(table.rows, count, [&](Table::Row &row) {
        archive(row.name);
        serializeProperties(archive, row.members);
    });
}

void serializeEndTag(Archive &archive)
{
    std::uint32_t magic = packageMagic;
    archive(magic);
    if (magic != packageMagic)
        archive.fail("The end of the package is missing: the file is cut short or damaged.");
}

void refuseUnknownLayout(const Summary &summary)
{
    const Sections &sections = summary.sections;
    const std::string remedy = "Save it again in a current Unreal, or make the change there.";
    if (summary.version.ue4 < ue4::oldestWritten)
        throw FileException({}, "This asset is too old for Dryfire to write.", "Save it again in Unreal 4.24 or later.",
                            Fault::Unsupported);
    // Early builds of Unreal 5.0 put a table of payloads where later ones have none.
    const bool hasPayloadTable = sections.trailer > 0 && sections.trailer <= sections.bulkData;
    if (hasPayloadTable || sections.tile != 0 || sections.dataResources > 0 || sections.cellExports.count != 0
        || sections.cellImports.count != 0 || sections.hierarchies.count != 0)
        throw FileException({}, "This asset has a section that is unsupported, so it cannot be written.", remedy,
                            Fault::Unsupported);
}

} // namespace

void serializeObjectTables(Archive &archive, Package &package)
{
    serializeSummaryStart(archive, package.summary);
    // A newer summary may have more fields from here on, but the objects can still be found.
    if (archive.version().ue5 <= ue5::newestWritten)
        serializeSummaryEnd(archive, package.summary);
    serializeNames(archive, package);
    serializeSoftPaths(archive, package);
    serializeImportsAndExports(archive, package);
    serializeBodies(archive, package);
    auto lastWord = std::int64_t(package.file.size() - sizeof packageMagic);
    if (lastWord < package.summary.sections.trailer)
        archive.fail("The package's trailer is missing: the file is cut short.");
    archive.section(lastWord);
    serializeEndTag(archive);
}

void serializeExportData(Archive &archive, Package &package)
{
    serializeSoftPaths(archive, package);
    serializeMetadataSection(archive, package);
    serializeBodies(archive, package);
}

void serializePackage(Archive &archive, Package &package)
{
    Sections &sections = package.summary.sections;
    serializeSummaryStart(archive, package.summary);
    serializeSummaryEnd(archive, package.summary);
    refuseUnknownLayout(package.summary);
    serializeNames(archive, package);
    serializeSoftPaths(archive, package);
    if (optionalSection(archive, sections.gatherableText.offset)) {
        const std::int64_t next = sections.metadata > 0 ? sections.metadata : sections.imports.offset;
        archive.sharedBytes(package.gatherableText, next - archive.position());
    }
    serializeMetadataSection(archive, package);
    serializeImportsAndExports(archive, package);
    optionalSection(archive, sections.cellExports.offset);
    optionalSection(archive, sections.cellImports.offset);
    serializeDependencies(archive, package);
    serializeThumbnails(archive, package);
    serializeRegistry(archive, package);
    optionalSection(archive, sections.preload.offset);
    archive.section(sections.headerEnd);
    serializeBodies(archive, package);

    archive.section(sections.bulkData);
    const std::int64_t end = sections.trailer > 0 ? sections.trailer : package.file.size();
    archive.sharedBytes(package.bulkData, end - archive.position() - std::int64_t(sizeof packageMagic));
    serializeEndTag(archive);
    if (optionalSection(archive, sections.trailer))
        archive.sharedBytes(package.trailer, archive.remaining());
}

void serializeMetadataPair(Archive &archive, MetadataPair &pair)
{
    archive(pair.key, pair.value);
}

void serializeBody(Archive &archive, Export &object)
{
    constexpr std::uint8_t hasOverrides = 0x02;
    ObjectBody &body = *object.body;
    const std::int64_t begin = archive.position();
    if (body.importJson)
        archive(*body.importJson);
    object.scriptBegin = archive.position() - begin;
    if (archive.version().ue5 >= ue5::tagExtensions)
        archive(body.control);
    if (body.control & hasOverrides)
        archive(body.overrides);
    serializeProperties(archive, body.properties);
    object.scriptEnd = archive.position() - begin;

    if (!(object.flags & object_flags::isClassDefault))
        archive(body.hasGuid);
    if (body.hasGuid == 1)
        archive(body.guid);
    if (body.metadata) {
        const auto serializePair = [&](MetadataPair &pair) { serializeMetadataPair(archive, pair); };
        archive.list(body.metadata->objects, [&](Metadata::OfObject &entry) {
            serializeValue(archive, {Name("ObjectProperty")}, entry.object);
            archive.list(entry.pairs, serializePair);
        });
        archive.list(body.metadata->root, serializePair);
    }
    if (body.table)
        serializeRows(archive, *body.table);
    body.tail.position = archive.position();
    archive.bytes(body.tail.bytes, archive.remaining());
}

void serializeRegistryEntries(Archive &archive, Package &package)
{
    archive.section(package.summary.sections.registry);
    if (archive.version().ue4 >= ue4::dependencyData)
        archive(package.summary.sections.dependencyData);
    archive.list(package.registry, [&](RegistryEntry &entry) {
        archive(entry.objectName, entry.className);
        archive.list(entry.tags, [&](auto &tag) { archive(tag.first, tag.second); });
    });
}

} // namespace dryfire::unreal
