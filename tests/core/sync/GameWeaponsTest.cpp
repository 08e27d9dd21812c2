#include "core/analysis/spray/Solver.h"
#include "core/model/AssetEdits.h"
#include "core/model/Variants.h"
#include "core/unreal/curves/CurveChannels.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class GameWeaponsTest : public QObject
{
    Q_OBJECT

    static unreal::Property runtimeCurve(const std::string &name, const std::vector<CurvePoint> &points)
    {
        test::Properties keys;
        unreal::setRichCurve(keys, test::linearCurve(points), {.ue5 = 1009});
        return test::tags::record(name, {test::tags::record("EditorCurveData", keys, "RichCurve")},
                                  "RuntimeFloatCurve");
    }

    static Spray sprayOf(const Project &project, const std::string &name)
    {
        return fireMagazine(project, *project.findNamed<Weapon>(name));
    }

private slots:
    void heatCurvesLinkThemselvesBothWays()
    {
        test::LinkedProject game;
        test::PackageDraft rifle("/Game/B_Rifle");
        rifle.addBlueprint("Lyra.RangedWeaponInstance",
                           {runtimeCurve("HeatToSpreadCurve", {{0, 1}, {10, 3}}),
                            runtimeCurve("HeatToCoolDownPerSecondCurve", {{0, 4}}),
                            runtimeCurve("DistanceDamageFalloff", {{0, 1}, {1000, 0.5}}),
                            test::tags::number("SpreadExponent", 0.8F),
                            test::tags::number("SpreadRecoveryCooldownDelay", 0.2F)});
        rifle.writeInto(game.root);
        test::PackageDraft shotgun("/Game/B_Shotgun");
        shotgun.addBlueprint("/Game/B_Rifle", {test::tags::whole("BulletsPerCartridge", 9)});
        shotgun.writeInto(game.root);
        game.import();
        VERIFY_NEAR(sprayOf(game.project, "B_Shotgun").shots[1].spread, 1.12, 1e-6);
        QCOMPARE(game.weapon("B_Shotgun").spread.pellets, 9);
        QCOMPARE(game.weapon("B_Rifle").spread.exponent, 0.8);
        QCOMPARE(damageDataOf(game.project, game.weapon("B_Rifle")).damageAt(1000), 12.5);
        QCOMPARE(game.status(), QStringList());

        test::setKey(game.project, "B_Rifle.HeatToSpreadCurve", 0, 2);
        game.project.update<Weapon>(game.weapon("B_Rifle").id, [](Weapon &weapon) { weapon.spread.heat.aiming = 0.5; });
        VERIFY_OK(game.apply());
        const Project fresh = test::importedFrom(game.uproject);
        VERIFY_NEAR(sprayOf(fresh, "B_Rifle").shots[0].spread, 2, 1e-6);
        QCOMPARE(fresh.findNamed<Weapon>("B_Shotgun")->spread.heat.aiming, 0.5);
    }

    void aCurveWeaponWritesOnlyItsCurve()
    {
        test::LinkedProject game;
        Weapon reader;
        reader.name = "Reader";
        reader.model = RecoilModelId::Curve;
        reader.pitchCurve = game.weapon().pattern;
        game.project.add(reader);
        QCOMPARE(game.status(), QStringList{"local Reader"});
        test::setKey(game.project, "CV_Test", 1, 3);
        QCOMPARE(game.status(), QStringList({"local Reader", "ours CV_Test"}));
    }

    void aRowThatWasConvertedIsNotAppliedInPart()
    {
        test::LinkedProject game;
        const test::FolderContent before = game.gameFiles();
        convertWeapon(game.project, game.weapon().id, RecoilModelId::Curve);
        const Result<ApplyPlan> plan = game.apply();
        VERIFY_OK(plan);
        VERIFY_CONTAINS(plan->notApplied.at(0).reason.c_str(), "cannot play");
        QVERIFY(game.gameFiles() == before);
    }

    void aVariantThatIsNamedReachesTheGameAsAWeaponOfItsOwn()
    {
        test::LinkedProject game;
        Modifier grip;
        grip.name = "Grip";
        grip.pitchRecoil = 0.5;
        addVariant(game.project, game.weapon().id, game.project.add(grip));
        VERIFY_OK(game.apply({std::set<AssetName>{{AssetKind::Weapon, "Weapon.Rifle.Grip"}}}));
        QCOMPARE(game.status(), QStringList());
        const Project fresh = test::importedFrom(game.uproject);
        VERIFY_NEAR(sprayOf(fresh, "Weapon.Rifle.Grip").shots[5].aim.pitch,
                    sprayOf(fresh, "Weapon.Rifle").shots[5].aim.pitch / 2, 1e-6);
        game.import({Take::Theirs});
        QVERIFY(game.weapon("Weapon.Rifle.Grip").isVariant());
        QCOMPARE(game.status(), QStringList());
    }
};

REGISTER_TEST(GameWeaponsTest)

} // namespace dryfire

#include "GameWeaponsTest.moc"
