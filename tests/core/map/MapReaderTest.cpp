#include "core/unreal/map/MapReader.h"

#include "core/analysis/bounce/Flight.h"
#include "core/analysis/checks/Checks.h"
#include "core/formats/level/LevelReader.h"
#include "core/model/Limits.h"
#include "tests/support/core/MapGame.h"
#include "tests/support/core/PackageDraft.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

namespace tags = test::tags;

class MapReaderTest : public QObject, test::MapGame
{
    Q_OBJECT

    static void addInstanceOf(test::MapPackage &map, const std::string &world, const test::Properties &root = {})
    {
        const test::ObjectRef actor = map.addActor("LevelInstance", "Instance", "SceneComponent", "Root", root).actor;
        map.bodyOf(actor).properties.push_back(tags::softPath("WorldAsset", world));
    }

private slots:
    void init() { startGame(); }

    void engineMeshesHaveTheirShapes()
    {
        double x = 0;
        for (const std::string name : {"Cube", "Sphere", "Cylinder", "Cone", "Plane"})
            m_map->addMesh(name, "/Engine/BasicShapes/" + name, {x += 1000, 0, 0});
        const Scene scene = open();
        QCOMPARE(down(scene, 1049, 49), "Cube 1049 49 50");
        QCOMPARE(down(scene, 2030, 0), "Sphere 2030 0 40");
        QCOMPARE(trace(scene, {3100, 0, 0}, {3000, 0, 0}), "Cylinder 3050 0 0");
        QCOMPARE(down(scene, 4025, 0), "Cone 4025 0 0");
        QCOMPARE(down(scene, 5049, 0), "Plane 5049 0 0");
        QCOMPARE(down(scene, 5051, 0), "nothing");
    }

    void simpleShapesScaleAsTheEngineDoes()
    {
        writeMesh(
            "/Game/SM_Mixed",
            {tags::records("SphereElems", {{tags::vector("Center", {100, 0, 0}), tags::number("Radius", 10)}}),
             tags::records(
                 "SphylElems",
                 {{tags::vector("Center", {200, 0, 0}), tags::number("Radius", 10), tags::number("Length", 60)}}),
             tags::records("BoxElems",
                           {{tags::vector("Center", {300, 0, 0}), tags::rotator("Rotation", {90, 0, 0}),
                             tags::number("X", 40), tags::number("Y", 2), tags::number("Z", 10)}}),
             tags::records("ConvexElems",
                           {{tags::vectors("VertexData", {{0, 0, 0}, {10, 0, 0}, {0, 10, 0}, {0, 0, 10}, {1, 1, 1}})},
                            {tags::vectors("VertexData", {{400, -9, 5}, {420, -9, 5}, {410, 9, 5}})}})});
        m_map->addMesh("Mixed", "/Game/SM_Mixed", {0, 0, 0}, {tags::vector("RelativeScale3D", {-2, 3, 4})});
        const Scene scene = open();
        QCOMPARE(down(scene, -200, 0), "Mixed -200 0 20");
        QCOMPARE(down(scene, -400, 0), "Mixed -400 0 160");
        QCOMPARE(trace(scene, {-400, 99, 0}, {-400, 0, 0}), "Mixed -400 30 0");
        // The box is turned upright, and its own X still takes the factor along X.
        QCOMPARE(down(scene, -619, 0), "Mixed -619 0 40");
        // The slanted face is x / -20 + y / 30 + z / 40 = 1.
        QCOMPARE(down(scene, -5, 7.5), "Mixed -5 7.5 20");
        QCOMPARE(down(scene, 5, 7.5), "nothing");
        QCOMPARE(down(scene, -820, 0), "Mixed -820 0 20.02");
    }

    void aMeshWithoutShapesStopsNothing()
    {
        writeMesh("/Game/SM_Bush", {});
        m_map->addMesh("Bush", "/Game/SM_Bush", {0, 0, 0});
        const Scene scene = open();
        QCOMPARE(down(scene, 0, 0), "nothing");
        QVERIFY(scene.level->unresolved.empty());
    }

    void attachmentsCompose()
    {
        const test::ObjectRef parent =
            m_map
                ->addActor("Actor", "Parent", "SceneComponent", "Root",
                           {tags::vector("RelativeLocation", {1000, 0, 0}),
                            tags::rotator("RelativeRotation", {0, 90, 0}), tags::vector("RelativeScale3D", {2, 2, 2})})
                .root;
        m_map->addMesh("Child", "/Engine/BasicShapes/Cube", {300, 0, 10}, {tags::object("AttachParent", parent)});
        m_map->addMesh("Absolute", "/Engine/BasicShapes/Cube", {-500, 0, 0},
                       {tags::object("AttachParent", parent), tags::flag("bAbsoluteLocation", true)});
        const Scene scene = open();
        QCOMPARE(down(scene, 1000, 600), "Child 1000 600 120");
        QCOMPARE(down(scene, -500, 0), "Absolute -500 0 100");
    }

    void anActorInheritsThroughItsBlueprints()
    {
        test::PackageDraft base("/Game/BP_Base");
        base.addTemplate(base.addBlueprint("Actor"), "BoxComponent", "Box",
                         {tags::vector("BoxExtent", {10, 10, 10}), tags::preset("BlockAll")});
        base.writeInto(game());
        test::PackageDraft child("/Game/BP_Child");
        child.add("BoxComponent", "Box_GEN_VARIABLE", child.addBlueprint("/Game/BP_Base").generatedClass,
                  {tags::vector("BoxExtent", {10, 10, 70})});
        child.writeInto(game());
        const auto addActor = [&](const std::string &label, double x, const test::Properties &ofBody) {
            m_map->addActor("/Game/BP_Child", label, "BoxComponent", "Box",
                            {tags::word("CreationMethod", "SimpleConstructionScript"),
                             tags::vector("RelativeLocation", {x, 0, 0}), tags::record("BodyInstance", ofBody)});
        };
        addActor("Kept", 100, {tags::number("MaxAngularVelocity", 3600)});
        addActor("Overridden", 200, {tags::word("CollisionProfileName", "NoCollision")});
        const Scene scene = open();
        QCOMPARE(down(scene, 100, 0), "Kept 100 0 70");
        QCOMPARE(down(scene, 200, 0), "nothing");
    }

    void redirectorsAndPluginsAreFollowed()
    {
        test::PackageDraft moved("/Game/SM_Old");
        moved.addAsset("CoreUObject.ObjectRedirector", {}, test::packed(moved.importAsset("/Props/SM_New").number));
        moved.writeInto(game());
        writeMesh("/Game/SM_New", {tags::records("SphereElems", {{tags::number("Radius", 33)}})});
        test::writeBytes(game() + "/Plugins/Art/Props/Props.uplugin", "{}");
        test::writeBytes(game() + "/Plugins/Art/Props/Content/sm_new.uasset",
                         test::readBytes(game() + "/Content/SM_New.uasset"));
        QVERIFY(QFile::remove(game() + "/Content/SM_New.uasset"));
        m_map->addMesh("Ball", "/Game/SM_Old", {0, 0, 0});
        QCOMPARE(down(open(), 0, 0), "Ball 0 0 33");
    }

    void eachChannelMeetsItsOwnLevel()
    {
        test::writeBytes(
            game() + "/Config/DefaultEngine.ini",
            "[/Script/Engine.CollisionProfile]\n"
            "+DefaultChannelResponses=(Channel=ECC_GameTraceChannel2,DefaultResponse=ECR_Ignore,Name=\"Bullet\")\n"
            "+EditProfiles=(Name=\"BlockAll\",CustomResponses=((Channel=\"Bullet\")))\n"
            "+Profiles=(Name=\"Glass\",CollisionEnabled=QueryOnly,ObjectTypeName=\"Destructible\","
            "CustomResponses=((Channel=\"Pawn\",Response=ECR_Overlap)),HelpMessage=\"See (through), it\")\n");
        m_map->addBlock("Clip", {-50, -50, 300}, {50, 50, 400}, {tags::preset("InvisibleWall")});
        m_map->addBlock("Glass", {-50, -50, 500}, {50, 50, 600}, {tags::preset("Glass")});
        m_map->addBlock("Floor", {-50, -50, -100}, {50, 50, 0});
        m_map->addBlock("Net", {950, -50, 0}, {1050, 50, 100},
                        {tags::record("BodyInstance",
                                      {tags::word("CollisionProfileName", "Custom"),
                                       tags::record("CollisionResponses",
                                                    {tags::records("ResponseArray",
                                                                   {{tags::word("Channel", "Pawn"),
                                                                     tags::word("Response", "ECR_Ignore")}})})})});
        Scene scene = open();
        QCOMPARE(down(scene, 0, 0, "Pawn"), "Clip 0 0 400");
        QCOMPARE(down(scene, 0, 0, "Visibility"), "Glass 0 0 600");
        QCOMPARE(down(scene, 0, 0, "bullet"), "Floor 0 0 0");
        QCOMPARE(down(scene, 1000, 0, "Pawn"), "nothing");
        QCOMPARE(down(scene, 1000, 0, "Camera"), "Net 1000 0 100");

        // A projectile is stopped only where it blocks the other side too.
        Projectile projectile;
        projectile.shouldBounce = false;
        projectile.passesThrough = "Vehicle, Destructible";
        Launcher launcher;
        launcher.projectile = scene.project.add(projectile);
        const Flight flight = reviewBounce(scene, launcher, {{0, 0, 900}, {0, 0, -2000}}).flight;
        QCOMPARE(flight.last.end, FlightEnd::Impact);
        QCOMPARE(scene.nameOf(flight.hits.at(0).contact.object), "Clip");
    }

    void sublevelsLevelInstancesAndExternalActorsAreLoaded()
    {
        test::MapPackage room("/Game/Room", {tags::vector("LevelInstancePivotOffset", {0, 0, 7})});
        room.addBlock("Table", {100, -50, 0}, {200, 50, 80});
        room.bodyOf(room.level).properties = {tags::flag("bUseExternalActors", true)};
        room.writeInto(game());
        test::PackageDraft external("/Game/__ExternalActors__/Room/0Z/AB/CDEF");
        const test::ObjectRef actor = external.add("StaticMeshActor", "Lamp", external.importLevel("/Game/Room"));
        external.add("StaticMeshComponent", "StaticMeshComponent0", actor,
                     {tags::object("StaticMesh", external.importAsset("/Engine/BasicShapes/Sphere"))});
        external.writeInto(game());
        addInstanceOf(*m_map, "/Game/Room",
                      {tags::vector("RelativeLocation", {5000, 0, 0}), tags::rotator("RelativeRotation", {0, 90, 0})});
        m_map->add("LevelStreamingDynamic", "Streaming", m_map->world, {tags::softPath("WorldAsset", "/Game/Room")});

        const Scene scene = open();
        QCOMPARE(down(scene, 5000, 150), "Table 5000 150 87");
        QCOMPARE(down(scene, 5000, 0), "Lamp 5000 0 57");
        QCOMPARE(down(scene, 150, 0), "Table 150 0 80");
        m_project.update<LevelAsset>(m_level, [](LevelAsset &level) { level.sublevelsOff = "room"; });
        QCOMPARE(down(open(), 150, 0), "nothing");
        QCOMPARE(down(open(), 5000, 150), "Table 5000 150 87");
    }

    void theMapsOwnGravityCounts()
    {
        m_map.emplace("/Game/Arena",
                      test::Properties{tags::flag("bGlobalGravitySet", true), tags::number("GlobalGravityZ", -2000)});
        const Scene scene = open();
        Launcher launcher;
        launcher.speed = 0;
        launcher.lifetime = 2;
        VERIFY_AT(reviewBounce(scene, launcher, launchOf(scene, launcher)).flight.last.position, 0, 0, -4000, 1e-6);
    }

    void whatCannotBeReadIsListedAndCanBeGivenAMesh()
    {
        test::writeBytes(game() + "/Content/SM_Pointer.uasset", "version https://git-lfs.github.com/spec/v1\n");
        m_map->addMesh("Pointer", "/Game/SM_Pointer", {0, 0, 0});
        m_map->addInstances("Gone", "/Game/SM_Gone", {{1000, 0, 0}, {2000, 0, 30}});
        m_map->addActor("Actor", "Road", "GeometryCollectionComponent", "Rubble", {tags::preset("BlockAll")});
        m_map->addActor("/Game/BP_Gone", "Door", "StaticMeshComponent", "Leaf", {});
        addInstanceOf(*m_map, "/Game/Arena");
        QStringList listed;
        const Scene scene = open();
        for (const UnresolvedPart *part : scene.level->unresolved)
            listed.push_back(QString::fromStdString(scene.nameOf(part->actor) + ": " + part->reason));
        QCOMPARE(listed.size(), 5);
        const QStringList patterns{"^Pointer: .*Git LFS", "^Gone: .*missing: /Game/SM_Gone",
                                   "^Road: .*GeometryCollection", "^Door: .*/Game/BP_Gone", "^Instance: .*itself"};
        for (qsizetype index = 0; index < patterns.size(); ++index)
            VERIFY_CONTAINS(listed[index], QRegularExpression(patterns[index]));

        LevelMesh standIn;
        standIn.file =
            test::writeBytes(game() + "/gone.obj", test::TestLevel().box({-50, -50, 0}, {50, 50, 120}).objText())
                .toStdString();
        standIn.standsInFor = "/Game/SM_Gone";
        m_project.add(standIn);
        QCOMPARE(open().level->unresolved.size(), 4U);
        QCOMPARE(down(open(), 2010, 0), "Gone 2010 0 150");

        Spawner spawner;
        spawner.level = m_level;
        spawner.channel = "Ghost";
        m_project.add(spawner);
        const std::vector<Issue> issues = checkProject(m_project, m_files);
        QCOMPARE(issues.size(), 2U);
        VERIFY_CONTAINS(issues[0].message.c_str(), "no collision channel named \"Ghost\"");
        QCOMPARE(issues[1].code, IssueCode::UnresolvedCollision);
    }

    void attachmentsInACircleAreReported()
    {
        const test::ObjectRef first = m_map->addMesh("First", "/Engine/BasicShapes/Cube", {0, 0, 0}).root;
        const test::ObjectRef second =
            m_map->addMesh("Second", "/Engine/BasicShapes/Cube", {0, 0, 0}, {tags::object("AttachParent", first)}).root;
        m_map->bodyOf(first).properties.push_back(tags::object("AttachParent", second));
        QCOMPARE(open().level->unresolved.size(), 2U);
    }

    void levelInstancesPastTheLimitsAreRefused()
    {
        for (int depth = 0; depth <= limits::levelNesting + 1; ++depth) {
            test::MapPackage map("/Game/Nest" + std::to_string(depth));
            for (int copy = 0; copy < 10 && depth > 0; ++copy)
                addInstanceOf(map, "/Game/Nest" + std::to_string(depth - 1));
            map.writeInto(game());
        }
        VERIFY_OK(readMap(game() + "/Content/Nest3.umap"));
        for (const char *name : {"Nest9", "Nest17"})
            VERIFY_CONTAINS(test::messageOf(readMap(game() + "/Content/" + name + ".umap")), "level instances");
        VERIFY_CONTAINS(test::messageOf(readMap(game() + "/Content/Nest3.umap", [](double) { return false; })),
                        "cancelled");
    }
};

REGISTER_TEST(MapReaderTest)

} // namespace dryfire

#include "MapReaderTest.moc"
