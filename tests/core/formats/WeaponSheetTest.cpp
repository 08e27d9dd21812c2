#include "core/formats/settings/WeaponSheet.h"

#include "core/files/text/Spreadsheet.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class WeaponSheetTest : public QObject
{
    Q_OBJECT

    static Project twoGuns()
    {
        Project project = test::weaponProject();
        Weapon other = test::firstWeapon(project);
        other.name = "소총";
        project.add(other);
        return project;
    }

private slots:
    void everyLocaleGivesTheSameNumbers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("pasted") << "Weapon\tDamage\tFire rate\tDPS\r\n소총\t21.5\t1200\t9\r\n";
        QTest::newRow("pasted in German") << "Weapon\tDamage\tFire rate\n소총\t21,5\t1200\n";
        QTest::newRow("semicolons") << "sep=;\nName;damage;fire_rate\n소총;21,5;1200\n;;\n";
        QTest::newRow("quoted commas") << "Guns,,\n,Weapon,Damage (HP),RPM\n,소총,\"21,5\",1200\n,weapon.test,,\n";
    }

    void everyLocaleGivesTheSameNumbers()
    {
        QFETCH(QString, text);
        const Project before = twoGuns();
        const Result<SheetEdit> edit = readWeaponSheet(before, text, "w.csv");
        VERIFY_OK(edit);
        QCOMPARE(edit->project.findNamed<Weapon>("소총")->damage.perPellet, 21.5);
        QCOMPARE(edit->project.findNamed<Weapon>("소총")->fireRate, 1200);
        QVERIFY(edit->project.findNamed<Weapon>("Weapon.Test")->equals(*before.findNamed<Weapon>("Weapon.Test")));
    }

    void aCellThatCannotBeUsedIsNamed()
    {
        const auto complaint = [](const QString &rows) {
            return test::messageOf(
                readWeaponSheet(twoGuns(), "Weapon,Damage,Magazine\nWeapon.Test,30,\n" + rows, "w.csv"));
        };
        VERIFY_CONTAINS(complaint("소총,#REF!,5"), "line 3, column 2");
        VERIFY_CONTAINS(complaint("소총,20,2.5"), "line 3, column 3");
        VERIFY_CONTAINS(complaint("소총,-4,5"), "line 3, column 2");
        VERIFY_CONTAINS(complaint("소총,21,5,5"), "more cells");
        VERIFY_CONTAINS(complaint("Pistol,20,5"), "Pistol");
        VERIFY_CONTAINS(complaint("Weapon.Test,31,"), "second row");
        QVERIFY(!isWeaponSheet("time,pitch,yaw\n0,0,0\n"));
    }

    void excelIsToldOfUnicode()
    {
        QVERIFY(formatForSpreadsheet({{"소총"}}, CellSeparator::Comma).starts_with("\xEF\xBB\xBF"));
        QCOMPARE(formatForSpreadsheet({{"a", "b"}}, CellSeparator::Comma), "a,b\n");
    }
};

REGISTER_TEST(WeaponSheetTest)

} // namespace dryfire

#include "WeaponSheetTest.moc"
