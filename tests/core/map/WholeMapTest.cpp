#include "core/analysis/level/Coverage.h"
#include "core/discovery/FirstLook.h"
#include "core/unreal/objects/Member.h"
#include "core/unreal/objects/PackageStore.h"
#include "core/unreal/values/ValueWriter.h"
#include "tests/support/core/MapGame.h"
#include "tests/support/core/PackedMesh.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class WholeMapTest : public QObject, test::MapGame
{
    Q_OBJECT

    /// Seen from above, Unreal's front is the side on which the corners go anticlockwise.
    static Triangle facingUp(double z) { return {{-100, -100, z}, {0, 100, z}, {100, -100, z}}; }

    void writeIni(const QByteArray &text) const { test::writeBytes(game() + "/Config/DefaultEngine.ini", text); }

    test::MapPackage::Actor addStart(const std::string &className, const std::string &label,
                                     const test::Properties &ofActor = {}, const test::Properties &ofCapsule = {})
    {
        const auto added = m_map->addActor(className, label, "CapsuleComponent", "CollisionCapsule", ofCapsule);
        std::ranges::copy(ofActor, std::back_inserter(m_map->bodyOf(added.actor).properties));
        return added;
    }

    QStringList starts()
    {
        QStringList names;
        for (const PlayerStart &start : open().level->playerStarts())
            names.push_back(QString::fromStdString(start.name + ':' + start.team));
        return names;
    }

private slots:
    void init() { startGame(); }

    void trianglesStopATraceOnlyFromTheFront()
    {
        test::packedMesh("/Game/SM_One", {{facingUp(10)}}).writeInto(game());
        test::packedMesh("/Game/SM_Two", {{facingUp(10)}, {}, {test::tags::flag("bDoubleSidedGeometry", true)}})
            .writeInto(game());
        m_map->addMesh("One", "/Game/SM_One", {0, 0, 0});
        m_map->addMesh("Mirrored", "/Game/SM_One", {1000, 0, 0}, {test::tags::vector("RelativeScale3D", {-1, 1, 1})});
        m_map->addMesh("Two", "/Game/SM_Two", {2000, 0, 0});
        const Scene scene = open();
        QCOMPARE(down(scene, 0, 0), "One 0 0 10");
        QCOMPARE(down(scene, 1000, 0), "Mirrored 1000 0 10");
        QCOMPARE(trace(scene, {0, 0, -50}, {0, 0, 50}), "nothing");
        QCOMPARE(trace(scene, {1000, 0, -50}, {1000, 0, 50}), "nothing");
        QCOMPARE(trace(scene, {2000, 0, -50}, {2000, 0, 50}), "Two 2000 0 10");
        QVERIFY(scene.level->visible.traceLine({0, 0, -50}, {0, 0, 50}, {}));
    }

    void anotherMeshCanGiveTheTriangles()
    {
        test::packedMesh("/Game/SM_Plain", {{facingUp(30)}}).writeInto(game());
        test::PackageDraft fine = test::packedMesh("/Game/SM_Fine", {{facingUp(10)}});
        fine.bodyOf(test::ObjectRef::toExport(0))
            .properties.push_back(test::tags::object("ComplexCollisionMesh", fine.importAsset("/Game/SM_Plain")));
        fine.writeInto(game());
        m_map->addMesh("Fine", "/Game/SM_Fine", {0, 0, 0});
        QCOMPARE(down(open(), 0, 0), "Fine 0 0 30");
    }

    void aDamagedContainerIsListedAndLowersTheShare()
    {
        const QString file = test::packedMesh("/Game/SM_Bad", {{facingUp(10)}}).writeInto(game());
        test::writeBytes(file, test::readBytes(file).replace("Vertices", "Vortices"));
        m_map->addMesh("Bad", "/Game/SM_Bad", {0, 0, 0});
        m_map->addInstances("Good", "/Engine/BasicShapes/Cube", {{500, 0, 0}, {700, 0, 0}, {900, 0, 0}});
        const Scene scene = open();
        VERIFY_CONTAINS(scene.level->unresolved.at(0)->reason.c_str(), QRegularExpression("SM_Bad.*its hash"));
        QCOMPARE(describeCoverage(coverageOf(*scene.level)), "75% was read: 3 of 4 colliding parts.");
    }

    void aMapWhoseActorsAreGoneSaysSo()
    {
        m_map->bodyOf(m_map->level).properties = {test::tags::flag("bUseExternalActors", true)};
        QVERIFY(QDir(game()).mkpath("Content/__ExternalActors__/Arena/0/AB"));
        QCOMPARE(describeCoverage(coverageOf(*open().level)), "The map's actors could not be found.");
    }

    void aSplineMeshFollowsItsCurve()
    {
        // With tangents that equal the chord the curve is straight, so the cube becomes a beam along Y.
        m_map->addActor("Actor", "Road", "SplineMeshComponent", "Spline",
                        {test::tags::preset("BlockAll"),
                         test::tags::object("StaticMesh", m_map->importAsset("/Engine/BasicShapes/Cube")),
                         test::tags::record("SplineParams",
                                            {test::tags::vector("StartTangent", {0, 900, 0}),
                                             test::tags::vector("EndPos", {0, 900, 0}),
                                             test::tags::vector("EndTangent", {0, 900, 0})})});
        const Scene scene = open();
        QCOMPARE(down(scene, 49, 899), "Road 49 899 50");
        QCOMPARE(down(scene, 51, 450), "nothing");
        QCOMPARE(down(scene, 0, -1), "nothing");
    }

    void aLandscapeHasItsHoles()
    {
        const auto bulk = [](const QByteArray &data) {
            return test::packed(0, std::int32_t(data.size()), std::int32_t(data.size()), std::int64_t{0}) + data;
        };
        m_map->addActor("Landscape.Landscape", "Ground", "Landscape.LandscapeHeightfieldCollisionComponent",
                        "Collision",
                        {test::tags::whole("CollisionSizeQuads", 2), test::tags::number("CollisionScale", 100),
                         test::tags::objects("ComponentLayerInfos",
                                             {m_map->importAsset("/Game/Grass"),
                                              m_map->importAsset("/Engine/EditorLandscapeResources/DataLayer")})},
                        test::packed(0, 0) + bulk(test::packed(std::uint16_t{32768 + 1280}).repeated(9))
                            + bulk(QByteArray::fromHex("000100 000000 000000")));
        const Scene scene = open();
        QCOMPARE(down(scene, 50, 60), "Ground 50 60 10");
        QCOMPARE(down(scene, 150, 60), "nothing");
        QCOMPARE(down(scene, 150, 160), "Ground 150 160 10");
    }

    void aSocketMovesWhatIsAttachedToIt()
    {
        test::PackageDraft post("/Game/SM_Post");
        const test::ObjectRef mesh = post.addAsset("StaticMesh");
        const test::ObjectRef socket =
            post.add("StaticMeshSocket", "Socket", mesh,
                     {test::tags::word("SocketName", "Top"), test::tags::vector("RelativeLocation", {0, 0, 300}),
                      test::tags::rotator("RelativeRotation", {0, 90, 0})});
        post.bodyOf(mesh).properties = {test::tags::objects("Sockets", {socket})};
        post.writeInto(game());
        m_map->addMesh("Sign", "/Engine/BasicShapes/Cube", {200, 0, 0},
                       {test::tags::object("AttachParent", m_map->addMesh("Post", "/Game/SM_Post", {1000, 0, 0}).root),
                        test::tags::word("AttachSocketName", "Top")});
        QCOMPARE(down(open(), 1000, 200), "Sign 1000 200 350");
    }

    void anActorOfAnEditorsModuleIsLeftOut()
    {
        m_map->addActor("GeometryScriptingEditor.GeneratedDynamicMeshActor", "Tool",
                        "GeometryFramework.DynamicMeshComponent", "Mesh", {});
        QVERIFY(coverageOf(*open().level).isWhole());
    }

    void aChildsOverrideOfTheDefaultRootCounts()
    {
        test::PackageDraft base("/Game/BP_Base");
        base.addTemplate(base.addBlueprint("Actor"), "BoxComponent", "DefaultSceneRoot",
                         {test::tags::preset("BlockAll")});
        base.writeInto(game());
        test::PackageDraft child("/Game/BP_Child");
        child.add("BoxComponent", "ICH-DefaultSceneRoot_GEN_VARIABLE",
                  child.addBlueprint("/Game/BP_Base").generatedClass,
                  {test::tags::vector("RelativeScale3D", {1, 1, 2})});
        child.writeInto(game());
        m_map->addActor("/Game/BP_Child", "Tall", "BoxComponent", "DefaultSceneRoot",
                        {test::tags::word("CreationMethod", "SimpleConstructionScript")});
        QCOMPARE(down(open(), 0, 0), "Tall 0 0 64");
    }

    void renamedPackagesAndClassesAreFollowed()
    {
        writeIni(
            "[CoreRedirects]\n+PackageRedirects=(OldName=\"/Game/Old/\",NewName=\"/Game/New/\",MatchSubstring=true)\n"
            "+ClassRedirects=(OldName=\"/Script/Gone.Entrance\",NewName=\"/Script/Engine.PlayerStart\")\n");
        writeMesh("/Game/New/SM_Ball", {test::tags::records("SphereElems", {{test::tags::number("Radius", 33)}})});
        m_map->addMesh("Ball", "/Game/Old/SM_Ball", {0, 0, 0});
        addStart("Gone.Entrance", "Door");
        QCOMPARE(down(open(), 0, 0), "Ball 0 0 33");
        QCOMPARE(starts(), QStringList{"Door:"});
    }

    void aRenamedPropertyIsReadAndWrittenUnderItsPresentName()
    {
        writeIni("[CoreRedirects]\n+PropertyRedirects=(OldName=\"/Script/Shooter.Gun.Pace\",NewName=\"/Script/"
                 "Shooter.Gun.Rate\")\n"
                 "+PropertyRedirects=(OldName=\"Knife.Reach\",NewName=\"Length\")\n");
        test::PackageDraft pistol("/Game/BP_Pistol");
        pistol.addBlueprint("Shooter.Gun", {test::tags::number("Pace", 10), test::tags::number("Reach", 3)});
        pistol.writeInto(game());
        unreal::PackageStore store((GameFolder(game())));
        const QByteArray written = rewriteValue(store, pistol.bytes(), {{"/Game/BP_Pistol", "", "Rate"}, 12.0});
        QCOMPARE(store.load("/Game/BP_Pistol")->mainObject().member("Rate").number(), 10.0);
        unreal::PackageStore withoutRedirects(GameFolder("/no/game"));
        const unreal::Member members =
            withoutRedirects.substitute("/Game/BP_Pistol", written).value()->mainObject().members();
        QCOMPARE(members.names(), (std::vector<std::string>{"Rate", "Reach"}));
        QCOMPARE(members["Rate"].number(), 12.0);
    }

    void aPluginInAnAdditionalFolderIsFound()
    {
        const QTemporaryDir shared;
        test::writeBytes(game() + "/Game.uproject",
                         QString("{\"AdditionalPluginDirectories\": [\"%1\"]}")
                             .arg(QDir(game()).relativeFilePath(shared.path()))
                             .toUtf8());
        writeMesh("/Game/SM_Ball", {test::tags::records("SphereElems", {{test::tags::number("Radius", 33)}})});
        test::writeBytes(shared.filePath("Props/Props.uplugin"), "{}");
        test::writeBytes(shared.filePath("Props/Content/SM_Ball.uasset"),
                         test::readBytes(game() + "/Content/SM_Ball.uasset"));
        m_map->addMesh("Ball", "/Props/SM_Ball", {0, 0, 0});
        QCOMPARE(down(open(), 0, 0), "Ball 0 0 33");
    }

    void aGamesOwnClassIsAStartByItsSourceOrByItsLooks()
    {
        test::writeBytes(game() + "/Source/Gate.h", "UCLASS() class AGate : public APlayerStart { GENERATED_BODY() };");
        addStart("Shooter.Gate", "BySource");
        addStart("Shooter.TeamStart", "ByName");
        addStart("Shooter.Barrel", "Neither");
        addStart("Shooter.StartButton", "Solid", {}, {test::tags::preset("BlockAll")});
        QCOMPARE(starts(), (QStringList{"BySource:", "ByName:"}));
    }

    void teamsComeFromPropertiesOrFromAFewTags()
    {
        addStart("Shooter.TeamStart", "A");
        addStart("Shooter.TeamStart", "B", {test::tags::whole("SpawnTeam", 1)});
        addStart("PlayerStart", "C", {test::tags::word("PlayerStartTag", "Red")});
        addStart("PlayerStart", "D", {test::tags::word("PlayerStartTag", "Blue")});
        QCOMPARE(starts(), (QStringList{"A:Team 0", "B:Team 1", "C:Red", "D:Blue"}));
    }

    void aTriggerIsAGameplayActorAndNoWall()
    {
        writeIni(
            "[/Script/"
            "Engine.CollisionProfile]\n+DefaultChannelResponses=(Channel=ECC_GameTraceChannel1,Name=\"Bullet\")\n");
        m_map->addActor("TriggerBox", "Door", "BoxComponent", "CollisionComp", {});
        m_map->addActor("TriggerBox", "KillZone", "BoxComponent", "CollisionComp", {});
        m_map->addActor("Shooter.HealthPickup", "Medkit", "SphereComponent", "Sphere", {});
        const Scene scene = open();
        QStringList listed;
        for (const GameplayActor *actor : scene.level->gameplayActors())
            listed.push_back(
                QString::fromStdString(actor->name + ' ' + std::string(actorRoleKeys[std::size_t(actor->role)])));
        QCOMPARE(listed, (QStringList{"Door trigger", "KillZone kill_volume", "Medkit pickup"}));
        QVERIFY(scene.level->visible.bounds().isEmpty());
        QCOMPARE(down(scene, 0, 0, "Bullet"), "Door 0 0 32");
    }

    void aGameOpensOnAMapThatPeoplePlay()
    {
        for (const auto &[path, blocks] :
             {std::pair("/Game/L_ShooterPerf", 40), {"/Game/Tests/L_Basic", 30}, {"/Game/L_Docks", 12}}) {
            test::MapPackage map(path);
            map.addPlayerStart({0, 0, 100}, 0);
            for (int block = 0; block < blocks; ++block)
                map.addBlock("Block", {0, 0, -10}, {100, 100, 0});
            map.writeInto(game());
        }
        writeIni("[/Script/EngineSettings.GameMapsSettings]\nEditorStartupMap=/Game/L_ShooterPerf.L_ShooterPerf\n");
        VERIFY_CONTAINS(readOpeningMap(scanForImport({game()}).value(), {}).maps.begin()->first.c_str(), "L_Docks");
    }
};

REGISTER_TEST(WholeMapTest)

} // namespace dryfire

#include "WholeMapTest.moc"
