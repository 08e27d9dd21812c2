#include "core/analysis/level/Extent.h"
#include "core/discovery/GameSearch.h"
#include "core/files/text/Json.h"
#include "core/formats/level/LevelReader.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/model/ScenarioAssets.h"
#include "core/unreal/map/CollisionShapes.h"
#include "core/unreal/map/SplineBend.h"
#include "core/unreal/values/ValueWriter.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

/// Tests five real games, against values that were worked out from their files by another program.
class SampleProjectsTest : public QObject
{
    Q_OBJECT

    static Vector vectorIn(const Json &json)
    {
        return {json[0].get<double>(), json[1].get<double>(), json[2].get<double>()};
    }
    static QString folderOf(const std::string &game) { return test::sample("projects/") + game.c_str(); }

    static void verifyRay(const Scene &scene, const Json &ray, double tolerance)
    {
        const Vector from = vectorIn(ray["origin"]);
        const double distance = ray["distance"];
        const Vector to = from + (distance + 100) * vectorIn(ray["direction"]);
        // The other program took triangles for two-sided, and a few of its rays start inside a mesh.
        const bool mayStartInside =
            ray.contains("needs") && std::ranges::count(ray["needs"], Json("triangles oodle")) > 0;
        const std::optional<Hit> hit =
            (mayStartInside ? scene.world().asShells() : scene.world()).traceLine(from, to, {});
        QVERIFY2(hit, ray.dump().c_str());
        VERIFY_NEAR((hit->location - from).norm(), distance, tolerance);
        QVERIFY(ray["normal"].is_null() || hit->impactNormal.dot(vectorIn(ray["normal"])) > 0.998);
        QVERIFY(ray["actor"].is_null() || ray["actor"] == scene.nameOf(hit->object));
        const std::optional<Hit> seen = scene.level->collision.on({channels::visibility}).traceLine(from, to, {});
        QCOMPARE(seen && std::abs((seen->location - from).norm() - distance) < tolerance,
                 ray["same_for_visibility"].get<bool>());
    }

    static void verifyMap(const Scene &scene, const Json &expected)
    {
        for (const Json &ray : expected["rays"])
            verifyRay(scene, ray, 0.5);
        for (const Json &ray : expected["extra_rays"])
            verifyRay(scene, ray, 1);
        const std::vector<PlayerStart> starts = scene.level->playerStarts();
        QCOMPARE(starts.size(), expected["player_starts"].size());
        for (const Json &wanted : expected["player_starts"])
            QVERIFY2(std::ranges::any_of(
                         starts,
                         [&](const PlayerStart &start) {
                             return wanted["label"] == start.name
                                 && (start.location - vectorIn(wanted["location"])).norm() < 0.02
                                 && std::abs(std::remainder(start.yaw - wanted["yaw"].get<double>(), 360)) < 0.01;
                         }),
                     wanted.dump().c_str());
        const Bounds bounds = exactBoundsOf(*scene.level, channels::pawn | channels::visibility);
        QVERIFY((bounds.low - vectorIn(expected["bounds"]["min"])).norm()
                    + (bounds.high - vectorIn(expected["bounds"]["max"])).norm()
                < 1);
        QCOMPARE(scene.gravity(),
                 expected["gravity_override"].is_null() ? 980 : -expected["gravity_override"].get<double>());
        for (const std::string mesh : expected["unresolved_meshes"])
            QVERIFY2(std::ranges::count(scene.level->unresolved, mesh, &UnresolvedPart::source) > 0, mesh.c_str());
        const int missing = expected["counts"]["unresolved"];
        QCOMPARE(std::ranges::count_if(scene.level->unresolved,
                                       [](const UnresolvedPart *part) {
                                           return part->blocking.channels & (channels::pawn | channels::visibility);
                                       }),
                 missing);
    }

    static void verifyStored(unreal::PackageStore &store, const std::string &package, const std::string &part,
                             const Json &values)
    {
        for (const auto &entry : values.items()) {
            const Json &value = entry.value();
            if (value.is_string())
                continue;
            const unreal::StoredValue read = readStoredValue(
                store, {package, part, entry.key() + (value.is_array() ? "/X" : "")}, unreal::StoredKind::Number);
            QVERIFY2(read.number, (package + ' ' + entry.key()).c_str());
            const double wanted =
                value.is_boolean() ? double(value.get<bool>()) : (value.is_array() ? value[0] : value).get<double>();
            VERIFY_NEAR(*read.number, wanted, 1e-6 * std::abs(wanted));
        }
    }

    Json m_games;

private slots:
    void init()
    {
        REQUIRE_SAMPLES();
        m_games = Json::parse(test::readBytes(test::sample("projects/expected.json")).toStdString())["projects"];
    }

    void everyMapHasItsCollision()
    {
        for (const auto &game : m_games.items()) {
            for (const Json &map : game.value()["maps"]) {
                LevelAsset level;
                level.map = folderOf(game.key()).toStdString() + '/' + map["file"].get<std::string>();
                Project project;
                const AssetId id = project.add(level);
                const Scene scene = sceneOf(project, readLevels(project, {id}), id);
                QVERIFY2(scene.level->map, level.map.c_str());
                verifyMap(scene, map);
                QVERIFY2(!QTest::currentTestFailed(), level.map.c_str());
            }
        }
    }

    void aMeshIsBentAsUnrealBentIt()
    {
        unreal::PackageStore store(GameFolder(folderOf("StackOBot")));
        const unreal::LoadedPackage &fence = *store
                                                  .open(folderOf("StackOBot")
                                                        + "/Content/__ExternalActors__/StackOBot/Maps/LevelInstances/"
                                                          "LI_SmallIsland_003/4/YD/JF6UWIWWFN6LLA00FX6MBF.uasset")
                                                  .value();
        int compared = 0;
        for (std::size_t index = 0; index < fence.exports.size(); ++index) {
            const unreal::Object component(fence, index);
            if (component.className() != "SplineMeshComponent")
                continue;
            const unreal::Object mesh = component.member("StaticMesh").object();
            const unreal::Member extent = mesh.member("ExtendedBounds");
            const unreal::SplineBend bend(component,
                                          Bounds::around(extent["Origin"].vector().value_or(Vector::Zero()),
                                                         extent["BoxExtent"].vector().value()));
            const Bounds ours = unreal::CollisionShapes::ofBodySetup(mesh.child("BodySetup_0")).bent(bend).bounds();
            const Bounds saved = unreal::CollisionShapes::ofBodySetup(component.member("BodySetup").object()).bounds();
            if (saved.isEmpty())
                continue;
            VERIFY_NEAR((ours.low - saved.low).norm() + (ours.high - saved.high).norm(), 0, 0.1);
            ++compared;
        }
        QVERIFY(compared > 10);
    }

    void everyBlueprintHasItsNumbers()
    {
        for (const auto &game : m_games.items()) {
            unreal::PackageStore store(GameFolder(folderOf(game.key())));
            const Project project = test::importedFrom(folderOf(game.key()));
            for (const auto &blueprint : game.value()["blueprints"].items()) {
                const bool isProjectile = blueprint.value()["kind"] == "projectile";
                QVERIFY(project.find(isProjectile ? AssetKind::Projectile : AssetKind::ClimbSettings,
                                     assetNameOf(blueprint.key())));
                verifyStored(store, blueprint.key(), {}, blueprint.value()["variables"]);
                for (const auto &component : blueprint.value()["components"].items())
                    verifyStored(store, blueprint.key(), component.key(), component.value()["stored"]);
            }
        }
    }

    void theSampleGameLinksItself()
    {
        const Project project = test::importedFrom(folderOf("NL_GAS"));
        for (const auto &info : m_games["NL_GAS"]["weapons"].items()) {
            const Weapon *weapon = project.findNamed<Weapon>(info.value()["tag"].get<std::string>());
            if (info.key().ends_with("HitScan"))
                continue;
            QCOMPARE(weapon->fireRate, 60 * info.value()["FirePerSecond"].get<double>());
            QCOMPARE(weapon->magazine, info.value()["MagSize"].get<int>());
        }
        const Projectile &bullet = *project.findNamed<Projectile>("BP_Bullet");
        QCOMPARE(std::tuple(bullet.initialSpeed, bullet.radius, bullet.lifeSpan, bullet.gravityScale),
                 std::tuple(20000.0, 3.0, 10.0, 0.0));
        QCOMPARE(bullet.channel, "BulletProjectile");
        QCOMPARE(bullet.links.at("bounces").source, ValueSource::PossiblyCpp);
        const Curve &damage = project.findNamed<CurveAsset>("CT_WeaponDamage.Weapon.Rifle.ACR")->curve.channels[0];
        QCOMPARE(std::pair(damage.keys.front().value, damage.keys.back().value), std::pair(21.0F, 17.0F));
    }

    void everyLinkedValueCanBeWrittenBack()
    {
        for (const auto &game : m_games.items()) {
            unreal::PackageStore store(GameFolder(folderOf(game.key())));
            const Project project = test::importedFrom(folderOf(game.key()));
            for (const auto &[address, settings] : linkedSettingsOf(project)) {
                const LinkedSetting &setting = settings.front();
                const unreal::Package &package = store.load(address.package)->package;
                if (package.version().ue4 < unreal::ue4::oldestWritten
                    || (setting.field && setting.field->refersToCurve()))
                    continue;
                unreal::ValueEdit edit{address, 7.0,
                                       setting.link.fallback ? std::optional(setting.field->type) : std::nullopt};
                if (!setting.field) {
                    CurveData curve = *project.find<CurveAsset>(setting.asset);
                    std::vector<CurveKey> &keys = curve.curve.channels[0].keys;
                    keys.push_back({1e6, 5, keys.at(0).interpolation});
                    edit.value = curve;
                } else if (setting.field->type == FieldType::Switch) {
                    edit.value = 1 - storedNumberOf(project, setting);
                }
                // The writer reads each value back, and throws if it differs.
                QVERIFY(rewriteValue(store, package.file, edit) != package.file);
            }
        }
    }
};

REGISTER_TEST(SampleProjectsTest)

} // namespace dryfire

#include "SampleProjectsTest.moc"
