#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class ProjectTest : public QObject
{
    Q_OBJECT

private slots:
    void aCopySharesWhatWasNotChanged()
    {
        const Project before = test::weaponProject();
        const Weapon *weapon = before.all<Weapon>().front();
        Project after = before;
        after.update<Weapon>(weapon->id, [](Weapon &same) { same.magazine = 10; });
        QCOMPARE(after.find<Weapon>(weapon->id), weapon);
        after.update<Weapon>(weapon->id, [](Weapon &changed) { changed.magazine = 11; });
        QCOMPARE(weapon->magazine, 10);
        QCOMPARE(after.find(weapon->kick), before.find(weapon->kick));
        QVERIFY(after != before);
    }

    void duplicatesShareCurvesUntilSplit()
    {
        Project project = test::weaponProject();
        const Weapon original = *project.all<Weapon>().front();
        const AssetId copy = duplicateAsset(project, original.id);
        QCOMPARE(project.find(copy)->name, "Weapon.Test_2");
        QCOMPARE(project.find(duplicateAsset(project, copy))->name, "Weapon.Test_3");
        QCOMPARE(usersOf(project, original.pattern).size(), 3U);
        makeReferenceUnique(project, copy, *assetType(AssetKind::Weapon).field("pattern"));
        QCOMPARE(usersOf(project, original.pattern).size(), 2U);
        QVERIFY(project.find<CurveAsset>(project.find<Weapon>(copy)->pattern)->curve
                == project.find<CurveAsset>(original.pattern)->curve);
    }

    void deletingClearsReferences()
    {
        Project project = test::weaponProject();
        deleteAsset(project, project.findNamed<CurveAsset>("Kick")->id);
        QCOMPARE(project.all<Weapon>().front()->kick, AssetId::None);
        QCOMPARE(project.all<CurveAsset>().size(), 1U);
    }

    void namesStayUnique()
    {
        Project project = test::weaponProject();
        const AssetId kick = project.findNamed<CurveAsset>("Kick")->id;
        VERIFY_CONTAINS(test::messageOf(renameAsset(project, kick, "Pattern")), "taken");
        VERIFY_CONTAINS(test::messageOf(renameAsset(project, kick, "")), "empty");
        VERIFY_OK(renameAsset(project, kick, "Weapon.Test"));
    }

    void namesSortAsPeopleCount()
    {
        std::vector<std::string> names{"box_10", "Crate", "Box_2", "box", "Box_1"};
        std::ranges::sort(names, isNameBefore);
        QCOMPARE(names, std::vector<std::string>({"box", "Box_1", "Box_2", "box_10", "Crate"}));
    }

    void everyFieldIsDescribedAndAcceptsItsDefault()
    {
        for (const AssetType &type : assetTypes()) {
            for (const Field &field : type.fields) {
                QVERIFY(!field.label.empty() && !field.group.empty() && field.help.ends_with('.'));
                QCOMPARE(type.field(field.key), &field);
                QVERIFY2(field.type != FieldType::Number || !field.unit.empty(), field.key.data());
                VERIFY_OK(field.validate(field.get(*type.defaults)));
            }
        }
        QVERIFY(!assetType(AssetKind::Weapon).field("fire_rate")->validate(std::nan("")));
    }
};

REGISTER_TEST(ProjectTest)

} // namespace dryfire

#include "ProjectTest.moc"
