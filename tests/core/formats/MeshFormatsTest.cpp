#include "core/analysis/level/MeshFilter.h"
#include "core/analysis/level/MeshPose.h"
#include "core/formats/level/MeshReader.h"
#include "core/world/Polygon.h"
#include "tests/support/core/PackageDraft.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>
#include <QtEndian>
#include <nlohmann/json.hpp>

#include <numbers>

namespace dryfire {

class MeshFormatsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    Result<MeshFile> read(const QString &name, const QByteArray &bytes) const
    {
        return readMeshFile(test::writeBytes(m_folder.filePath(name), bytes));
    }

    static double areaOf(const MeshTree &tree)
    {
        double area = 0;
        for (const Triangle &triangle : tree.mesh().triangles())
            area += cross(triangle.b - triangle.a, triangle.c - triangle.a).norm() / 2;
        return area;
    }

    /// Its buffer has one triangle, and then two translations and two scales.
    static QByteArray gltfBuffer()
    {
        const std::array<float, 21> numbers{0, 0, 0, 0, 0, 1, 1, 0, 0, 5, 0, 0, 10, 0, 0, 1, 1, 1, 2, 2, 2};
        return {reinterpret_cast<const char *>(numbers.data()), sizeof numbers};
    }

    static nlohmann::json instancedGltf()
    {
        return nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
            "extensionsRequired": ["EXT_mesh_gpu_instancing", "KHR_materials_unlit"],
            "nodes": [{"name": "Crate", "mesh": 0, "translation": [0, 3, 0],
                "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1, "SCALE": 2}}}}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "buffers": [{"byteLength": 84}], "bufferViews": [{"buffer": 0, "byteLength": 84}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "VEC3"},
                {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 2, "type": "VEC3"}]})");
    }

    static QByteArray chunk(const QByteArray &type, QByteArray content)
    {
        content.append((4 - content.size() % 4) % 4, ' ');
        QByteArray length(4, 0);
        qToLittleEndian(quint32(content.size()), length.data());
        return length + type + content;
    }

private slots:
    void anySimplePolygonIsCoveredExactly()
    {
        // Triangles that keep the winding and add up to the polygon's area can neither overlap nor stick out.
        std::mt19937 random(16);
        for (int trial = 0; trial < 400; ++trial) {
            std::vector<Vector> corners;
            const int teeth = 2 + trial % 9;
            for (int step = 0; step < 4 * teeth; ++step) {
                const double angle = std::numbers::pi * step / (2 * teeth);
                const int column = (step + 1) / 2;
                // Stars have spikes, and combs have corners that lie in one line.
                corners.push_back(
                    trial % 2 ? Vector(test::uniform(random, 1, 9) * Vector(std::cos(angle), std::sin(angle), 0))
                              : Vector(-column, step / 2 % 2 ? 1 : 4, 0));
            }
            if (trial % 2 == 0)
                corners.insert(corners.end(), {Vector(-2 * teeth, 0, 0), Vector(-1, 0, 0), Vector(0, 0, 0)});
            const Matrix turn = trial % 4 ? axesOf(rotatorFacing(test::randomDirection(random))) : Matrix::Identity();
            for (Vector &corner : corners)
                corner = turn * corner;
            std::rotate(corners.begin(), corners.begin() + std::ptrdiff_t(random() % corners.size()), corners.end());
            Vector whole = Vector::Zero();
            for (std::size_t index = 0; index < corners.size(); ++index)
                whole += cross(corners[index], corners[(index + 1) % corners.size()]);
            double covered = 0;
            for (const auto &[a, b, c] : triangulate(corners))
                covered += cross(corners[b] - corners[a], corners[c] - corners[a]).norm();
            VERIFY_NEAR(covered, whole.norm(), 1e-6);
        }
    }

    void aFaceWithABridgedHoleKeepsIt()
    {
        const Result<MeshFile> file =
            read("hole.obj",
                 "v 0 0 0\nv 4 0 0\nv 4 0 4\nv 0 0 4\nv 1 0 1\nv 3 0 1\nv 3 0 3\nv 1 0 3\nf 1 2 3 4 1 5 8 7 6 5");
        VERIFY_OK(file);
        QCOMPARE(areaOf(*file->collision), 12.0);
    }

    void objIsReadAsPeopleWriteIt()
    {
        for (const char *text :
             {"v 0 .5 0\nv 2. .5 0\nv +0 5e-1 1\nf 1 2 3", "  v\t0 0.5 0\r\tv 2 0.5 0 \r v 0 0.5 1\r  f -3 -2 -1\r",
              "v 0 0.5 0 # a\nv 2 0.5 0#b\nv 0 0.5 1 1 0 0\nf 1/1/1 2//1 3/2 # c",
              "mtllib gone.mtl\nv 0 0,5 0\nv 2 0,5 0\nv 0 \\\n 0,5 1\nl 1 2\nf 1 2 \\\n3",
              "# C:\\caf\xE9\\\nv 0 0.5 0\nv 2 0.5 0\nv 0 0.5 1\nusemtl\ng\nf 1 2 3"}) {
            const Result<MeshFile> file = read("written.obj", text);
            VERIFY_OK(file);
            QCOMPARE(areaOf(*file->collision), 1.0);
            VERIFY_AT(file->collision->mesh().bounds().high, 2, 1, 0.5, 0);
        }
        VERIFY_CONTAINS(test::messageOf(read("bad.obj", "v 0 0 0\nv 1 O 0")), "bad.obj, line 2: \"O\" is not a number");
        VERIFY_CONTAINS(test::messageOf(read("bad.obj", "v 0 0 0\n\nf 1 2 3")), "line 3");
    }

    void aCollisionMeshIsItsHullAndReplacesEveryLevelOfDetail()
    {
        const QByteArray slab = "v 0 9 0\nv 9 9 0\nv 0 9 9\nf -3 -2 -1\n";
        // Only two faces of a tetrahedron are given.
        const Result<MeshFile> file =
            read("hull.obj",
                 "o Wall_LOD0\n" + slab + "o Wall_LOD1\n" + slab
                     + "o UCX_Wall_00\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\ng a\nf -4 -3 -2\ng b\nf -4 -3 -1");
        VERIFY_OK(file);
        VERIFY_NEAR(areaOf(*file->collision), 1.5 + std::numbers::sqrt3 / 2, 1e-9);
        QCOMPARE(areaOf(*file->drawn), 40.5);
    }

    void gltfInstancesComeFromAnyKindOfBuffer()
    {
        test::writeBytes(m_folder.filePath("my 레벨.bin"), gltfBuffer());
        const auto withUri = [](const QByteArray &uri) {
            nlohmann::json document = instancedGltf();
            document["buffers"][0]["uri"] = uri.toStdString();
            return QByteArray::fromStdString(document.dump());
        };
        const QByteArray chunks =
            chunk("JSON", QByteArray::fromStdString(instancedGltf().dump())) + chunk({"BIN", 4}, gltfBuffer());
        for (const auto &[name, bytes] :
             {std::pair<QString, QByteArray>("a.gltf",
                                             "\xEF\xBB\xBF" + withUri(QByteArray("my 레벨.bin").toPercentEncoding())),
              {"b.gltf", withUri("data:application/octet-stream;base64," + gltfBuffer().toBase64())},
              {"c.glb", QByteArray("glTF\2\0\0", 8) + chunk({}, "glTF0000size" + chunks).left(4) + chunks}}) {
            const Result<MeshFile> file = read(name, bytes);
            VERIFY_OK(file);
            VERIFY_AT(file->collision->mesh().bounds().low, 5, 0, 3, 0);
            VERIFY_AT(file->collision->mesh().bounds().high, 12, 2, 3, 0);
            QCOMPARE(file->collisionParts->back().name, "Crate");
        }
        VERIFY_CONTAINS(test::messageOf(read("d.gltf", withUri("gone%20too.bin"))), "gone too.bin");
    }

    void anExtensionThatChangesNoGeometryIsNoObstacle()
    {
        nlohmann::json document = instancedGltf();
        document["buffers"][0]["uri"] = "data:application/octet-stream;base64,"
            + test::packed(0.F, 0.F, 0.F, 1.F, 0.F, 0.F, 0.F, 1.F, 0.F).append(48, 0).toBase64().toStdString();
        document["nodes"][0].erase("extensions");
        document["extensionsRequired"].push_back("KHR_node_visibility");
        document["nodes"][0]["extensions"]["KHR_node_visibility"] = {{"visible", false}};
        VERIFY_OK(read("v.gltf", QByteArray::fromStdString(document.dump())));
        document["meshes"][0]["primitives"][0]["extensions"]["KHR_node_visibility"] = nlohmann::json::object();
        VERIFY_CONTAINS(test::messageOf(read("v.gltf", QByteArray::fromStdString(document.dump()))),
                        "KHR_node_visibility");
    }

    void aPartOrAMaterialCanBeLeftOut()
    {
        const MeshFile file = read("parts.obj",
                                   "v 0 0 0\nv 1 0 0\nv 0 1 0\no Wall\nusemtl brick\nf 1 2 3\nusemtl clip\nf 1 2 3\nf "
                                   "1 2 3\no Door_1\nf 1 2 3\nusemtl wood\nf 1 2 3\nf 1 2 3\nf 1 2 3\n")
                                  .value();
        for (const auto &[patterns, left] :
             {std::pair("", 7U), {"CLIP", 4U}, {"door*", 3U}, {"Wall, wood", 1U}, {"*", 0U}})
            QCOMPARE(withoutParts(file, patterns).collision->mesh().triangles().size(), left);
        QCOMPARE(unmatchedPatterns(file, "clip, Roof"), std::vector<std::string>{"Roof"});
    }

    void theCoordinateLimitHoldsInTheUnitsThatAreChosen()
    {
        const MeshFile file = read("far.obj", "v 0 0 0\nv 2000000 0 0\nv 0 0 1\nf 1 2 3\n").value();
        LevelMesh mesh;
        VERIFY_CONTAINS(test::messageOf(checkExtent(mesh, file)),
                        "It reaches 2000 km from the origin, and the limit is 1000 km.");
        mesh.units = LevelUnits::Centimetres;
        VERIFY_OK(checkExtent(mesh, file));
    }

    void aRequiredExtensionThatIsNotReadIsNamed()
    {
        nlohmann::json document = instancedGltf();
        document["extensionsRequired"].push_back("EXT_meshopt_compression");
        VERIFY_CONTAINS(test::messageOf(read("e.gltf", QByteArray::fromStdString(document.dump()))),
                        "EXT_meshopt_compression");
    }
};

REGISTER_TEST(MeshFormatsTest)

} // namespace dryfire

#include "MeshFormatsTest.moc"
