#include "tests/support/core/PackedMesh.h"

#include "core/unreal/package/Blake3.h"

#include <QtEndian>
#include <zlib.h>

namespace dryfire::test {

namespace {

QByteArray krakenBlockOf(const QByteArray &half)
{
    return QByteArray::fromHex("8C06") + packed(qToBigEndian(quint32(half.size() - 1))).mid(1) + half;
}

QByteArray storedText(const QByteArray &text)
{
    return packed(std::int32_t(text.size() + 1)) + text + '\0';
}

struct Attribute
{
    QByteArray name;
    /// Type 1 is three floats, and type 4 a whole number.
    std::int32_t type = 4;
    std::int32_t extent = 1;
    QByteArray items;
};

QByteArray elementKind(const QByteArray &name, std::int32_t count, const std::vector<Attribute> &attributes)
{
    QByteArray bytes = storedText(name) + packed(1, count) + QByteArray(qsizetype{4} * ((count + 31) / 32), '\xff')
        + packed(0, count, std::int32_t(attributes.size()));
    for (const auto &[attribute, type, extent, items] : attributes) {
        const std::int32_t itemSize = type == 1 ? 12 : 4;
        bytes += storedText(attribute) + packed(type, extent, count, 1, extent, itemSize, count * extent) + items
            + QByteArray(itemSize + 4, '\0');
    }
    return bytes;
}

QByteArray descriptionOf(const std::vector<Triangle> &triangles)
{
    const auto count = std::int32_t(triangles.size());
    QByteArray positions;
    for (const Triangle &triangle : triangles) {
        for (const Vector &corner : {triangle.a, triangle.b, triangle.c})
            positions += packed(float(corner.x()), float(corner.y()), float(corner.z()));
    }
    QByteArray indices;
    for (std::int32_t index = 0; index < 3 * count; ++index)
        indices += packed(index);
    return packed(4) + elementKind("Vertices", 3 * count, {{"Position ", 1, 1, positions}})
        + elementKind("VertexInstances", 3 * count, {{"VertexIndex", 4, 1, indices}})
        + elementKind("Triangles", count,
                      {{"VertexInstanceIndex", 4, 3, indices},
                       {"PolygonGroupIndex", 4, 1, indices.first(qsizetype{4} * count)}})
        + elementKind("PolygonGroups", count, {});
}

} // namespace

QByteArray oodleContainer(const QByteArray &raw, const QByteArray &block)
{
    const QByteArray table = block.isEmpty() ? QByteArray() : packed(qToBigEndian(quint32(block.size())));
    const QByteArray &data = block.isEmpty() ? raw : block;
    const QByteArray checked = QByteArray::fromHex(block.isEmpty() ? "00000000" : "03030312")
        + packed(qToBigEndian(quint32{1}), qToBigEndian(quint64(raw.size())),
                 qToBigEndian(quint64(64 + table.size() + data.size())), unreal::blake3(raw))
        + table;
    const auto crc = quint32(crc32(0, reinterpret_cast<const Bytef *>(checked.constData()), uInt(checked.size())));
    return QByteArray::fromHex("B7756362") + packed(qToBigEndian(crc)) + checked + data;
}

std::vector<KrakenExample> krakenExamples()
{
    const auto hex = [](const char *text) { return QByteArray::fromHex(text); };
    return {
        {hex("8C06 07FFFF 41"), QByteArray(1000, 'A')},
        // The orders, from the back: copy "xy" and repeat 0 three times; fill with "z"; repeat that 128 times.
        {krakenBlockOf(hex("30 0210 0008  00 78797A 0009 01 3D")), "xy" + QByteArray(3, '\0') + QByteArray(128, 'z')},
        // The list gives "a" the code 0 and "b" the code 1. The three streams give a, b, and a and b in turn.
        {krakenBlockOf(hex("20 00BC 000C  00830B10 0200 0000 AAAAFFFF")), QByteArray("abaabb").repeated(8)},
        // After the opening, one step puts the literal "!" and then repeats 40 bytes from 9 back.
        {krakenBlockOf(hex("88001B") + "01234567" + hex("000002 213F  000001 FD  000001 01  000001 17  00 80")),
         QByteArray("01234567!").repeated(6).first(49) + '?'},
    };
}

PackageDraft packedMesh(const std::string &path, const MeshDraft &mesh)
{
    const QByteArray raw = descriptionOf(mesh.triangles);
    const QByteArray container = oodleContainer(raw);
    const auto draftWith = [&](std::int64_t offset) {
        PackageDraft draft(path);
        const ObjectRef asset = draft.addAsset("StaticMesh", mesh.ofMesh, container);
        Properties setup = mesh.ofBodySetup;
        setup.push_back(tags::word("CollisionTraceFlag", "CTF_UseComplexAsSimple"));
        draft.add("BodySetup", "BodySetup_0", asset, setup);
        const ObjectRef holder =
            draft.add("StaticMeshDescriptionBulkData", "Description", asset, {},
                      QByteArray(40, '\0') + packed(std::int64_t(raw.size()), offset) + QByteArray(20, '\0'));
        draft.bodyOf(asset).properties.push_back(
            tags::records("SourceModels", {{tags::object("StaticMeshDescriptionBulkData", holder)}}));
        return draft;
    };
    return draftWith(draftWith(0).bytes().indexOf(container));
}

} // namespace dryfire::test
