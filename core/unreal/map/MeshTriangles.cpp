#include "core/unreal/map/MeshTriangles.h"

#include "core/files/FileException.h"
#include "core/unreal/map/TailReader.h"
#include "core/unreal/objects/Member.h"
#include "core/unreal/objects/PackageStore.h"

namespace dryfire::unreal {

namespace {

using Attributes = std::map<std::string, TailReader::Items>;

/// The two layouts of a mesh description.
enum class DescriptionLayout { Unreal4, Unreal5 };

/// Collects triangles from an array of positions.
class TriangleSink
{
public:
    explicit TriangleSink(Vector buildScale)
        : m_buildScale(std::move(buildScale))
    {
    }

    void add(const TailReader::Items &positions, const std::array<std::int32_t, 3> &vertices)
    {
        const auto corner = [&](std::int32_t vertex) -> Vector {
            return m_buildScale.cwiseProduct(
                Vector(positions.at<float>(vertex, 0), positions.at<float>(vertex, 4), positions.at<float>(vertex, 8)));
        };
        mesh.add({corner(vertices[0]), corner(vertices[1]), corner(vertices[2])});
    }

    TriangleMesh mesh;

private:
    Vector m_buildScale;
};

/// Reads which slots of a sparse array are in use.
std::vector<bool> readUsedSlots(TailReader &reader)
{
    const std::int64_t count = reader.read<std::uint32_t>();
    const QByteArray bits = reader.take((count + 31) / 32 * 4);
    std::vector<bool> used(static_cast<std::size_t>(count));
    for (std::size_t slot = 0; slot < used.size(); ++slot)
        used[slot] = (bits[qsizetype(slot / 8)] >> (slot % 8)) & 1;
    return used;
}

/// Gives the first channel of each numeric attribute.
Attributes readAttributes(TailReader &reader, DescriptionLayout layout)
{
    constexpr std::array<std::int64_t, 6> defaultSizes{16, 12, 8, 4, 4, 4};
    constexpr std::uint32_t nameType = 6;
    const std::int64_t extentSize = layout == DescriptionLayout::Unreal5 ? 4 : 0;
    Attributes attributes;
    reader.take(4);
    for (auto left = reader.read<std::int32_t>(); left > 0; --left) {
        const std::string name = QByteArray::fromStdString(reader.read<std::string>()).trimmed().toStdString();
        const auto type = reader.read<std::uint32_t>();
        if (type > nameType)
            reader.fail("The mesh has an attribute of an unknown type.");
        reader.take(extentSize + 4);
        for (auto channels = reader.read<std::int32_t>(); channels > 0; --channels) {
            reader.take(extentSize);
            if (type == nameType)
                reader.read<std::vector<std::string>>();
            else
                attributes.emplace(name, reader.readBulkArray());
        }
        if (type == nameType)
            reader.read<std::string>();
        else
            reader.take(defaultSizes[type]);
        reader.take(4);
    }
    return attributes;
}

void readRawMesh(const QByteArray &data, TriangleSink &sink)
{
    TailReader reader(data);
    reader.take(8);
    reader.readArray(4);
    reader.readArray(4);
    const TailReader::Items positions = reader.readArray(12);
    const TailReader::Items indices = reader.readArray(4);
    for (std::int32_t first = 0; first + 2 < indices.count; first += 3)
        sink.add(positions,
                 {indices.at<std::int32_t>(first), indices.at<std::int32_t>(first + 1),
                  indices.at<std::int32_t>(first + 2)});
}

void readUnreal4Description(const QByteArray &data, TriangleSink &sink)
{
    TailReader reader(data);
    const auto countUsed = [&] { return std::int64_t(std::ranges::count(readUsedSlots(reader), true)); };
    readUsedSlots(reader);
    std::vector<std::int32_t> vertexOfCorner;
    for (const bool isUsed : readUsedSlots(reader))
        vertexOfCorner.push_back(isUsed ? reader.read<std::int32_t>() : -1);
    reader.take(8 * countUsed());
    for (std::int64_t polygons = countUsed(); polygons > 0; --polygons) {
        reader.readArray(4);
        reader.take(4);
    }
    readUsedSlots(reader);
    const TailReader::Items positions = readAttributes(reader, DescriptionLayout::Unreal4)["Position"];
    // Those of the corners, the edges, the polygons and the groups follow.
    for (int list = 0; list < 4; ++list)
        readAttributes(reader, DescriptionLayout::Unreal4);
    for (std::int64_t triangles = countUsed(); triangles > 0; --triangles) {
        auto vertices = reader.read<std::array<std::int32_t, 3>>();
        for (std::int32_t &corner : vertices)
            corner = std::size_t(corner) < vertexOfCorner.size() ? vertexOfCorner[std::size_t(corner)] : -1;
        sink.add(positions, vertices);
        reader.take(4);
    }
}

void readUnreal5Description(const QByteArray &data, TriangleSink &sink)
{
    TailReader reader(data);
    std::map<std::string, Attributes> elements;
    std::vector<bool> usedTriangles;
    for (auto kinds = reader.read<std::int32_t>(); kinds > 0 && !elements.contains("Triangles"); --kinds) {
        const auto kind = reader.read<std::string>();
        for (auto channels = reader.read<std::int32_t>(); channels > 0; --channels) {
            usedTriangles = readUsedSlots(reader);
            reader.take(4);
            elements.emplace(kind, readAttributes(reader, DescriptionLayout::Unreal5));
        }
    }
    const TailReader::Items &corners = elements["Triangles"]["VertexInstanceIndex"];
    const TailReader::Items &vertices = elements["VertexInstances"]["VertexIndex"];
    const TailReader::Items &positions = elements["Vertices"]["Position"];
    for (std::int64_t triangle = 0; triangle < std::ssize(usedTriangles); ++triangle) {
        const auto vertexAt = [&](int corner) {
            return vertices.at<std::int32_t>(corners.at<std::int32_t>(3 * triangle + corner));
        };
        if (usedTriangles[std::size_t(triangle)])
            sink.add(positions, {vertexAt(0), vertexAt(1), vertexAt(2)});
    }
}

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

/// Gives nothing for Oodle.
std::optional<QByteArray> readPayload(const Object &holder)
{
    constexpr std::uint32_t isInTrailer = 0x200;
    constexpr std::uint32_t payloadMagic = 0xB7756362;
    const Package &package = holder.package().package;
    TailReader tail(holder.body().tail.bytes);
    const auto flags = tail.read<std::uint32_t>();
    tail.take(16);
    const QByteArray hash = tail.take(20);
    const auto rawSize = tail.read<std::int64_t>();
    TailReader file(package.file);
    file.moveTo(flags & isInTrailer ? findPayload(package, hash) : tail.read<std::int64_t>());
    const QByteArray header = file.take(64);
    if (qFromBigEndian<std::uint32_t>(header.constData()) != payloadMagic)
        file.fail("The mesh's triangles are not where its file says.");
    const bool isStoredPlainly = header[8] == 0;
    return isStoredPlainly ? std::optional(file.take(rawSize)) : std::nullopt;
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

void readUnreal4Mesh(const Object &mesh, TriangleSink &sink)
{
    const Package &package = mesh.package().package;
    TailReader tail(mesh.body().tail.bytes);
    tail.take(2 + 4 + 2 * 4);
    tail.read<std::string>();
    tail.take(4 + 16);
    tail.readArray(4);
    if (!hasMeshDescription(package))
        return readRawMesh(tail.readBulkData(package), sink);
    if (tail.read<std::int32_t>() == 0)
        tail.fail("The mesh's file holds no triangles.");
    readUnreal4Description(tail.readBulkData(package), sink);
}

} // namespace

std::optional<TriangleMesh> readMeshTriangles(const Object &mesh)
{
    const std::vector<Member> sources = mesh.member("SourceModels").items();
    const Member source = sources.empty() ? Member() : sources.front();
    TriangleSink sink(source["BuildSettings"]["BuildScale3D"].vector().value_or(Vector::Ones()));
    if (const Object holder = source["StaticMeshDescriptionBulkData"].object()) {
        const std::optional<QByteArray> payload = readPayload(holder);
        if (!payload)
            return std::nullopt;
        readUnreal5Description(*payload, sink);
    } else {
        readUnreal4Mesh(mesh, sink);
    }
    return std::move(sink.mesh);
}

} // namespace dryfire::unreal
