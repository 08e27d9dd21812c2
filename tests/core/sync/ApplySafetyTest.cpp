#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

#include <QRegularExpression>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace dryfire {

class ApplySafetyTest : public QObject
{
    Q_OBJECT

    /// What a kill before each file operation would leave in the folder.
    std::vector<test::FolderContent> m_moments;
    const Progress m_recordMoment = [this](double) {
        m_moments.push_back(test::readFolder(m_game->folder.path()));
        // The lock of a program that has been killed counts for nothing, but this program lives on.
        m_moments.back().remove("Game/Saved/Dryfire/Backups/lock");
        return true;
    };

    void goBackTo(const test::FolderContent &moment)
    {
        test::writeFolder(m_game->folder.path(), moment);
        m_game->project = loadProject(m_game->path).value();
    }

    std::optional<test::LinkedProject> m_game;
    test::FolderContent m_before;
    QStringList m_pending;

private slots:
    void init()
    {
        m_moments.clear();
        m_game.emplace().addWeapon("Weapon.LMG");
        test::setKey(m_game->project, "CV_Test", 1, 3);
        m_game->editRifle([](Weapon &rifle) { rifle.recoil.loopStart = 0; });
        m_before = m_game->gameFiles();
        m_pending = m_game->status();
    }

    void aReadOnlyFileStopsEverything_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file :
             {"Game/Content/DA_Recoil.uasset", "Game/Config/DefaultGameplayTags.ini", "Tuning.dryfire"})
            QTest::newRow(file) << file;
#ifdef Q_OS_UNIX
        // SystemHabitsTest has the opposite case, for Windows.
        QTest::newRow("a folder") << "Game/Content/Curves";
#endif
    }

    void aReadOnlyFileStopsEverything()
    {
        QFETCH(QString, file);
        VERIFY_OK(saveProject(m_game->project, {m_game->path}));
        const QString path = m_game->folder.filePath(file);
        const QFile::Permissions writable = QFile::permissions(path);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        const QString message = test::messageOf(m_game->apply());
        QFile::setPermissions(path, writable);
        VERIFY_CONTAINS(message, file);
        VERIFY_CONTAINS(message, "read-only");
        QCOMPARE(test::readFolder(m_game->root), m_before);
    }

    void aConflictStopsEverything()
    {
        test::setKeyInGame(m_game->file("Curves/CV_Test"), 0, 9);
        m_before = m_game->gameFiles();
        const ApplyPlan plan = m_game->apply().value();
        QCOMPARE(std::ranges::count(plan.notApplied, Blocker::Conflict, &NotApplied::cause), 1);
        QCOMPARE(test::readFolder(m_game->root), m_before);
    }

    void aFileThatChangesAfterPlanningIsLeftAlone()
    {
        const Progress teammate = [&](double done) {
            if (done == 0) {
                test::setFieldInGame(m_game->file("DA_Recoil"), "Weapon.Rifle", "reset_time", 0.75);
                m_before = m_game->gameFiles();
            }
            return true;
        };
        VERIFY_CONTAINS(test::messageOf(m_game->apply({}, teammate)), "Another program has changed the file");
        QCOMPARE(test::readFolder(m_game->root), m_before);
    }

    void aWriteThatIsCutShortChangesNothing()
    {
#ifdef Q_OS_UNIX
        // A limit on the size of files fails a write part of the way through, as a full disk does.
        VERIFY_OK(saveProject(m_game->project, {m_game->path}));
        rlimit unlimited{};
        getrlimit(RLIMIT_FSIZE, &unlimited);
        const rlimit small{rlim_t(m_before["Content/DA_Recoil.uasset"].size()), unlimited.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString message = test::messageOf(m_game->apply());
        setrlimit(RLIMIT_FSIZE, &unlimited);
        QVERIFY(std::signal(SIGXFSZ, handler) == SIG_IGN);
        VERIFY_CONTAINS(message, "Could not be written");
        QCOMPARE(test::readFolder(m_game->root), m_before);
#else
        QSKIP("This needs a limit on the size of files.");
#endif
    }

    void aFailureAtAnyOperationTakesEverythingBack()
    {
        int stopAt = 0;
        for (int step = 0; !m_game->apply({}, [&](double) { return step++ < stopAt; }); step = 0, ++stopAt) {
            QCOMPARE(test::readFolder(m_game->root), m_before);
            QCOMPARE(m_game->status(), m_pending);
        }
        // There are four game files, three backups, their .gitignore, the journal and the project, and four operations
        // on each.
        QCOMPARE(stopAt, 40);
    }

    void afterAKillEachFileIsOldOrNewAndARerunFinishes()
    {
        VERIFY_OK(m_game->apply({}, m_recordMoment));
        const test::FolderContent after = m_game->gameFiles();
        for (const test::FolderContent &moment : m_moments) {
            goBackTo(moment);
            const test::FolderContent left = m_game->gameFiles();
            for (const QString &file : after.keys())
                QVERIFY2(left.value(file) == m_before.value(file) || left.value(file) == after[file], qPrintable(file));
            const bool refersToNewCurve = left["Content/DA_Recoil.uasset"] != m_before["Content/DA_Recoil.uasset"];
            QVERIFY(!refersToNewCurve || left.contains("Content/Curves/CV_LMG.uasset"));

            QCOMPARE(m_game->apply()->notApplied.size(), 0U);
            QCOMPARE(m_game->gameFiles(), after);
            QCOMPARE(m_game->status(), QStringList());
            VERIFY_OK(m_game->restore());
            QCOMPARE(m_game->gameFiles(), m_before);
        }
    }

    void theNextRunClearsAwayWhatAKillLeft()
    {
        VERIFY_OK(m_game->apply({}, m_recordMoment));
        int littered = 0;
        const auto litter = [&] {
            return test::readFolder(m_game->folder.path()).keys().filter(QRegularExpression("\\.tmp$|staging"));
        };
        for (const test::FolderContent &moment : m_moments) {
            goBackTo(moment);
            littered += litter().size() > 1 ? 1 : 0;
            // This run has nothing to write, so it does not come across those files by itself.
            VERIFY_OK(m_game->apply({std::set<AssetName>()}));
            QCOMPARE(litter(), QStringList());
        }
        QVERIFY(littered > 10);
    }

    void restoreTakesTheLastApplyBackAndKeepsTheEdits()
    {
        VERIFY_OK(m_game->apply());
        const test::FolderContent after = m_game->gameFiles();
        VERIFY_OK(m_game->restore(m_recordMoment));
        QCOMPARE(m_game->gameFiles(), m_before);
        const QStringList pending{"new CV_LMG", "new Weapon.LMG", "ours CV_Test", "ours Weapon.Rifle"};
        QCOMPARE(m_game->status(), pending);
        VERIFY_OK(m_game->apply());
        QCOMPARE(m_game->gameFiles(), after);

        for (const test::FolderContent &moment : m_moments) {
            goBackTo(moment);
            VERIFY_OK(m_game->restore());
            QCOMPARE(m_game->gameFiles(), m_before);
            QCOMPARE(m_game->status(), pending);
        }
    }

    void restoreLeavesLaterWorkAlone()
    {
        VERIFY_OK(m_game->apply());
        test::setKeyInGame(m_game->file("Curves/CV_Test"), 0, 9);
        const test::FolderContent later = m_game->gameFiles();
        VERIFY_CONTAINS(test::messageOf(m_game->restore()), "CV_Test.uasset: It has been changed since");
        QCOMPARE(m_game->gameFiles(), later);
    }

    void theSecondWriterOfAProjectIsStopped()
    {
        VERIFY_OK(saveProject(m_game->project, {m_game->path}));
        const OpenedProject second = openProject(m_game->path).value();
        VERIFY_OK(m_game->apply());
        VERIFY_CONTAINS(test::messageOf(saveProject(second.project, second.source)), "Another program has changed");
    }
};

REGISTER_TEST(ApplySafetyTest)

} // namespace dryfire

#include "ApplySafetyTest.moc"
