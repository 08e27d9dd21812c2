#include "core/model/AssetEdits.h"
#include "core/sync/apply/GameplayTags.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

#include <QStringEncoder>

namespace dryfire {

class ApplyTest : public QObject
{
    Q_OBJECT

    static ApplyRequest only(AssetKind kind, const std::string &name) { return {std::set<AssetName>{{kind, name}}}; }

private slots:
    void aNewWeaponReachesTheGameWithItsCurveAndItsTag()
    {
        test::LinkedProject game;
        game.addWeapon("Weapon.LMG");
        const ApplyPlan plan = game.apply().value();
        QCOMPARE(test::reasonsOf(plan), "");
        QCOMPARE(test::filesOf(plan), QStringList({"DefaultGameplayTags.ini", "CV_LMG.uasset", "DA_Recoil.uasset"}));
        VERIFY_CONTAINS(plan.leftToDo.at(0).c_str(), "not yet a gun");
        QCOMPARE(game.status(), QStringList());
        QCOMPARE(game.gameFiles()["Config/DefaultGameplayTags.ini"],
                 "[/Script/GameplayTags.GameplayTagsSettings]\r\nImportTagsFromConfig=True\r\n"
                 "+GameplayTagList=(Tag=\"Weapon.LMG\",DevComment=\"\")\r\n"
                 "+GameplayTagList=(Tag=\"Weapon.Rifle\",DevComment=\"\")\r\n");

        const Project fresh = test::importedFrom(game.uproject);
        const Weapon &lmg = *fresh.findNamed<Weapon>("Weapon.LMG");
        QVERIFY(lmg.recoil == (RecoilSettings{0.5, 0.2, 1, 2}));
        QCOMPARE(fresh.find<CurveAsset>(lmg.pattern)->gamePath, "/Game/Curves/CV_LMG");
        QVERIFY(fresh.find<CurveAsset>(lmg.pattern)->curve.channels[0] == test::linearCurve({{0, 1}, {1, 2}}));
        QCOMPARE(test::filesOf(game.apply().value()), QStringList());
    }

    void halfAnEditNeverShips()
    {
        test::LinkedProject game;
        game.addWeapon("Weapon.LMG");
        test::setKey(game.project, "CV_Test", 1, 3);
        game.editRifle([](Weapon &rifle) { rifle.recoil.loopStart = 0; });
        const Project edited = game.project;
        for (const ApplyRequest &request : {only(AssetKind::Weapon, "Weapon.Rifle"), only(AssetKind::Curve, "CV_Test")})
            QCOMPARE(test::filesOf(planApply(edited, LinkedGame::of(edited).value(), request)),
                     QStringList({"CV_Test.uasset", "DA_Recoil.uasset"}));

        game.editRifle([](Weapon &rifle) { rifle.model = RecoilModelId::KickAndRecover; });
        const ApplyPlan plan = game.apply().value();
        VERIFY_CONTAINS(test::reasonsOf(plan), "Weapon.Rifle: The game plays control shakes");
        QCOMPARE(game.status(), QStringList({"local Weapon.Rifle", "ours CV_Test", "ours Weapon.Rifle"}));
    }

    void aTeammatesFieldStaysWhenOursIsWritten()
    {
        test::LinkedProject game;
        game.editRifle([](Weapon &rifle) { rifle.recoil.loopStart = 0; });
        test::setFieldInGame(game.file("DA_Recoil"), "Weapon.Rifle", "reset_time", 0.75);
        VERIFY_OK(game.apply());
        QVERIFY(test::importedFrom(game.uproject).findNamed<Weapon>("Weapon.Rifle")->recoil
                == (RecoilSettings{0.5, 0.75, 0, 2}));
        QCOMPARE(game.status(), QStringList{"theirs Weapon.Rifle"});
    }

    void aRemovalIsAskedAboutAndDeletesNoFile()
    {
        test::LinkedProject game;
        const test::FolderContent before = game.gameFiles();
        deleteAsset(game.project, game.weapon("Weapon.Pistol").id);
        QCOMPARE(game.apply()->notApplied.at(0).cause, Blocker::Question);
        QCOMPARE(game.gameFiles(), before);
        VERIFY_OK(game.apply({.confirmed = {{AssetKind::Weapon, "Weapon.Pistol"}}}));
        QVERIFY(!readGameFile(game.file("DA_Recoil"))->findRow("Weapon.Pistol"));
        QCOMPARE(game.gameFiles().keys(), before.keys());
        QCOMPARE(game.status(), QStringList());
    }

    void whatTheGameCannotPlayIsSaid()
    {
        test::LinkedProject game;
        const test::FolderContent before = game.gameFiles();
        game.addWeapon("Big gun\")");
        game.addWeapon("weapon.rifle");
        game.addWeapon("Weapon.Single");
        game.project.update<CurveAsset>(game.weapon("Weapon.Single").pattern,
                                        [](CurveAsset &curve) { curve.curveClass = CurveClass::CurveFloat; });
        game.editRifle([](Weapon &rifle) { rifle.random.yaw = 1; });
        const QString reasons = test::reasonsOf(game.apply().value());
        for (const char *reason :
             {"not a legal gameplay tag", "ignores letter case", "is a CurveFloat", "no randomness"})
            VERIFY_CONTAINS(reasons, reason);
        QCOMPARE(game.gameFiles(), before);
    }

    void registeringATagKeepsEveryOtherByte()
    {
        const QString section = "[/Script/GameplayTags.GameplayTagsSettings]\n";
        const QString line = "+GameplayTagList=(Tag=\"B\",DevComment=\"\")\n";
        const QString first = "; 주석\n" + section + "+GameplayTagList=(Tag=\"A\",DevComment=\"\")\n";
        const QString rest = "\n[Other]\nKey=1";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const auto saved = [&](const QString &text) {
                return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            };
            QCOMPARE(withTagRegistered(saved(first + rest), "B"), saved(first + line + rest));
        }
        QCOMPARE(withTagRegistered("; caf\xE9\n" + section.toUtf8() + rest.toUtf8(), "B"),
                 "; caf\xE9\n" + (section + line + rest).toUtf8());
        QCOMPARE(withTagRegistered({}, "B"), (section + "ImportTagsFromConfig=True\n" + line).toUtf8());
    }
};

REGISTER_TEST(ApplyTest)

} // namespace dryfire

#include "ApplyTest.moc"
