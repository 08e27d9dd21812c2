#include "core/formats/profile/Profile.h"

#include "tests/support/core/OtherShooter.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class ProfileTest : public QObject
{
    Q_OBJECT

    static QByteArray exampleInManual()
    {
        const QString page = QString::fromUtf8(test::readBytes(test::sourcePath("docs/profiles.md")));
        return page.section("```json\n", 1).section("```", 0, 0).toUtf8();
    }

private slots:
    void theManualsExampleDescribesAGame()
    {
        using namespace test::tags;
        test::OtherShooter game;
        game.addBlueprint("BP_Patrone", "Actor", {number("Wucht", 42)});
        test::PackageDraft gun("/Game/BP_Flinte");
        gun.addBlueprint("Actor",
                         {number("Takt", 0.5F), record("Vorrat", {whole("Groesse", 6)}),
                          object("Munition", gun.importClass("/Game/BP_Patrone"))});
        gun.writeInto(game.root);
        game.import();
        QCOMPARE(game.weaponNames(), QStringList());
        test::writeBytes(profileFileOf(game.root), exampleInManual());
        game.import();
        QCOMPARE(game.numbersOf("BP_Flinte"), "120 6 42");
    }

    void aMistakeNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("message");
        QTest::newRow("setting") << QByteArray("magazine") << QByteArray("magazin") << "line 10";
        QTest::newRow("place") << QByteArray("$round/Wucht") << QByteArray("$rund/Wucht") << "line 11";
        QTest::newRow("factor") << QByteArray("60") << QByteArray("0") << "line 9";
        QTest::newRow("member") << QByteArray("when") << QByteArray("wenn") << "line 7";
        QTest::newRow("comma") << QByteArray("1,") << QByteArray("1") << "line 4";
    }

    void aMistakeNamesItsLine()
    {
        QFETCH(const QByteArray, right);
        QFETCH(const QByteArray, wrong);
        QFETCH(const QString, message);
        const test::LinkedProject game;
        const QByteArray text = exampleInManual().replace(right, wrong);
        const QString path = test::writeBytes(profileFileOf(game.root), text);
        const QString said = test::messageOf(scanForImport({game.uproject}));
        VERIFY_CONTAINS(said, "Dryfire.json");
        VERIFY_CONTAINS(said.toLower(), message);
        QVERIFY(!saveConfirmed(game.root, {}));
        QCOMPARE(test::readBytes(path), text);
    }

    void theSampleGameWorksUnderOtherNames()
    {
        REQUIRE_SAMPLES();
        test::OtherShooter game;
        QByteArray profile = test::readBytes(test::sourcePath("resources/profiles/control-shakes.json"));
        test::FolderContent content = test::readFolder(test::sample("game"));
        const Project original = test::importedFrom(test::sample("game"));
        // Each name keeps its length, so that the files stay sound.
        for (const QByteArray name :
             {"PatternSequence", "SingleRecoilCurve", "SingleRecoilDuration", "RecoilOffsetResetTime",
              "LoopStartOffset", "LoopEndOffset", "WeaponTag", "MagSize", "PrimaryAbility", "FirePerSecond"}) {
            QByteArray other = name;
            std::reverse(other.begin() + 1, other.end());
            for (QByteArray &bytes : content)
                bytes.replace(name + '\0', other + '\0');
            profile.replace(name, other);
        }
        test::writeFolder(game.root, content);
        QVERIFY(test::importedFrom(game.root).all<Weapon>().size() < original.all<Weapon>().size());
        test::writeBytes(profileFileOf(game.root), profile);
        game.uproject = game.root;
        game.import();
        QCOMPARE(game.project.all<Weapon>().size(), original.all<Weapon>().size());
        for (const Weapon *weapon : original.all<Weapon>()) {
            const Weapon &renamed = game.weapon(weapon->name);
            QVERIFY(renamed.recoil == weapon->recoil && renamed.fireRate == weapon->fireRate
                    && renamed.magazine == weapon->magazine);
        }
        const std::string first = original.all<Weapon>().front()->name;
        game.type(first, "reset_time", 0.75);
        VERIFY_OK(game.apply());
        game.importAfresh();
        QCOMPARE(game.weapon(first).recoil.resetTime, 0.75);
    }
};

REGISTER_TEST(ProfileTest)

} // namespace dryfire

#include "ProfileTest.moc"
