#include "core/files/Text.h"
#include "core/formats/project/ProjectFile.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

#ifdef Q_OS_UNIX
#include <sys/file.h>
#endif

namespace dryfire {

/// Paths and locks, as Windows and Linux each have them.
class SystemHabitsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileThatIsHeldOpenStopsTheApply()
    {
        test::LinkedProject game;
        test::setKey(game.project, "CV_Test", 1, 3);
        game.editRifle([](Weapon &rifle) { rifle.recoil.loopStart = 0; });
        const test::FolderContent before = test::readFolder(game.root);
        QFile held(game.file("DA_Recoil"));
        QVERIFY(held.open(QIODevice::ReadOnly));
#ifdef Q_OS_UNIX
        QCOMPARE(flock(held.handle(), LOCK_SH), 0);
#endif
        const QString message = test::messageOf(game.apply());
        VERIFY_CONTAINS(message, "DA_Recoil.uasset");
        VERIFY_CONTAINS(message, "Close Unreal");
        QCOMPARE(test::readFolder(game.root), before);
        held.close();
        VERIFY_OK(game.apply());
        QCOMPARE(game.status(), QStringList());
    }

    void aGameUnderAVeryLongPathIsAppliedAndRestored()
    {
        test::LinkedProject game;
        game.root = game.folder.filePath(QString("내 게임 ").append(QString(50, u'x') + u'/').repeated(5) + "Game");
        game.project = test::importedFrom(test::writeUnrealProject(game.root));
        QVERIFY(game.root.size() > 260);
        const test::FolderContent before = game.gameFiles();
        game.addWeapon("Weapon.LMG");
        test::setKey(game.project, "CV_Test", 1, 3);
        VERIFY_OK(game.apply());
        QCOMPARE(game.status(), QStringList());
        QVERIFY(game.gameFiles() != before);
        VERIFY_OK(game.restore());
        QCOMPARE(game.gameFiles(), before);
    }

    void aGameNamedInAnotherCaseWithBackslashesIsTheSameGame()
    {
#ifdef Q_OS_WIN
        test::LinkedProject game;
        test::setKey(game.project, "CV_Test", 1, 3);
        const std::size_t assetCount = game.project.assets().size();
        game.uproject = QDir::toNativeSeparators(game.uproject).toUpper();
        game.import();
        QCOMPARE(game.project.assets().size(), assetCount);
        QCOMPARE(game.status(), QStringList{"ours CV_Test"});
        VERIFY_OK(game.apply());
        // Linux must find the game too, so the project spells its folder as the disk does.
        const QString saved = QString::fromUtf8(test::readBytes(game.path));
        VERIFY_CONTAINS(saved, R"("game_folder": "Game")");
        QVERIFY(!saved.contains(u'\\') && !saved.contains("GAME/"));
#else
        QSKIP("Only Windows ignores the case of a path.");
#endif
    }

    void aCurveNamedInAnotherCaseKeepsItsPackagePath()
    {
#ifdef Q_OS_WIN
        const test::LinkedProject game;
        const Project project = test::importedFrom(game.file("Curves/CV_Test").toLower());
        QCOMPARE(project.all<CurveAsset>().size(), 1U);
        QCOMPARE(project.all<CurveAsset>().front()->gamePath, "/Game/Curves/CV_Test");
        QCOMPARE(toQString(project.all<CurveAsset>().front()->sourceFile), game.file("Curves/CV_Test"));
#else
        QSKIP("Only Windows ignores the case of a path.");
#endif
    }

    void aProjectNamedInAnotherCaseIsTheSameProject()
    {
#ifdef Q_OS_WIN
        const test::LinkedProject game;
        VERIFY_OK(saveProject(game.project, {game.path}));
        const OpenedProject opened = openProject(QDir::toNativeSeparators(game.path).toUpper()).value();
        QCOMPARE(toQString(settingsOf(opened.project).gameFolder), game.root);
        Project edited = opened.project;
        test::setKey(edited, "CV_Test", 1, 3);
        VERIFY_OK(saveProject(edited, opened.source));
        QCOMPARE(QDir(game.folder.path()).entryList(QDir::Files), QStringList{"Tuning.dryfire"});
#else
        QSKIP("Only Windows ignores the case of a path.");
#endif
    }

    void aFolderWithTheReadOnlyAttributeIsWrittenTo()
    {
#ifdef Q_OS_WIN
        test::LinkedProject game;
        test::setKey(game.project, "CV_Test", 1, 3);
        const QString folder = game.root + "/Content/Curves";
        QVERIFY(QFile::setPermissions(folder, QFile::ReadOwner));
        const QString message = test::messageOf(game.apply());
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(message, QString());
        QCOMPARE(game.status(), QStringList());
#else
        QSKIP("Only Windows lets a program write to a read-only folder.");
#endif
    }
};

REGISTER_TEST(SystemHabitsTest)

} // namespace dryfire

#include "SystemHabitsTest.moc"
