#include "core/analysis/balance/Balance.h"
#include "core/analysis/checks/RecoilWarnings.h"
#include "core/analysis/spray/Spray.h"
#include "core/formats/profile/Profile.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/ScenarioAssets.h"
#include "core/model/UnknownNumbers.h"
#include "core/model/WeaponCurves.h"
#include "tests/support/core/GraphDraft.h"
#include "tests/support/core/OtherShooter.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class WeaponDiscoveryTest : public QObject
{
    Q_OBJECT

    void addSource(const char *more = "") const
    {
        test::writeBytes(m_game->root + "/Plugins/Guns/Guns.uplugin", "{}");
        test::writeBytes(m_game->root + "/Plugins/Guns/Source/Weapon.h",
                         QByteArray(R"(UCLASS() class AWeapon : public AActor {
            UPROPERTY(EditDefaultsOnly) float FireRate = 8;
            UPROPERTY(EditAnywhere) uint8 MagSize = 24;
            float Damage = 20;
            UPROPERTY(EditAnywhere) float Recoil = 0.4f; };
            void AWeapon::Fire() { GetWorldTimerManager().SetTimer(Handle, this, &AWeapon::Fire, 1 / FireRate); })")
                             + more);
        m_game->addBlueprint("BP_Rifle", "Guns.Weapon", {});
    }

    /// BP_Launcher waits 0.5 s between shots, has a dead Damage of 5, and fires BP_Rocket, which applies 80.
    void addLauncher() const
    {
        test::PackageDraft rocket("/Game/BP_Rocket");
        const auto flying = rocket.addBlueprint("Actor");
        rocket.addTemplate(flying, "ProjectileMovementComponent", "Movement", {});
        test::GraphDraft impact(rocket, flying);
        impact.call(impact.event("ReceiveHit"), "ApplyDamage", {{"BaseDamage", "80.000000"}});
        impact.writeInto(m_game->root);

        test::PackageDraft launcher("/Game/BP_Launcher");
        const auto gun = launcher.addBlueprint(
            "Actor",
            {test::tags::number("Damage", 5), test::tags::object("Round", launcher.importClass("/Game/BP_Rocket"))});
        launcher.addVariable(gun, "Damage", "real");
        test::GraphDraft firing(launcher, gun);
        firing.set(firing.call(firing.event("Fire"), "Delay", {{"Duration", "0.500000"}}), {"CanFire", "true", "bool"});
        firing.call(firing.event("Reload"), "Delay", {{"Duration", "2.000000"}});
        firing.writeInto(m_game->root);
    }

    AssetId duplicate(const std::string &original, const std::string &name)
    {
        const AssetId copy = duplicateWeapon(m_game->project, m_game->weapon(original).id);
        test::require(renameAsset(m_game->project, copy, name));
        return copy;
    }

    /// It refers to CV_Test, which the game must have.
    void addGunWithCurve(const std::string &name, const std::string &parent) const
    {
        test::PackageDraft gun("/Game/" + name);
        gun.addBlueprint(parent,
                         {test::tags::number("RPM", 600),
                          test::tags::object("RecoilCurve", gun.importAsset("/Game/Curves/CV_Test", "CurveVector"))});
        gun.writeInto(m_game->root);
    }

    std::optional<test::OtherShooter> m_game;

private slots:
    void init() { m_game.emplace(); }

    void childrenAreWeaponsAndTheirParentAndPickupsAreNot()
    {
        using namespace test::tags;
        m_game->addBlueprint("BP_WeaponBase", "Actor",
                             {whole("MaxAmmo", 120), whole("mag_capacity", 24), number("HeadshotDamage", 90)});
        m_game->addBlueprint("BP_Alpha", "/Game/BP_WeaponBase", {number("FireRate", 750), number("BaseDamage", 18)});
        m_game->addBlueprint("BP_RiflePickup", "Actor", {whole("MaxAmmo", 60)});
        m_game->addBlueprint("BP_Pistol", "Actor", {number("FireRate", 0.25F), whole("MaxAmmo", 12)});
        m_game->import();
        QCOMPARE(m_game->weaponNames(), QStringList({"BP_Alpha", "BP_Pistol"}));
        QCOMPARE(m_game->numbersOf("BP_Alpha"), "750 24 18");
        QCOMPARE(m_game->numbersOf("BP_Pistol"), "240 12 ?");
        QCOMPARE(m_game->status(), QStringList());
        QCOMPARE(describeLeftOut(m_game->weapon("BP_Pistol")),
                 "BP_Pistol is left out until its damage is linked or typed.");
        m_game->type("BP_Pistol", "damage", Weapon().damage.perPellet);
        QCOMPARE(describeLeftOut(m_game->weapon("BP_Pistol")), "");
    }

    void aRowOverridesTheBlueprintThatPicksIt()
    {
        m_game->addWeaponTable();
        m_game->addBlueprint("BP_Gun", "Actor",
                             {test::tags::word("RowName", "Pistol"), test::tags::number("Damage", 1)});
        m_game->import();
        QCOMPARE(m_game->weaponNames(), QStringList({"Pistol", "Rifle"}));
        QCOMPARE(m_game->numbersOf("Pistol"), "240 10 35");
    }

    void numbersInCppAreReadAndOverridden()
    {
        addSource();
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Rifle"), "480 24 20");
        m_game->type("BP_Rifle", "fire_rate", 900.0);
        m_game->type("BP_Rifle", "magazine", 40);
        m_game->type("BP_Rifle", "damage", 33.0);
        const Result<ApplyPlan> plan = m_game->apply();
        VERIFY_OK(plan);
        VERIFY_CONTAINS(test::reasonsOf(*plan), "Weapon.h, line 4");
        m_game->importAfresh();
        QCOMPARE(m_game->numbersOf("BP_Rifle"), "900 40 20");
    }

    void whatCppSetsAtTheStartOfPlayCounts()
    {
        addSource("void AWeapon::BeginPlay() { FireRate = 2; MagSize = 5; if (bStrong) Damage = 70; }");
        m_game->addBlueprint("BP_Pistol", "Guns.Weapon", {test::tags::whole("MagSize", 9)});
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Rifle"), "120 5 20");
        QCOMPARE(m_game->numbersOf("BP_Pistol"), "120 ? 20");
        m_game->type("BP_Rifle", "magazine", 6);
        VERIFY_CONTAINS(test::reasonsOf(*m_game->apply()), "BeginPlay overwrites MagSize");
    }

    void whatIsCountedUpByAConstantCountsShots_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("countsShots");
        QTest::newRow("a tenth") << QByteArray("X += 0.1; Curve->GetFloatValue(X);") << true;
        QTest::newRow("one") << QByteArray("++X; Curve->GetFloatValue(X);") << true;
        QTest::newRow("a frame") << QByteArray("X += DeltaTime; Curve->GetFloatValue(X);") << false;
        QTest::newRow("a timer") << QByteArray("Elapsed += 0.01f; Curve->GetFloatValue(Elapsed);") << false;
    }

    void whatIsCountedUpByAConstantCountsShots()
    {
        QFETCH(QByteArray, code);
        QFETCH(bool, countsShots);
        test::writeGameFolder(m_game->root);
        // Without a sign from the code, a short curve that climbs like a spray is taken to run over seconds.
        test::setKeyInGame(m_game->file("Curves/CV_Test"), 2, 6);
        addSource("void AWeapon::Kick() {" + code + "}");
        addGunWithCurve("BP_Rifle", "Guns.Weapon");
        m_game->import();
        QCOMPARE(m_game->weapon("BP_Rifle").curves.clock == RecoilClock::Shots, countsShots);
    }

    void aMemberThatNoCodeReadsIsUnknown()
    {
        addLauncher();
        addSource();
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Rifle"), "480 ? ?");
        addSource("void AWeapon::Reload() { while (Loaded < MagSize) ++Loaded; }");
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Rifle"), "480 24 ?");
    }

    void anEffectNamesTheAttributeOfEachNumber()
    {
        using namespace test::tags;
        const auto modifier = [](const char *attribute, float value) {
            return test::Properties{record("Attribute", {text("AttributeName", attribute)}),
                                    record("ModifierMagnitude", {number("Value", value)})};
        };
        m_game->addBlueprint("GE_Defaults", "GameplayAbilities.GameplayEffect",
                             {records("Modifiers", {modifier("Stamina", 70), modifier("Damage", 11)})});
        test::PackageDraft rifle("/Game/BP_Rifle");
        rifle.addBlueprint("Actor", {object("Stats", rifle.importClass("/Game/GE_Defaults"))});
        rifle.writeInto(m_game->root);
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Rifle"), "? ? 11");
    }

    void aLoopFromZeroPutsThePelletsInDoubt()
    {
        for (const auto &[name, first] : {std::pair("BP_Shotgun", "1"), {"BP_SawnGun", "0"}}) {
            test::PackageDraft gun(std::string("/Game/") + name);
            test::GraphDraft graph(
                gun, gun.addBlueprint("Actor", {test::tags::whole("Pellets", 8), test::tags::number("Damage", 5)}));
            graph.get(
                "Pellets",
                graph.call(graph.event("Fire"), "ForLoop", {{"FirstIndex", first, "int"}, {"LastIndex", "0", "int"}}),
                "LastIndex");
            graph.writeInto(m_game->root);
        }
        m_game->import();
        QCOMPARE(m_game->weapon("BP_Shotgun").spread.pellets, 8);
        QVERIFY(isUnknown(m_game->weapon("BP_SawnGun"), "pellets"));
    }

    void aComponentIsAWeaponOnceAndNotAgainInItsPickup()
    {
        m_game->addBlueprint("BP_Rifle", "Shooter.WeaponComponent", {test::tags::number("RPM", 300)});
        test::PackageDraft pickup("/Game/BP_RiflePickup");
        pickup.addTemplate(pickup.addBlueprint("Actor"), "Shooter.WeaponComponent", "Weapon",
                           {test::tags::number("RPM", 400), test::tags::whole("ClipSize", 9)});
        pickup.writeInto(m_game->root);
        m_game->import();
        QCOMPARE(m_game->weaponNames(), QStringList{"BP_Rifle"});
        QFile::remove(m_game->file("BP_Rifle"));
        m_game->importAfresh();
        QCOMPARE(m_game->numbersOf("BP_RiflePickup"), "400 9 ?");
    }

    void siblingsVouchForAGunThatStoresNothing()
    {
        m_game->addBlueprint("BP_Rifle", "Shooter.Weapon", {test::tags::number("RPM", 300)});
        m_game->addBlueprint("BP_Pistol", "Shooter.Weapon", {});
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Pistol"), "? ? ?");
    }

    void aKeyThatIsNotSavedIsZero()
    {
        using namespace test::tags;
        test::PackageDraft table("/Game/DT_Weapons");
        table.bodyOf(table.addAsset("DataTable")).table = {
            {}, {{unreal::Name("0"), {number("Damage", 20)}}, {unreal::Name("1"), {number("Damage", 30)}}}};
        table.writeInto(m_game->root);
        m_game->addBlueprint("BP_Pistol", "Shooter.Weapon", {number("Damage", 5)});
        m_game->addBlueprint("BP_Rifle", "Shooter.Weapon", {number("Damage", 6), whole("WeaponID", 1)});
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Pistol"), "? ? 20");
        QCOMPARE(m_game->numbersOf("BP_Rifle"), "? ? 30");
    }

    void ofTwoLimitsOnAmmunitionTheSmallerIsTheMagazine()
    {
        m_game->addBlueprint("BP_Rifle", "Actor",
                             {test::tags::whole("AmmoMax", 300), test::tags::whole("RoundsMax", 25)});
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Rifle"), "? 25 ?");
    }

    void aUnitWithItsOwnGunIsAWeaponAndDividingTellsTheUnit()
    {
        addSource("void ASentry::Tick() { Left = 1 / RateOfFire; }");
        m_game->addBlueprint("BP_Sentry", "Guns.Sentry",
                             {test::tags::number("RateOfFire", 0.5F), test::tags::number("Damage", 9)});
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Sentry"), "30 ? 9");
    }

    void inputThatIsBlendedOverTimeIsNoKick()
    {
        addSource("void AWeapon::Shake(float Alpha) { float Now = Recoil; Now = FMath::Lerp(0, Now, Alpha); "
                  "AddControllerPitchInput(Now); }");
        m_game->import();
        QVERIFY(m_game->weapon("BP_Rifle").model == RecoilModelId::None);
    }

    void inputThatIsAddedForEachShotIsAKick()
    {
        addSource("void AWeapon::Kick() { Owner->AddControllerPitchInput(-Recoil); "
                  "Owner->AddControllerYawInput(FMath::RandRange(-Recoil, Recoil)); }");
        m_game->import();
        const Weapon &rifle = m_game->weapon("BP_Rifle");
        QVERIFY(rifle.model == RecoilModelId::Random);
        VERIFY_NEAR(rifle.randomKick.yawMin, -1, 1e-6);
        VERIFY_NEAR(rifle.randomKick.yawMax, 1, 1e-6);
        const Spray mean = fireMagazine(m_game->project, rifle);
        VERIFY_NEAR(mean.shots[5].aim.pitch, 5 * 0.4 * 2.5, 1e-5);
        VERIFY_NEAR(mean.shots[5].aim.yaw, 0, 1e-5);
        QCOMPARE(m_game->status(), QStringList());
    }

    void literalsInGraphsAreReadAndWritten()
    {
        addLauncher();
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Launcher"), "120 ? 80");
        QVERIFY(isUnknown(*m_game->project.find(m_game->weapon("BP_Launcher").projectile), "speed"));
        m_game->type("BP_Launcher", "fire_rate", 700.0);
        m_game->type("BP_Launcher", "damage", 112.5);
        VERIFY_OK(m_game->apply());
        QVERIFY(test::readBytes(m_game->file("BP_Rocket")).contains("112.500000"));
        m_game->importAfresh();
        QCOMPARE(m_game->numbersOf("BP_Launcher"), "700 ? 112.5");
    }

    void whatIsSetAtTheStartOfPlayCounts()
    {
        test::PackageDraft rifle("/Game/BP_Rifle");
        test::GraphDraft graph(rifle, rifle.addBlueprint("Actor", {test::tags::number("FireRate", 2)}));
        graph.set(graph.event("ReceiveBeginPlay"), {"FireRate", "10.0"});
        const auto delay = graph.call(graph.event("Fire"), "Delay", {{"Duration", "0.2"}});
        graph.get("FireRate", graph.compute("Divide_DoubleDouble", {{"A", "1.0"}, {"B"}}, delay, "Duration"), "B");
        graph.writeInto(m_game->root);
        m_game->import();
        QCOMPARE(m_game->numbersOf("BP_Rifle"), "600 ? ?");
    }

    void wordsAreKnownInTheirOtherForms()
    {
        for (const char *name : {"recoiling curve", "kickback curve", "recoils"})
            QVERIFY(shippedProfile().has(Words::RecoilCurve, name));
        QVERIFY(!shippedProfile().has(Words::RecoilCurve, "recoil reverting curve"));
        QVERIFY(shippedProfile().has(Words::NotWeapon, "rifle pickable"));
    }

    void aRecoilCurveComesWithAGuessThatAChoiceReplaces()
    {
        test::writeGameFolder(m_game->root);
        addGunWithCurve("BP_Carbine", "Actor");
        m_game->import();
        const AssetId id = m_game->weapon("BP_Carbine").id;
        QCOMPARE(m_game->project.find(m_game->weapon("BP_Carbine").pitchCurve)->name, "CV_Test");
        QVERIFY(isUnknown(m_game->weapon("BP_Carbine"), readingKey));
        QCOMPARE(labelOfSource(m_game->weapon("BP_Carbine"), *assetType(AssetKind::Weapon).field("reset_time")),
                 "Not from the game");
        Weapon perFrame = m_game->weapon("BP_Carbine");
        perFrame.curves.pitch.reading = CurveReading::PerFrame;
        perFrame.curves.clock = RecoilClock::BurstSeconds;
        VERIFY_CONTAINS(recoilWarnings(m_game->project, perFrame).at(0).message.c_str(), "only if the guess");
        m_game->project.update<Weapon>(id, [](Weapon &weapon) { weapon.curves.pitch.scale = 7; });
        settleReading(m_game->project, id);
        m_game->import();
        QCOMPARE(m_game->weapon("BP_Carbine").curves.pitch.scale, 7.0);
        QCOMPARE(m_game->status(), QStringList());
    }

    void aDuplicateOfARowBecomesARowAndCanBeTakenBack()
    {
        m_game->addWeaponTable();
        m_game->import();
        const test::FolderContent before = m_game->gameFiles();
        duplicate("Rifle", "Carbine");
        m_game->type("Carbine", "damage", 17.0);
        m_game->type("Rifle", "magazine", 25);
        VERIFY_OK(m_game->apply());
        QCOMPARE(m_game->status(), QStringList());
        VERIFY_OK(m_game->restore());
        QVERIFY(m_game->gameFiles() == before);
        QCOMPARE(m_game->status(), QStringList({"new Carbine", "ours Rifle"}));
        VERIFY_OK(m_game->apply());
        m_game->import();
        QCOMPARE(m_game->weaponNames(), QStringList({"Carbine", "Pistol", "Rifle"}));
        m_game->importAfresh();
        QCOMPARE(m_game->numbersOf("Carbine"), "480 24 17");
        QCOMPARE(m_game->numbersOf("Rifle"), "480 25 20");
    }

    void aDuplicateOfADataAssetBecomesADataAsset()
    {
        test::PackageDraft data("/Game/Guns/DA_Rifle");
        data.addAsset("Shooter.WeaponData",
                      {test::tags::number("RoundsPerMinute", 650), test::tags::whole("MagazineSize", 32)});
        const QByteArray original = test::readBytes(data.writeInto(m_game->root));
        m_game->import();
        const AssetId copy = duplicate("DA_Rifle", "../Out");
        VERIFY_CONTAINS(m_game->changeOf("../Out").obstacle.c_str(), "does not allow");
        VERIFY_OK(renameAsset(m_game->project, copy, "DA_Carbine"));
        m_game->type("DA_Carbine", "magazine", 20);
        VERIFY_OK(m_game->apply());
        QCOMPARE(m_game->status(), QStringList());
        QCOMPARE(test::readBytes(m_game->file("Guns/DA_Rifle")), original);
        m_game->importAfresh();
        QCOMPARE(m_game->numbersOf("DA_Carbine"), "650 20 ?");
    }

    void aDuplicateOfABlueprintGetsItsCurvesOnceItExists()
    {
        test::writeGameFolder(m_game->root);
        addGunWithCurve("BP_Carbine", "Actor");
        m_game->import();
        const AssetId copy = duplicate("BP_Carbine", "BP_Lmg");
        const std::string curve = m_game->project.find(m_game->project.find<Weapon>(copy)->pitchCurve)->name;
        test::setKey(m_game->project, curve, 1, 7);
        VERIFY_CONTAINS(m_game->apply()->leftToDo.at(0).c_str(), "and apply to give it its own curves.");
        addGunWithCurve("BP_Lmg", "Actor");
        m_game->import();
        VERIFY_OK(m_game->apply());
        m_game->importAfresh();
        QCOMPARE(curveOf(m_game->project, m_game->weapon("BP_Lmg").pitchCurve)->channels[0].keys.at(1).value, 7.0F);
        QCOMPARE(m_game->project.find(m_game->weapon("BP_Carbine").pitchCurve)->name, "CV_Test");
    }

    void aDuplicateOfABlueprintSaysWhatToDo()
    {
        addSource();
        m_game->import();
        duplicate("BP_Rifle", "BP_Carbine");
        m_game->type("BP_Carbine", "fire_rate", 900.0);
        const Result<ApplyPlan> plan = m_game->apply();
        QVERIFY(plan && plan->files.empty());
        VERIFY_CONTAINS(plan->leftToDo.at(0).c_str(),
                        "duplicate BP_Rifle and name it BP_Carbine. Set its FireRate to 15.");
        m_game->addBlueprint("BP_Carbine", "Guns.Weapon", {test::tags::number("FireRate", 15)});
        m_game->import();
        QCOMPARE(m_game->weaponNames(), QStringList({"BP_Carbine", "BP_Rifle"}));
        QCOMPARE(m_game->status(), QStringList());
    }
};

REGISTER_TEST(WeaponDiscoveryTest)

} // namespace dryfire

#include "WeaponDiscoveryTest.moc"
