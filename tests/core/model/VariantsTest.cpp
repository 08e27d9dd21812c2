#include "core/model/Variants.h"

#include "core/analysis/checks/Checks.h"
#include "core/analysis/spray/Solver.h"
#include "core/analysis/spray/TriggerSteps.h"
#include "core/files/text/NumberChange.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/WeaponCurves.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class VariantsTest : public QObject
{
    Q_OBJECT

    static AssetId addModifier(Project &project, const std::string &name, const ModifierData &factors)
    {
        Modifier modifier;
        static_cast<ModifierData &>(modifier) = factors;
        modifier.name = name;
        return project.add(modifier);
    }

    static std::vector<Rotator> holesOf(const Project &project, AssetId weapon, const Rotator &factor = {1, 1})
    {
        std::vector<Rotator> holes = fireMagazine(project, *project.find<Weapon>(weapon)).holes();
        std::ranges::transform(holes, holes.begin(), [&](const Rotator &hole) { return hole * factor; });
        return holes;
    }

private slots:
    void aVariantFollowsItsBase()
    {
        for (Project project : {test::weaponProject(), test::curveWeaponProject("yaw_curve=Bloom")}) {
            const AssetId base = test::firstWeapon(project).id;
            const AssetId variant =
                addVariant(project, base, addModifier(project, "Grip", {.pitchRecoil = 0.5, .yawRecoil = 2}));
            VERIFY_NEAR(test::worstGap(holesOf(project, variant), holesOf(project, base, {0.5, 2})), 0, 1e-5);
            const std::size_t curves = project.all<CurveAsset>().size();
            editHoles(project, base, [](std::vector<Rotator> &holes) { holes[4].pitch += 1; });
            followBases(project);
            VERIFY_NEAR(test::worstGap(holesOf(project, variant), holesOf(project, base, {0.5, 2})), 0, 1e-5);
            QCOMPARE(project.all<CurveAsset>().size(), curves);
            QVERIFY(test::haveSameContent(parseProject(QString::fromUtf8(formatProject(project, "p")), "p").value(),
                                          project));
        }
    }

    void modifiersMultiplyTogether()
    {
        Project project = test::curveWeaponProject("spread=heat spread_angle=Bloom random_yaw=1");
        const AssetId drum = addModifier(
            project, "Drum", {.randomRange = 3, .spread = 2, .fireRate = 0.5, .magazine = 1.5, .damage = 2});
        const AssetId variant = addVariant(project, addVariant(project, test::firstWeapon(project).id, drum), drum);
        const Weapon &weapon = *project.find<Weapon>(variant);
        QCOMPARE(weapon.name, "Weapon.Test.Drum.Drum");
        QCOMPARE(weapon.fireRate, 150.0);
        QCOMPARE(weapon.magazine, 68);
        QCOMPARE(weapon.damage.perPellet, 100.0);
        QCOMPARE(weapon.random.yaw, 9.0);
        VERIFY_NEAR(fireMagazine(project, weapon).shots[0].spread, 4, 1e-6);
    }

    void aDeletedVariantTakesItsCurvesAlong()
    {
        Project project = test::weaponProject();
        const std::size_t curves = project.all<CurveAsset>().size();
        const AssetId variant =
            addVariant(project, test::firstWeapon(project).id, addModifier(project, "Grip", {.pitchRecoil = 0.5}));
        QCOMPARE(project.all<CurveAsset>().size(), curves + 1);
        deleteAsset(project, variant);
        followBases(project);
        QCOMPARE(project.all<CurveAsset>().size(), curves);
    }

    void basesInACircleAreAnError()
    {
        const Project project = test::withSettings(test::weaponProject(), "base=Weapon.Test");
        QCOMPARE(checkRecoil(project).at(0).code, IssueCode::VariantOfItself);
    }

    void aDuplicateHasCurvesOfItsOwnThatFollowItsName()
    {
        Project project = test::weaponProject();
        const AssetId original = test::firstWeapon(project).id;
        const AssetId copy = duplicateWeapon(project, original);
        QCOMPARE(holesOf(project, copy), holesOf(project, original));
        VERIFY_OK(renameAsset(project, copy, "Weapon.SMG"));
        QCOMPARE(project.find(project.find<Weapon>(copy)->pattern)->name, "Pattern_Weapon.SMG");
        QCOMPARE(project.find(project.find<Weapon>(original)->pattern)->name, "Pattern");
    }

    void theFireRateScalesShotTimes()
    {
        Weapon weapon;
        weapon.shotTimes = {0, 0.1, 0.3};
        editValue(weapon, *assetType(AssetKind::Weapon).field("fire_rate"), 1200.0);
        QCOMPARE(weapon.shotTimes, std::vector({0.0, 0.05, 0.15}));
    }

    void aNumberCanBeChangedFromItsOwnValue()
    {
        for (const auto &[text, result] :
             {std::pair("*=0.7", 7.0), {" += 2", 12.0}, {"-=2.5", 7.5}, {"/=4", 2.5}, {"-3", -3.0}, {"*=0", 0.0}})
            QCOMPARE(parseNumberChange(text).value_or(NumberChange::to(99)).of(10), result);
        for (const char *text : {"/=0", "*=", "x=2", "=2"})
            QVERIFY(!parseNumberChange(text));
    }
};

REGISTER_TEST(VariantsTest)

} // namespace dryfire

#include "VariantsTest.moc"
