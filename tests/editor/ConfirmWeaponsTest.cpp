#include "app/editor/ConfirmDialog.h"
#include "core/model/UnknownNumbers.h"
#include "tests/support/core/OtherShooter.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

namespace dryfire {

class ConfirmWeaponsTest : public QObject
{
    Q_OBJECT

    static void clickCell(QAbstractItemView *view, int row, int column)
    {
        test::click(view->viewport(), view->visualRect(view->model()->index(row, column)).center());
    }

private slots:
    void aTriggerThatTheGameDoesNotShowIsUnknownUntilItIsChosen()
    {
        test::OtherShooter game;
        game.addWeaponTable();
        game.import();
        test::Editor editor(game.project);
        editor.document.select(Selection::of(game.weapon("Rifle").id));
        QTRY_VERIFY(editor.find<QComboBox>({"fire_mode"}));
        auto *trigger = editor.find<QComboBox>({"fire_mode"});
        QTRY_COMPARE(trigger->currentIndex(), -1);
        QTest::keyClick(trigger, Qt::Key_Down);
        QTRY_COMPARE(trigger->currentText(), "Automatic");
        QVERIFY(!isUnknown(*editor.project().findNamed<Weapon>("Rifle"), triggerKey));
    }

    void oneAnswerServesTheSiblingsAndTheTeam()
    {
        test::OtherShooter game;
        game.addUnclearGuns();
        game.addBlueprint("BP_PaintGun", "Actor", {test::tags::whole("MaxAmmo", 5)});
        {
            test::Editor editor({});
            editor.dropFile(game.uproject);
            QTRY_VERIFY(editor.find<ConfirmDialog>());
            auto *dialog = editor.find<ConfirmDialog>();
            auto *table = dialog->findChild<QTableWidget *>("weapons");
            QCOMPARE(table->item(1, 1)->text(), "unknown ?");
            clickCell(table, 1, 1);
            clickCell(dialog->findChild<QListWidget *>("candidates"), 0, 0);
            QTRY_COMPARE(table->item(1, 1)->text(), "240");
            QCOMPARE(table->item(2, 1)->text(), "480");
            table->item(0, 0)->setCheckState(Qt::Unchecked);
            dialog->findChild<QPushButton *>("saveForTeam")->click();
            QCOMPARE(editor.project().all<Weapon>().size(), 2);
        }
        test::Editor teammate({});
        teammate.dropFile(game.uproject);
        QTRY_COMPARE(teammate.project().all<Weapon>().size(), 2);
        QVERIFY(!teammate.find<ConfirmDialog>());
        QCOMPARE(teammate.project().findNamed<Weapon>("BP_Rifle")->fireRate, 480.0);
        QCOMPARE(teammate.document.selection().current(), teammate.weapon().id);
    }
};

REGISTER_TEST(ConfirmWeaponsTest)

} // namespace dryfire

#include "ConfirmWeaponsTest.moc"
