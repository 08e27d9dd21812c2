#include "core/sync/import/Import.h"

#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

#include <QTemporaryDir>

namespace dryfire {

class ImportTest : public QObject
{
    Q_OBJECT

    ImportReport import(const QString &path) { return importInto(m_project, scanForImport({path}).value()); }
    const CurveAsset &rifleKick() const
    {
        return *m_project.find<CurveAsset>(m_project.findNamed<Weapon>("Weapon.Rifle")->kick);
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_content;
    Project m_project;

private slots:
    void init()
    {
        m_content = test::writeGameFolder(m_folder.emplace().path());
        m_project = {};
    }

    void aFolderBringsWeaponsWithTheirCurves()
    {
        const ImportReport report = import(m_content);
        QCOMPARE(report.imported.size(), 5U);
        QCOMPARE(report.skipped.size(), 1U);
        QCOMPARE(report.skipped[0].cause, SkipCause::Unrelated);
        QVERIFY(rifleKick().curve == test::triangleKick());
        QCOMPARE(m_project.findNamed<AimPunch>("Damage.Bullet")->curve, rifleKick().id);
        QVERIFY(m_project.findNamed<AimPunch>("Damage.Bullet")->punch == (AimPunchSettings{0.3, 0.7, 0}));
    }

    void takingTheirsKeepsWhatTheGameDoesNotHold()
    {
        import(m_content);
        const AssetId rifle = m_project.findNamed<Weapon>("Weapon.Rifle")->id;
        m_project.update<Weapon>(rifle, [](Weapon &weapon) { weapon.fireRate = 900; });
        const Project expected = m_project;
        m_project.update<Weapon>(rifle, [](Weapon &weapon) { weapon.recoil.loopEnd = 7; });
        m_project.update<CurveAsset>(rifleKick().id, [](CurveAsset &curve) { curve.curve = {}; });
        const ImportReport report = importInto(m_project, scanForImport({m_content}).value(), {Take::Theirs});
        QVERIFY(m_project == expected);
        QCOMPARE(std::ranges::count(report.imported, ImportOutcome::Updated, &ImportedAsset::outcome), 2);
    }

    void aDataAssetFetchesItsCurvesFromContent()
    {
        import(m_content + "/DA_Recoil.uasset");
        QVERIFY(rifleKick().curve == test::triangleKick());
    }

    void aMissingCurveIsFilledInLater()
    {
        const QString loose =
            test::writeBytes(m_folder->filePath("DA.uasset"), test::readBytes(m_content + "/DA_Recoil.uasset"));
        QCOMPARE(import(loose).warnings.size(), 2U);
        QVERIFY(rifleKick().isPlaceholder());
        import(m_content + "/Curves/Kick_1.uasset");
        QVERIFY(rifleKick().curve == test::triangleKick());
        QCOMPARE(m_project.all<CurveAsset>().size(), 2U);
    }

    void aDamagedFileStopsOnlyAnImportThatNamesIt()
    {
        const QString cut =
            test::writeBytes(m_content + "/Cut.uasset", test::readBytes(m_content + "/DA_Recoil.uasset").left(300));
        VERIFY_CONTAINS(test::messageOf(scanForImport({m_content, cut})), "Cut.uasset");
        VERIFY_CONTAINS(test::messageOf(scanForImport({m_content + "/T_Wall.uasset"})), "Texture2D");
        const ImportReport report = import(m_content);
        QCOMPARE(report.imported.size(), 5U);
        QCOMPARE(std::ranges::count(report.skipped, SkipCause::Unreadable, &SkippedFile::cause), 1);
    }
};

REGISTER_TEST(ImportTest)

} // namespace dryfire

#include "ImportTest.moc"
