#include "core/model/LinkedSettings.h"

#include "core/discovery/SimilarLinks.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/ScenarioAssets.h"
#include "core/model/UnknownNumbers.h"
#include "core/sync/GameStatus.h"
#include "core/unreal/curves/CurveChannels.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class LinkedSettingsTest : public QObject
{
    Q_OBJECT

    Project &project() { return m_game->project; }
    const Projectile &projectile(const std::string &name) { return *project().findNamed<Projectile>(name); }
    void editProjectile(const std::string &name, const std::function<void(Projectile &)> &change)
    {
        project().update<Projectile>(projectile(name).id, change);
    }
    Project reimported() const { return test::importedFrom(m_game->uproject); }

    /// Applies, and gives the names of the files that were written, followed by the reasons for what was not.
    QString apply()
    {
        const Result<ApplyPlan> plan = m_game->apply();
        if (!plan)
            return test::messageOf(plan);
        QStringList parts;
        for (const PlannedFile &file : plan->files)
            parts.push_back(QFileInfo(file.path).baseName());
        for (const NotApplied &held : plan->notApplied)
            parts.push_back(QString::fromStdString(held.reason));
        return parts.join(u' ');
    }

    void link(const std::string &key, const Address &address, const Conversion &conversion = {})
    {
        const std::vector<unreal::ListedNumber> numbers = listGameNumbers(GameFolder(m_game->root)).numbers;
        const auto number = std::ranges::find(numbers, address, &unreal::ListedNumber::address);
        QVERIFY(number != numbers.end());
        linkToChoices(project(), *assetType(AssetKind::Weapon).field(key), conversion,
                      choicesLike(project(), {m_game->weapon().id, *number}, numbers));
    }

    std::optional<double> stored(const Address &address) const
    {
        unreal::PackageStore store{GameFolder(m_game->root)};
        return readStoredValue(store, address, unreal::StoredKind::Number).number;
    }

    std::optional<test::LinkedProject> m_game;

private slots:
    void init()
    {
        test::addShooterAssets(m_game.emplace().root);
        m_game->import();
    }

    void blueprintsBecomeAssetsThatKnowTheirSources()
    {
        const Projectile &grenade = projectile("BP_Grenade");
        QCOMPARE(grenade.rules, BounceRules::Engine);
        QCOMPARE(std::tuple(grenade.initialSpeed, grenade.radius, grenade.lifeSpan, grenade.shouldBounce),
                 std::tuple(1500.0, 16.0, 3.0, true));
        QCOMPARE(grenade.channel, "PhysicsBody");
        QCOMPARE(grenade.links.at("speed").source, ValueSource::Stored);
        QCOMPARE(grenade.links.at("friction").source, ValueSource::EngineDefault);
        QCOMPARE(projectile("BP_Sticky").links.at("speed").source, ValueSource::Inherited);
        QCOMPARE(projectile("BP_Rocket").links.at("bounces").source, ValueSource::PossiblyCpp);
        QVERIFY(!projectile("BP_Rocket").shouldBounce);
        QCOMPARE(project().findNamed<ClimbSettingsAsset>("BP_Player")->capsule, (Capsule{40, 90}));
        QCOMPARE(project().findNamed<UnitType>("BP_Player")->capsule, (Capsule{40, 90}));
        QCOMPARE(std::pair(m_game->weapon().fireRate, m_game->weapon().magazine), std::pair(840.0, 24));
        QVERIFY(!isUnknown(m_game->weapon(), "fire_rate"));
        QCOMPARE(m_game->status(), QStringList());

        const Project before = project();
        m_game->import();
        QVERIFY(project() == before);
        QVERIFY(test::haveSameContent(*parseProject(formatProject(before, m_game->path), m_game->path), before));
    }

    void theSourceCodeSuggestsWhatNoAssetStores()
    {
        test::writeBytes(
            m_game->root + "/Source/Shooter/Missile.cpp",
            "AMissile::AMissile() : Super()\n{\n Ball->InitSphereRadius(5.f);\n Ball->SetSphereRadius(6.5f);\n"
            " // Movement->Friction = 0.9f;\n if (true) { Movement->bShouldBounce = true; }\n}\n"
            "void AMissile::Tick() { Movement->Bounciness = 0.1f; }\n");
        m_game->import();
        const Projectile &rocket = projectile("BP_Rocket");
        QCOMPARE(std::tuple(rocket.radius, rocket.shouldBounce, rocket.friction, rocket.bounciness),
                 std::tuple(6.5, true, 0.2, 0.6));
        QCOMPARE(rocket.links.at("radius").source, ValueSource::FoundInCpp);
        QCOMPARE(m_game->status(), QStringList());
    }

    void theConfigGivesGravityAndTheInputScale()
    {
        test::writeBytes(m_game->root + "/Config/DefaultEngine.ini",
                         "[/Script/Engine.PhysicsSettings]\nDefaultGravityZ=-1500.000000\n");
        test::writeBytes(
            m_game->root + "/Config/DefaultInput.ini",
            "[/Script/Engine.InputSettings]\n;bEnableLegacyInputScales=True\nbEnableLegacyInputScales=False\n");
        m_game->import();
        QCOMPARE(settingsOf(project()).gravity, 1500.0);
        QCOMPARE(inputScaleOf(project()), (Rotator{1, 1, 1}));
        project().update<ProjectSettings>(Project::settingsId,
                                          [](ProjectSettings &settings) { settings.gravity = 900; });
        m_game->import();
        QCOMPARE(settingsOf(project()).gravity, 900.0);
        QCOMPARE(apply(), "");
    }

    void anInheritedNumberIsOverriddenInTheChild()
    {
        const test::FolderContent before = m_game->gameFiles();
        m_game->editRifle([](Weapon &rifle) {
            rifle.fireRate = 800;
            rifle.magazine = 45;
        });
        QCOMPARE(apply(), "DA_Rifle GA_Rifle");
        QCOMPARE(float(*stored({"/Game/Weapons/GA_Rifle", {}, "FirePerSecond"})), 800.0F / 60);
        QCOMPARE(stored({"/Game/Weapons/GA_Base", {}, "FirePerSecond"}), 14.0);
        QCOMPARE(reimported().findNamed<Weapon>("Weapon.Rifle")->fireRate, 800.0);
        QCOMPARE(m_game->weapon().links.at("fire_rate").source, ValueSource::Stored);
        QCOMPARE(m_game->status(), QStringList());

        VERIFY_OK(m_game->restore());
        QCOMPARE(m_game->gameFiles(), before);
        QCOMPARE(m_game->status(), QStringList({"ours Weapon.Rifle", "ours Weapon.Rifle"}));
    }

    void aMemberOfAnInheritedStructIsOverriddenAlone()
    {
        link("max_key", {"/Game/Weapons/GA_Rifle", {}, "Spread/Hip"});
        m_game->editRifle([](Weapon &rifle) { rifle.maxKey = 6; });
        QCOMPARE(apply(), "GA_Rifle");
        QCOMPARE(stored({"/Game/Weapons/GA_Rifle", {}, "Spread/Hip"}), 6.0);
        QCOMPARE(stored({"/Game/Weapons/GA_Rifle", {}, "Spread/Aimed"}), 1.0);
        QCOMPARE(stored({"/Game/Weapons/GA_Pistol", {}, "Spread/Hip"}), 2.0);
    }

    void anEngineDefaultIsStoredOnceItIsChanged()
    {
        editProjectile("BP_Grenade", [](Projectile &grenade) {
            grenade.bounciness = 0.25;
            grenade.shouldBounce = false;
            grenade.radius = 5;
        });
        project().update<ClimbSettingsAsset>(project().findNamed<ClimbSettingsAsset>("BP_Player")->id,
                                             [](ClimbSettingsAsset &player) { player.maxSlope = 60; });
        QCOMPARE(apply(), "BP_Player BP_Grenade");
        QCOMPARE(stored({"/Game/Weapons/BP_Grenade", "Ball", "SphereRadius"}), 2.5);
        QCOMPARE(stored({"/Game/BP_Player", "CharMoveComp", "WalkableFloorZ"}), 0.5);
        // The child inherits the new values.
        QCOMPARE(std::pair(projectile("BP_Sticky").bounciness, projectile("BP_Sticky").shouldBounce),
                 std::pair(0.25, false));
        QCOMPARE(m_game->status(), QStringList());
    }

    void whatCannotBeStoredIsRefusedWithAllThatBelongsToIt()
    {
        const test::FolderContent before = m_game->gameFiles();
        editProjectile("BP_Sticky", [](Projectile &sticky) {
            sticky.initialSpeed = 900;
            sticky.lifeSpan = 9;
        });
        link("fire_rate", {"/Game/Weapons/DT_Guns", "Rifle", "Rounds"}, {Conversion::Form::Times, 20});
        m_game->editRifle([](Weapon &rifle) {
            rifle.fireRate = 610;
            rifle.recoil.loopStart = 0;
        });
        const QString outcome = apply();
        VERIFY_CONTAINS(outcome, "overrides nothing of that component");
        VERIFY_CONTAINS(outcome, "whole number here, which cannot be 30.5");
        QCOMPARE(m_game->gameFiles(), before);
    }

    void bothSidesChangesAreMergedOrAskedAbout()
    {
        editProjectile("BP_Grenade", [](Projectile &grenade) { grenade.friction = 0.5; });
        test::grenadeBlueprint(1800).writeInto(m_game->root);
        QVERIFY(m_game->import().conflicts.empty());
        QCOMPARE(std::pair(projectile("BP_Grenade").initialSpeed, projectile("BP_Grenade").friction),
                 std::pair(1800.0, 0.5));

        editProjectile("BP_Grenade", [](Projectile &grenade) { grenade.initialSpeed = 1000; });
        test::grenadeBlueprint(2100).writeInto(m_game->root);
        VERIFY_CONTAINS(m_game->import().conflicts.at(0).summary.c_str(),
                        "speed is 1000 cm/s here and 2100 cm/s in the game");
        VERIFY_CONTAINS(apply(), "both here and in the game");
        m_game->import({Take::Ours});
        QCOMPARE(apply(), "BP_Grenade");
        QCOMPARE(reimported().findNamed<Projectile>("BP_Grenade")->initialSpeed, 1000.0);
    }

    void twoSettingsAtOneAddressAreOneValue()
    {
        const auto setRadius = [&]<typename T>(const T *asset, double radius) {
            project().update<T>(asset->id, [=](T &changed) { changed.capsule.radius = radius; });
        };
        setRadius(project().findNamed<UnitType>("BP_Player"), 50);
        setRadius(project().findNamed<ClimbSettingsAsset>("BP_Player"), 55);
        VERIFY_CONTAINS(apply(), "would write different values");
        setRadius(project().findNamed<ClimbSettingsAsset>("BP_Player"), 40);
        QCOMPARE(m_game->status(), QStringList{"ours BP_Player"});
        QCOMPARE(apply(), "BP_Player");
        QCOMPARE(m_game->status(), QStringList());
        QCOMPARE(project().findNamed<ClimbSettingsAsset>("BP_Player")->capsule.radius, 50.0);
    }

    void oneLinkToATableServesAllWeapons()
    {
        link("fire_rate", {"/Game/Weapons/DT_Guns", "Rifle", "ShotInterval"}, {Conversion::Form::Over, 60});
        QCOMPARE(std::pair(m_game->weapon().fireRate, m_game->weapon("Weapon.Pistol").fireRate),
                 std::pair(480.0, 240.0));
        m_game->editRifle([](Weapon &rifle) { rifle.fireRate = 600; });
        QCOMPARE(apply(), "DT_Guns");
        QCOMPARE(stored({"/Game/Weapons/DT_Guns", "Rifle", "ShotInterval"}), 0.1);
        QCOMPARE(stored({"/Game/Weapons/DT_Guns", "Pistol", "ShotInterval"}), 0.25);
    }

    void aClampedValueIsNotAnEdit()
    {
        link("magazine", {"/Game/Weapons/DT_Guns", "Rifle", "ShotInterval"});
        QCOMPARE(m_game->weapon().magazine, 1);
        QCOMPARE(m_game->status(), QStringList());
    }

    void whatWasRemovedHereStaysRemoved()
    {
        deleteAsset(project(), projectile("BP_Rocket").id);
        m_game->editRifle([](Weapon &rifle) { rifle.links.erase("fire_rate"); });
        m_game->import();
        QVERIFY(!project().findNamed<Projectile>("BP_Rocket"));
        QVERIFY(!m_game->weapon().links.contains("fire_rate"));
        QCOMPARE(apply(), "");
    }

    void aMovedBlueprintIsFollowed()
    {
        editProjectile("BP_Grenade", [](Projectile &grenade) { grenade.friction = 0.5; });
        QVERIFY(QFile::remove(m_game->file("Weapons/BP_Grenade")));
        VERIFY_CONTAINS(apply(), "A file is missing: /Game/Weapons/BP_Grenade");
        QVERIFY(QFile::remove(m_game->file("Weapons/BP_Sticky")));
        deleteAsset(project(), projectile("BP_Sticky").id);
        test::grenadeBlueprint(1500, "/Game/Throwables/BP_Grenade").writeInto(m_game->root);
        m_game->import();
        QCOMPARE(apply(), "BP_Grenade");
        QCOMPARE(stored({"/Game/Throwables/BP_Grenade", "Movement", "Friction"}), 0.5);
    }

    void curvesInsideOtherAssetsAreLinked()
    {
        test::Properties keys;
        unreal::setRichCurve(keys, test::linearCurve({{0, 1}, {5, 3}}), {.ue5 = 1009});
        test::PackageDraft gun("/Game/BP_Gun");
        gun.addBlueprint("Actor",
                         {test::tags::record("Heat", {test::tags::record("EditorCurveData", keys, "RichCurve")},
                                             "RuntimeFloatCurve")});
        gun.writeInto(m_game->root);
        m_game->import();
        test::setKey(project(), "BP_Gun.Heat", 1, 4);
        test::setKey(project(), "CT_Damage.Rifle", 1, 15);
        QCOMPARE(apply(), "BP_Gun CT_Damage");
        const Project fresh = reimported();
        QVERIFY(fresh.findNamed<CurveAsset>("BP_Gun.Heat")->curve.channels[0] == test::linearCurve({{0, 1}, {5, 4}}));
        QVERIFY(fresh.findNamed<CurveAsset>("CT_Damage.Rifle")->curve.channels[0]
                == test::linearCurve({{0, 21}, {2000, 15}}));

        project().update<CurveAsset>(project().findNamed<CurveAsset>("CT_Damage.Rifle")->id, [](CurveAsset &curve) {
            curve.curve.channels[0].keys[0].interpolation = Interpolation::Cubic;
        });
        VERIFY_CONTAINS(apply(), "Make every key linear");
    }

    void damagedFilesAreNamedAndSkipped()
    {
        test::writeBytes(m_game->root + "/Content/Maps/Pointer.umap", "version https://git-lfs.github.com/spec/v1\n");
        test::writeBytes(m_game->file("BP_Cut"), test::grenadeBlueprint().bytes().left(600));
        QStringList damaged;
        for (const SkippedFile &file : m_game->import().skipped) {
            if (file.cause == SkipCause::Unreadable)
                damaged.push_back(QFileInfo(file.path).fileName());
        }
        QCOMPARE(damaged, QStringList({"BP_Cut.uasset", "Pointer.umap"}));
        QCOMPARE(project().all<LevelAsset>().size(), 2U);
    }
};

REGISTER_TEST(LinkedSettingsTest)

} // namespace dryfire

#include "LinkedSettingsTest.moc"
