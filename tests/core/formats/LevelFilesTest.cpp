#include "core/analysis/bounce/Flight.h"
#include "core/formats/level/ActorClipboard.h"
#include "core/formats/level/MeshReader.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace dryfire {

class LevelFilesTest : public QObject
{
    Q_OBJECT

    static Scene sceneOfFile(const QString &path, LevelMesh mesh = {})
    {
        Project project;
        mesh.name = "Level";
        mesh.file = path.toStdString();
        project.add(mesh);
        return {project, LevelBuilder().build(project, {.meshes = {{mesh.file, readMeshFile(path)}}})};
    }

    static QString actor(const QString &name, const QString &mesh, const QString &transform, const QString &more = {})
    {
        return QString("Begin Actor Class=/Script/Engine.StaticMeshActor Name=%1 %4\r\n"
                       "Begin Object Class=/Script/Engine.StaticMeshComponent Name=\"StaticMeshComponent0\"\r\nEnd "
                       "Object\r\n"
                       "Begin Object Name=\"StaticMeshComponent0\"\r\nStaticMesh=%2\r\n%3\r\nEnd Object\r\n"
                       "ActorLabel=\"My %1\"\r\nEnd Actor\r\n")
            .arg(name, mesh, transform, more);
    }

    static Scene sceneOfShape(const Shape &shape)
    {
        test::TestLevel level;
        level.project.add(shape);
        return level.scene();
    }

    QTemporaryDir m_folder;

private slots:
    void unitsAndUpAxisCanBeChosen()
    {
        const QString path = test::writeBytes(m_folder.filePath("레벨.OBJ"), "v 1 2 3\nv 2 2 3\nv 1 4 7\nf 1 2 3");
        VERIFY_AT(sceneOfFile(path).world().bounds().high, 200, 700, 400, 1e-9);
        LevelMesh mesh;
        mesh.units = LevelUnits::Centimetres;
        mesh.up = UpAxis::Z;
        mesh.scale = {1, 10, 100};
        const Bounds bounds = sceneOfFile(path, mesh).world().bounds();
        VERIFY_AT(bounds.low, 1, -40, 300, 1e-9);
        VERIFY_AT(bounds.high, 2, -20, 700, 1e-9);
    }

    void mirroringKeepsTheFrontFace()
    {
        LevelMesh oneSided;
        oneSided.isTwoSided = false;
        const QString text = "v 0 0 0\r\nv 0 0 1\r\nv 1 0 0\r\nf 1 2 3\r\n";
        for (const QByteArray &bytes :
             {text.toUtf8(), "\xEF\xBB\xBF" + text.toUtf8(),
              QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text))}) {
            const Scene scene = sceneOfFile(test::writeBytes(m_folder.filePath("floor.obj"), bytes), oneSided);
            QVERIFY(scene.world().traceLine({9, 9, 9}, {9, 9, -9}, {}));
            QVERIFY(!scene.world().traceLine({9, 9, -9}, {9, 9, 9}, {}));
        }
    }

    void collisionMeshesReplaceTheirOwner()
    {
        const auto slab = [](const char *name, double x, double height) {
            return QString("o %1\nv %2 %3 0\nv %2 %3 1\nv %4 %3 0\nf -3 -2 -1\n")
                .arg(name)
                .arg(x)
                .arg(height)
                .arg(x + 1)
                .toUtf8();
        };
        const Scene scene =
            sceneOfFile(test::writeBytes(m_folder.filePath("ucx.obj"),
                                         slab("Wall", 0, 3) + slab("UCX_Wall_00", 0, 2) + slab("Wall_01", 5, 3)
                                             + slab("Door_01", 9, 3) + slab("UBX_Door_01_02", 9, 1)));
        const auto heightAt = [](const World &world, double x) {
            return world.traceLine({x, 9, 900}, {x, 9, 0}, {})->location.z();
        };
        QCOMPARE(heightAt(scene.world(), 9), 200.0);
        QCOMPARE(heightAt(scene.world(), 509), 300.0);
        QCOMPARE(heightAt(scene.world(), 909), 100.0);
        QCOMPARE(scene.level->objects.at(0).file->drawn->mesh().triangles().size(), 3U);
    }

    void gltfInstancesAreExpanded()
    {
        const std::array<float, 9> corners{0, 0, 0, 0, 0, 1, 1, 0, 0};
        test::writeBytes(m_folder.filePath("a.bin"),
                         QByteArray(reinterpret_cast<const char *>(corners.data()), sizeof corners));
        LevelMesh oneSided;
        oneSided.isTwoSided = false;
        const Scene scene = sceneOfFile(
            test::writeBytes(m_folder.filePath("a.gltf"),
                             "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}],"
                             "\"nodes\": [{\"mesh\": 0, \"translation\": [0, 1, 0], \"children\": [1]}, {\"mesh\": 0, "
                             "\"translation\": [0, 1, 4], \"scale\": [-2, 1, 1]}],"
                             "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}], \"buffers\": "
                             "[{\"uri\": \"a.bin\", \"byteLength\": 36}],"
                             "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}], \"accessors\": [{\"bufferView\": "
                             "0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"}]}"),
            oneSided);
        VERIFY_AT(scene.world().bounds().low, -200, 0, 100, 1e-9);
        VERIFY_AT(scene.world().traceLine({-9, 409, 900}, {-9, 409, 0}, {}).value_or(Hit()).location, -9, 409, 200,
                  1e-9);
    }

    void badFilesAreRefusedByName()
    {
        for (const char *name : {"bad.obj", "bad.glb", "bad.gltf", "bad.fbx"}) {
            for (const QByteArray &bytes :
                 {QByteArray(), QByteArray("v 0 0 0\nv 1 0 0\nf 1 2 9\n"), QByteArray(300, '\x93')})
                VERIFY_CONTAINS(test::messageOf(readMeshFile(test::writeBytes(m_folder.filePath(name), bytes))), name);
        }
        VERIFY_CONTAINS(test::messageOf(readMeshFile(m_folder.filePath("gone.obj"))), "gone.obj");
    }

    void samplesHaveTheirSize()
    {
        REQUIRE_SAMPLES();
        const auto boundsOf = [](const char *name) {
            return sceneOfFile(test::sample("levels/") + name).world().bounds();
        };
        for (const char *name : {"blender_340_y_up_7400_binary.fbx", "blender_340_z_up_7400_binary.fbx"}) {
            VERIFY_AT(boundsOf(name).low, -100, -200, 100, 0.01);
            VERIFY_AT(boundsOf(name).high, 100, 0, 500, 0.01);
        }
        VERIFY_AT(boundsOf("zdm2.glb").low, -3388, -2929, -1197, 1);
        VERIFY_AT(boundsOf("zdm2.glb").high, 4332, 3031, 2398, 1);
        VERIFY_AT(boundsOf("nav_test.obj").low, -2889, -4630, -487, 1);
        VERIFY_NEAR(boundsOf("wall-low.glb").size().z(), 80, 0.5);
        VERIFY_NEAR(boundsOf("wall-high.glb").size().z(), 170, 0.5);
        QCOMPARE(
            sceneOfFile(test::sample("levels/dungeon.obj")).level->objects.at(0).file->drawn->mesh().triangles().size(),
            10'133U);
    }

    void aFarLevelGivesTheSamePaths()
    {
        REQUIRE_SAMPLES();
        const Vector shift(500'000, 500'000, 0);
        LevelMesh moved;
        moved.location = toPoint(-shift);
        const Scene away = sceneOfFile(test::sample("levels/undulating.obj"));
        const Scene home = sceneOfFile(test::sample("levels/undulating.obj"), moved);
        std::mt19937 random(5);
        for (int i = 0; i < 100; ++i) {
            const Launch launch{Vector(5000, 5000, 1200) + test::randomPoint(random, 300),
                                900 * test::randomDirection(random), 8};
            const Flight here = fly(home.world(), {}, launch);
            const Flight there = fly(away.world(), {}, {launch.from + shift, launch.velocity, 8});
            QVERIFY(!here.hits.empty());
            QCOMPARE(there.hits.size(), here.hits.size());
            VERIFY_NEAR((there.last.position - shift - here.last.position).norm(), 0, 0.1);
        }
    }

    void pastedActorsKeepTheirPlace()
    {
        const QString cube = "StaticMesh'\"/Engine/BasicShapes/Cube.Cube\"'";
        const auto prototype = [](const QString &name) {
            return QString("\"/Script/Engine.StaticMesh'/Game/Meshes/%1.%1'\"").arg(name);
        };
        const Result<PastedActors> pasted =
            parseActors("Begin Map\nBegin Level\n"
                        + actor("A", cube,
                                "RelativeLocation=(X=100.0,Y=0.0,Z=50.0)\nRelativeRotation=(Pitch=0,Yaw=90,Roll=0)"
                                "\nRelativeScale3D=(X=4,Y=2,Z=1)")
                        + actor("B", prototype("SM_Cube"), "RelativeLocation=(X=100.0)", "ParentActor=A")
                        + actor("C", prototype("SM_Ramp"), "RelativeScale3D=(X=3,Y=2,Z=1)")
                        + actor("D", prototype("SM_Ramp"), "RelativeScale3D=(X=1,Y=-1,Z=1)")
                        + actor("E", prototype("SM_Statue"), "") + "End Level\nEnd Map\n");
        VERIFY_OK(pasted);
        QCOMPARE(pasted->shapes.size(), 4U);
        QCOMPARE(pasted->shapes[0].name, "My A");
        VERIFY_AT(sceneOfShape(pasted->shapes[0]).world().bounds().low, 0, -200, 0, 1e-6);
        VERIFY_AT(sceneOfShape(pasted->shapes[1]).world().bounds().low, -100, 400, 50, 1e-6);
        VERIFY_AT(sceneOfShape(pasted->shapes[1]).world().bounds().high, 100, 800, 150, 1e-6);
        VERIFY_NEAR(sceneOfShape(pasted->shapes[2]).world().traceLine({290, 50, 200}, {290, 50, 0}, {})->location.z(),
                    75, 1e-6);
        VERIFY_NEAR(sceneOfShape(pasted->shapes[3]).world().traceLine({50, -10, 200}, {50, -10, 0}, {})->location.z(),
                    90, 1e-6);
        VERIFY_CONTAINS(pasted->unknown.at(0).reason.c_str(), "/Game/Meshes/SM_Statue");
        VERIFY_CONTAINS(test::messageOf(parseActors("a shopping list")), "no actors");
        VERIFY_CONTAINS(test::messageOf(parseActors(actor("A", cube, "", "ParentActor=A"))), "circle");
    }
};

REGISTER_TEST(LevelFilesTest)

} // namespace dryfire

#include "LevelFilesTest.moc"
