#include "core/files/FileException.h"
#include "core/files/Files.h"
#include "core/files/text/Json.h"
#include "core/unreal/mesh/MeshSource.h"
#include "core/unreal/mesh/MeshTriangles.h"
#include "core/unreal/objects/PackageStore.h"
#include "core/unreal/oodle/Container.h"
#include "tests/support/core/PackedMesh.h"
#include "tests/support/core/Testing.h"

#include <random>

namespace dryfire {

class OodleTest : public QObject
{
    Q_OBJECT

    static Result<QByteArray> unpack(const QByteArray &container, std::int64_t rawSize)
    {
        return catchErrors({}, [&] { return unreal::oodle::unpackContainer(container, rawSize); });
    }

    static Json sampleMeshes()
    {
        return Json::parse(test::readBytes(test::sample("meshes/expected.json")).toStdString());
    }

private slots:
    void eachCodingUnpacks()
    {
        for (const auto &[block, raw] : test::krakenExamples()) {
            const Result<QByteArray> unpacked = unpack(test::oodleContainer(raw, block), raw.size());
            VERIFY_OK(unpacked);
            QCOMPARE(*unpacked, raw);
        }
        QCOMPARE(unpack(test::oodleContainer("stored") + "more", 6).value(), "stored");
    }

    void damageIsToldFromWhatIsUnsupported()
    {
        const auto [block, raw] = test::krakenExamples().back();
        const QByteArray sound = test::oodleContainer(raw, block);
        VERIFY_CONTAINS(test::messageOf(unpack(QByteArray(sound).replace(40, 1, "?"), raw.size())), "CRC");
        VERIFY_CONTAINS(test::messageOf(unpack(QByteArray(sound).replace("0123", "3210"), raw.size())), "its hash");
        VERIFY_CONTAINS(test::messageOf(unpack(sound, raw.size() + 1)), "unpacked size");
        VERIFY_CONTAINS(test::messageOf(unpack(sound.chopped(1), raw.size())), "damaged");
        const Result<QByteArray> other =
            unpack(test::oodleContainer(raw, QByteArray(block).replace(1, 1, "\x0C")), raw.size());
        QCOMPARE(other.error().fault, Fault::Unsupported);
    }

    void everySampleMeshHasItsTriangles()
    {
        REQUIRE_SAMPLES();
        unreal::PackageStore store(GameFolder(test::sample("meshes")));
        for (const Json &expected : sampleMeshes()) {
            const std::string name = expected["file"];
            const unreal::Object mesh = store.open(test::sample("meshes/") + name.c_str()).value()->mainObject();
            QCOMPARE(fingerprintOf(unreal::readMeshSource(mesh, 0).data), expected["sha256"].get<std::string>());
            const unreal::CollisionTriangles read = unreal::readMeshTriangles(mesh);
            const int withArea = expected["triangles_with_area"];
            QCOMPARE(!read.whyApproximate.empty(),
                     expected["unreal_triangles_tag"].is_number() && expected["unreal_triangles_tag"] < withArea);
            if (!expected["sections_without_collision"].empty()) {
                QVERIFY2(std::ssize(read.mesh.triangles()) < withArea, name.c_str());
                continue;
            }
            double area = 0;
            for (const Triangle &triangle : read.mesh.triangles())
                area += triangle.areaNormal().norm() / 2;
            VERIFY_NEAR(area, expected["area"].get<double>(), 0.01 + 1e-6 * area);
            VERIFY_NEAR(read.mesh.bounds().high.z(), expected["bounds"]["max"][2].get<double>(), 0.01);
        }
    }

    void aDamagedSampleNeverGivesOtherBytes()
    {
        REQUIRE_SAMPLES();
        std::mt19937 random(3);
        for (const Json &expected : sampleMeshes()) {
            if (!expected["container_offset"].is_number())
                continue;
            const QByteArray sound =
                test::readBytes(test::sample("meshes/") + expected["file"].get<std::string>().c_str())
                    .mid(expected["container_offset"].get<qsizetype>(), expected["container_size"].get<qsizetype>());
            for (int round = 0; round < 200; ++round) {
                QByteArray damaged = sound;
                damaged[qsizetype(random() % sound.size())] = char(random());
                const Result<QByteArray> raw = unpack(damaged, expected["raw_size"]);
                QVERIFY(!raw || fingerprintOf(*raw) == expected["sha256"].get<std::string>());
            }
        }
    }
};

REGISTER_TEST(OodleTest)

} // namespace dryfire

#include "OodleTest.moc"
