#include "core/unreal/mesh/MeshSource.h"

#include "core/unreal/objects/Member.h"
#include "core/unreal/objects/PackageStore.h"
#include "core/unreal/oodle/Container.h"
#include "core/unreal/package/TailReader.h"

namespace dryfire::unreal {

namespace {

/// Where in the file the payload with this hash starts, according to the package's trailer.
std::int64_t findPayload(const Package &package, const QByteArray &hash)
{
    constexpr std::int64_t fixedPart = 28;
    const std::int64_t start = package.summary.sections.trailer;
    TailReader table(package.file);
    table.moveTo(start);
    table.take(12);
    const std::int64_t headerSize = table.read<std::uint32_t>();
    table.take(8);
    const std::int64_t count = table.read<std::int32_t>();
    for (std::int64_t entry = 0; entry < std::min(count, headerSize); ++entry) {
        table.moveTo(start + fixedPart + entry * ((headerSize - fixedPart) / count));
        if (table.take(hash.size()) == hash) {
            const auto offset = table.read<std::int64_t>();
            table.moveTo(start + headerSize);
            table.take(offset);
            return table.position();
        }
    }
    table.fail("The mesh's triangles are not in its file. They may be kept on a server as virtual assets.");
}

QByteArray readPayload(const Object &holder)
{
    constexpr std::uint32_t isInTrailer = 0x200;
    // Unreal 5.0 Early Access writes a bulk header, a GUID and a bool, with the data packed as in Unreal 4.
    constexpr qsizetype earlyAccessTailSize = 40;
    const Package &package = holder.package().package;
    TailReader tail(holder.body().tail.bytes);
    if (holder.body().tail.bytes.size() == earlyAccessTailSize)
        return tail.readBulkData(package);
    const auto flags = tail.read<std::uint32_t>();
    tail.take(16);
    const QByteArray hash = tail.take(20);
    const auto rawSize = tail.read<std::int64_t>();
    if (rawSize == 0)
        return {};
    TailReader file(package.file);
    file.moveTo(flags & isInTrailer ? findPayload(package, hash) : tail.read<std::int64_t>());
    return oodle::unpackContainer(file.take(package.file.size() - file.position()), rawSize);
}

bool hasMeshDescription(const Package &package)
{
    constexpr Guid editorObjects{0xED, 0x68, 0xB0, 0xE4, 0xE9, 0x42, 0x94, 0xF4,
                                 0x0B, 0xDA, 0x31, 0xA2, 0x41, 0xBB, 0x46, 0x2E};
    constexpr int firstWithDescription = 28;
    const std::vector<CustomVersion> &versions = package.summary.customVersions;
    const auto found = std::ranges::find(versions, editorObjects, &CustomVersion::key);
    return found != versions.end() && found->version >= firstWithDescription;
}

/// The sources of all levels follow one another in the mesh's own tail.
MeshSource readUnreal4Source(const Object &mesh, std::size_t detailLevel)
{
    const Package &package = mesh.package().package;
    TailReader tail(mesh.body().tail.bytes);
    tail.take(2 + 4 + 2 * 4);
    tail.read<std::string>();
    tail.take(4 + 16);
    tail.readArray(4);
    MeshSource source{{}, hasMeshDescription(package) ? MeshLayout::Unreal4 : MeshLayout::RawMesh};
    for (std::size_t level = 0; level <= detailLevel; ++level) {
        const bool isStored = source.layout == MeshLayout::RawMesh || tail.read<std::int32_t>() != 0;
        source.data = isStored ? tail.readBulkData(package) : QByteArray();
        // A GUID and a bool end each source.
        if (isStored && level < detailLevel)
            tail.take(16 + 4);
    }
    return source;
}

} // namespace

MeshSource readMeshSource(const Object &mesh, std::size_t detailLevel)
{
    const std::vector<Member> models = mesh.member("SourceModels").items();
    if (models.empty() || !models.front()["StaticMeshDescriptionBulkData"].object())
        return readUnreal4Source(mesh, detailLevel);
    const Object holder = models.at(detailLevel)["StaticMeshDescriptionBulkData"].object();
    return {holder ? readPayload(holder) : QByteArray()};
}

} // namespace dryfire::unreal
