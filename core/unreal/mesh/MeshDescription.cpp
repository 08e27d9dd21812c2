#include "core/unreal/mesh/MeshDescription.h"

#include "core/unreal/package/TailReader.h"

#include <map>

namespace dryfire::unreal {

namespace {

using Attributes = std::map<std::string, TailReader::Items>;

Triangle triangleOf(const TailReader::Items &positions, const std::array<std::int32_t, 3> &vertices)
{
    const auto corner = [&](std::int32_t vertex) {
        return Vector(positions.at<float>(vertex, 0), positions.at<float>(vertex, 4), positions.at<float>(vertex, 8));
    };
    return {corner(vertices[0]), corner(vertices[2]), corner(vertices[1])};
}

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
Attributes readAttributes(TailReader &reader, MeshLayout layout)
{
    constexpr std::array<std::int64_t, 6> defaultSizes{16, 12, 8, 4, 4, 4};
    constexpr std::uint32_t nameType = 6;
    const std::int64_t extentSize = layout == MeshLayout::Unreal5 ? 4 : 0;
    Attributes attributes;
    reader.take(4);
    for (auto left = reader.read<std::int32_t>(); left > 0; --left) {
        const std::string name = QByteArray::fromStdString(reader.read<std::string>()).trimmed().toStdString();
        const auto type = reader.read<std::uint32_t>();
        if (type > nameType)
            reader.fail("The mesh has an attribute of an unknown type.");
        if (layout == MeshLayout::Unreal5 && reader.read<std::int32_t>() == 0)
            reader.fail("The mesh has an attribute of varying length, which is unsupported.");
        reader.take(4);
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

/// The groups of polygons that are in use are the sections, in order.
class SectionNumbers
{
public:
    explicit SectionNumbers(const std::vector<bool> &usedGroups)
    {
        std::int32_t next = 0;
        for (const bool isUsed : usedGroups)
            m_sections.push_back(isUsed ? next++ : 0);
    }

    std::int32_t ofGroup(std::int32_t group) const
    {
        return std::size_t(group) < m_sections.size() ? m_sections[std::size_t(group)] : 0;
    }

private:
    std::vector<std::int32_t> m_sections;
};

/// Returns -1, which no array accepts, for an index that is out of range.
std::int32_t lookUp(const std::vector<std::int32_t> &list, std::int32_t index)
{
    return std::size_t(index) < list.size() ? list[std::size_t(index)] : -1;
}

void readRawMesh(TailReader &reader, const TriangleReceiver &receive)
{
    reader.take(8);
    const TailReader::Items materials = reader.readArray(4);
    reader.readArray(4);
    const TailReader::Items positions = reader.readArray(12);
    const TailReader::Items indices = reader.readArray(4);
    for (std::int32_t first = 0; first + 2 < indices.count; first += 3)
        receive(triangleOf(positions,
                           {indices.at<std::int32_t>(first), indices.at<std::int32_t>(first + 1),
                            indices.at<std::int32_t>(first + 2)}),
                first / 3 < materials.count ? materials.at<std::int32_t>(first / 3) : 0);
}

void readUnreal4Description(TailReader &reader, const TriangleReceiver &receive)
{
    const auto countUsed = [&] { return std::int64_t(std::ranges::count(readUsedSlots(reader), true)); };
    readUsedSlots(reader);
    std::vector<std::int32_t> vertexOfCorner;
    for (const bool isUsed : readUsedSlots(reader))
        vertexOfCorner.push_back(isUsed ? reader.read<std::int32_t>() : -1);
    reader.take(8 * countUsed());
    std::vector<std::int32_t> groupOfPolygon;
    for (const bool isUsed : readUsedSlots(reader)) {
        if (isUsed)
            reader.readArray(4);
        groupOfPolygon.push_back(isUsed ? reader.read<std::int32_t>() : -1);
    }
    const SectionNumbers sections(readUsedSlots(reader));
    const TailReader::Items positions = readAttributes(reader, MeshLayout::Unreal4)["Position"];
    // Those of the corners, the edges, the polygons and the groups follow.
    for (int list = 0; list < 4; ++list)
        readAttributes(reader, MeshLayout::Unreal4);
    for (std::int64_t triangles = countUsed(); triangles > 0; --triangles) {
        auto vertices = reader.read<std::array<std::int32_t, 3>>();
        for (std::int32_t &corner : vertices)
            corner = lookUp(vertexOfCorner, corner);
        const auto polygon = reader.read<std::int32_t>();
        receive(triangleOf(positions, vertices), sections.ofGroup(lookUp(groupOfPolygon, polygon)));
    }
}

void readUnreal5Description(TailReader &reader, const TriangleReceiver &receive)
{
    struct Elements
    {
        std::vector<bool> used;
        Attributes attributes;
    };
    std::map<std::string, Elements> kinds;
    for (auto left = reader.read<std::int32_t>(); left > 0; --left) {
        const auto kind = reader.read<std::string>();
        for (auto channels = reader.read<std::int32_t>(); channels > 0; --channels) {
            std::vector<bool> used = readUsedSlots(reader);
            reader.take(4);
            kinds.emplace(kind, Elements{std::move(used), readAttributes(reader, MeshLayout::Unreal5)});
        }
    }
    Elements &triangles = kinds["Triangles"];
    const TailReader::Items &corners = triangles.attributes["VertexInstanceIndex"];
    const TailReader::Items &groups = triangles.attributes["PolygonGroupIndex"];
    const TailReader::Items &vertices = kinds["VertexInstances"].attributes["VertexIndex"];
    const TailReader::Items &positions = kinds["Vertices"].attributes["Position"];
    const SectionNumbers sections(kinds["PolygonGroups"].used);
    for (std::int64_t triangle = 0; triangle < std::ssize(triangles.used); ++triangle) {
        const auto vertexAt = [&](int corner) {
            return vertices.at<std::int32_t>(corners.at<std::int32_t>(3 * triangle + corner));
        };
        if (triangles.used[std::size_t(triangle)])
            receive(triangleOf(positions, {vertexAt(0), vertexAt(1), vertexAt(2)}),
                    sections.ofGroup(groups.at<std::int32_t>(triangle)));
    }
}

} // namespace

void readMeshDescription(const QByteArray &data, MeshLayout layout, const TriangleReceiver &receive)
{
    TailReader reader(data);
    switch (layout) {
    case MeshLayout::RawMesh:
        return readRawMesh(reader, receive);
    case MeshLayout::Unreal4:
        return readUnreal4Description(reader, receive);
    case MeshLayout::Unreal5:
        return readUnreal5Description(reader, receive);
    }
}

} // namespace dryfire::unreal
