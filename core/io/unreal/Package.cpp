#include "core/io/unreal/Package.h"

#include "core/io/ReadFailure.h"

#include <fmt/format.h>

namespace dryfire {
namespace {

constexpr std::uint32_t packageMagic = 0x9E2A83C1;
constexpr std::uint32_t editorDataStripped = 0x80000000;
constexpr std::int64_t guidSize = 16;
constexpr std::int64_t wordSize = 4;

[[noreturn]] void refuseCooked()
{
    throw ReadFailure({}, "This asset is cooked.",
                      "Use the file in the game project's Content folder, not one from a packaged build.");
}

void checkMagic(QByteArrayView bytes)
{
    if (bytes.startsWith("version https://git-lfs"))
        throw ReadFailure({}, "This is a Git LFS pointer and not the asset itself.",
                          "Run \"git lfs pull\" and try again.");
    if (ByteReader(bytes).read<std::uint32_t>() != packageMagic)
        throw ReadFailure("byte 0", "This is not an Unreal asset.",
                          "Use a .uasset from the game project's Content folder.");
}

struct TableExtent
{
    std::int32_t count;
    ByteReader start;
};

TableExtent readExtent(ByteReader &in)
{
    const std::int32_t count = in.count(wordSize);
    return {count, in.at(in.int32())};
}

} // namespace

Package::Package(QByteArrayView bytes)
    : m_restOfSummary(bytes)
{
    checkMagic(bytes);
    ByteReader in = ByteReader(bytes).at(wordSize);
    readVersions(in);

    constexpr std::int64_t hashSize = 20;
    if (m_ue5Version >= ue5::savedHash)
        in.skip(hashSize + wordSize);
    constexpr std::int64_t customVersionSize = guidSize + wordSize;
    in.skip(in.count(customVersionSize) * customVersionSize);
    if (m_ue5Version < ue5::savedHash)
        in.skip(wordSize); // header size
    if (std::string name = in.string(); name.starts_with('/'))
        m_path = std::move(name);
    if (in.read<std::uint32_t>() & editorDataStripped)
        refuseCooked();

    TableExtent names = readExtent(in);
    if (m_ue5Version >= ue5::softPathList)
        in.skip(2 * wordSize);
    if (m_ue4Version >= ue4::localisationId)
        in.string();
    in.skip(2 * wordSize); // gatherable text
    const TableExtent exports = readExtent(in);
    const TableExtent imports = readExtent(in);
    m_restOfSummary = in;

    for (std::int32_t i = 0; i < names.count; ++i) {
        m_names.push_back(names.start.string());
        names.start.skip(wordSize); // hashes
    }
    readImports(imports.start, imports.count);
    readExports(exports.start, exports.count);

    // A whole package ends with the magic number too.
    if (ByteReader end = in.at(bytes.size() - wordSize); end.read<std::uint32_t>() != packageMagic)
        end.fail("The end of the package is missing: the file is cut short or damaged.");
}

void Package::readVersions(ByteReader &in)
{
    constexpr int oldestLegacy = -7;
    constexpr int newestLegacy = -9;
    const int legacy = in.int32();
    if (legacy < newestLegacy)
        throw ReadFailure({}, "This asset is from a newer Unreal than Dryfire can read.",
                          "Export the curve as JSON in Unreal, and import that.");
    in.skip(wordSize); // Unreal 3 version
    m_ue4Version = in.int32();
    if (legacy < oldestLegacy)
        m_ue5Version = in.int32();
    in.skip(wordSize); // licensee version
    if (m_ue4Version == 0)
        refuseCooked();
    if (legacy > oldestLegacy || m_ue4Version < ue4::oldestRead) {
        throw ReadFailure({}, fmt::format("This asset is too old (object version {}).", m_ue4Version),
                          "Save it again in Unreal 4.24 or later.");
    }
}

void Package::readImports(ByteReader in, std::int32_t count)
{
    constexpr std::int64_t nameSize = 2 * wordSize;
    for (std::int32_t i = 0; i < count; ++i) {
        in.skip(2 * nameSize); // class package and class
        const std::int32_t outer = in.int32();
        m_imports.push_back({readName(in), outer});
        in.skip(m_ue4Version >= ue4::importPackageName ? nameSize : 0);
        in.skip(m_ue5Version >= ue5::optionalResources ? wordSize : 0);
    }
}

void Package::readExports(ByteReader in, std::int32_t count)
{
    for (std::int32_t i = 0; i < count; ++i) {
        const Import *objectClass = importAt(in.int32(), in);
        in.skip(2 * wordSize); // super and template
        const bool isTopLevel = in.int32() == 0;
        std::string name = readName(in);
        in.skip(wordSize); // flags
        const std::int64_t sizeAt = in.position();
        const auto size = in.read<std::int64_t>();
        const auto offset = in.read<std::int64_t>();
        m_exports.push_back(
            {objectClass ? objectClass->name : "", std::move(name), isTopLevel, in.at(offset).take(size), sizeAt});

        in.skip(11 * wordSize); // five bools, package flags and five dependency fields
        in.skip(m_ue5Version < ue5::noExportGuid ? guidSize : 0);
        in.skip(m_ue5Version >= ue5::inheritedExports ? wordSize : 0);
        in.skip(m_ue5Version >= ue5::optionalResources ? wordSize : 0);
        in.skip(m_ue5Version >= ue5::scriptOffsets ? 4 * wordSize : 0);
        if (m_ue5Version >= ue5::scriptOffsets)
            m_exports.back().scriptEndAt = in.position() - 2 * wordSize;
    }
}

std::vector<std::int64_t> Package::trailingOffsetPositions() const
{
    ByteReader in = m_restOfSummary;
    const auto skipIf = [&](bool isPresent, std::int64_t size) { in.skip(isPresent ? size : 0); };
    skipIf(m_ue5Version >= ue5::cells, 4 * wordSize);
    skipIf(m_ue5Version >= ue5::metaDataOffset, wordSize);
    in.skip(5 * wordSize); // depends, soft packages, searchable names and thumbnails
    skipIf(m_ue5Version >= ue5::importHierarchies, 2 * wordSize);
    skipIf(m_ue5Version < ue5::savedHash, guidSize);
    skipIf(m_ue4Version >= ue4::persistentGuid, m_ue4Version < ue4::importPackageName ? 2 * guidSize : guidSize);
    in.skip(2 * wordSize * in.count(2 * wordSize)); // generations
    for (int engineVersion = 0; engineVersion < 2; ++engineVersion) {
        in.skip(10);
        in.string();
    }
    in.skip(3 * wordSize); // compression flags, chunk count and source
    for (std::int32_t left = in.count(wordSize); left > 0; --left)
        in.string();
    in.skip(wordSize); // asset registry

    std::vector<std::int64_t> positions{in.position()};
    const auto bulkStart = in.read<std::int64_t>();
    if (std::ranges::any_of(
            m_exports,
            [&](const Export &object) { return object.body.position() + object.body.remaining() > bulkStart; })
        || bulkStart > in.position() + in.remaining())
        in.fail("The summary has a layout that is not known.");
    in.skip(wordSize); // tile
    in.skip(in.count(wordSize) * wordSize + 2 * wordSize); // chunk ids and preload dependencies
    skipIf(m_ue5Version >= ue5::exportNameCount, wordSize);
    if (const std::int64_t position = in.position();
        m_ue5Version >= ue5::payloadTable && in.read<std::int64_t>() >= bulkStart)
        positions.push_back(position);
    return positions;
}

const Package::Import *Package::importAt(std::int32_t reference, const ByteReader &in) const
{
    if (reference >= 0)
        return nullptr;
    const auto index = std::size_t(-(reference + 1));
    if (index >= m_imports.size())
        in.fail("A reference points outside the table of imports.");
    return &m_imports[index];
}

std::string Package::readName(ByteReader &in) const
{
    const auto index = in.read<std::uint32_t>();
    const std::int32_t number = in.int32();
    if (index >= m_names.size())
        in.fail("A name is not in the table of names.");
    return number > 0 ? fmt::format("{}_{}", m_names[index], number - 1) : m_names[index];
}

std::string Package::readReferencedPackage(ByteReader &in) const
{
    const Import *object = importAt(in.int32(), in);
    const Import *package = object ? importAt(object->outer, in) : nullptr;
    return package ? package->name : "";
}

} // namespace dryfire
