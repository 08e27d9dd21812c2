#include "core/files/text/JsonNode.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/Testing.h"

namespace dryfire {

class GameCommandsTest : public QObject
{
    Q_OBJECT

    /// Runs a command on the project, and checks its exit code.
    Json run(const QString &command, const QStringList &more = {}, int exitCode = 0) const
    {
        const QStringList subject =
            command == "import" ? QStringList{m_game->uproject, "-o", m_game->path} : QStringList{m_game->path};
        const test::ProgramRun done = test::runProgram("dryfire-cli", QStringList{command, "--json"} + subject + more);
        [&] { QVERIFY2(done.exitCode == exitCode, qPrintable(done.output + done.errors)); }();
        return Json::parse(done.output.toStdString(), nullptr, false);
    }

    static QStringList column(const Json &rows, const char *key)
    {
        QStringList cells;
        for (const Json &row : rows)
            cells.push_back(QString::fromStdString(row.at(key)));
        return cells;
    }

    std::optional<test::LinkedProject> m_game;

private slots:
    void init()
    {
        test::setKey(m_game.emplace().project, "CV_Test", 1, 3);
        VERIFY_OK(saveProject(m_game->project, {m_game->path}));
    }

    void statusApplyAndRestore()
    {
        const test::FolderContent before = m_game->gameFiles();
        const QStringList file{m_game->file("Curves/CV_Test")};
        QCOMPARE(column(run("status")["changes"], "state"), QStringList{"ours"});
        QCOMPARE(column(run("apply", {"--dry-run"})["written"], "file"), file);
        QCOMPARE(test::readFolder(m_game->root), before);
        QCOMPARE(column(run("apply", {"--only", "CV_Test"})["written"], "asset"), QStringList{"CV_Test"});
        QCOMPARE(run("status")["changes"].size(), 0U);
        QCOMPARE(column(run("restore")["restored"], "file"), file);
        QCOMPARE(m_game->gameFiles(), before);
        QCOMPARE(column(run("status")["changes"], "asset"), QStringList{"CV_Test"});
        run("apply", {"--only", "Nothing"}, 2);
    }

    void localEditsAndSideEffectsAreListed()
    {
        m_game->editRifle([](Weapon &rifle) { rifle.aimingRecoil = 0.5; });
        VERIFY_OK(saveProject(m_game->project, {m_game->path}));
        const Json changes = run("status")["changes"];
        QCOMPARE(column(changes, "state"), QStringList({"ours", "local"}));
        QVERIFY(changes[0]["also_changes"] == Json({"Weapon.Pistol", "Weapon.Rifle"}));
        QCOMPARE(column(run("apply", {}, 1)["not_applied"], "asset"), QStringList{"Weapon.Rifle"});
        QCOMPARE(run("restore", {"--list"})["applies"].size(), 1U);
        QCOMPARE(run("restore", {"--to", "1"})["restored"].size(), 1U);
    }

    void anImportSaysWhatItReplacedAndKeepsThat()
    {
        test::setFieldInGame(m_game->file("DA_Recoil"), "Weapon.Rifle", "reset_time", 0.75);
        VERIFY_CONTAINS(column(run("import")["arrived"], "summary").join(""), "from 0.2 s to 0.75 s");
        QCOMPARE(loadProject(m_game->path + ".before-import")->findNamed<Weapon>("Weapon.Rifle")->recoil.resetTime,
                 0.2);
    }

    void aConflictIsExitOneUntilItIsSettled()
    {
        test::setKeyInGame(m_game->file("Curves/CV_Test"), 1, 4);
        QCOMPARE(column(run("apply", {}, 1)["not_applied"], "asset"), QStringList{"CV_Test"});
        QCOMPARE(column(run("import")["conflicts"], "asset"), QStringList{"CV_Test"});
        QCOMPARE(run("import", {"--take", "theirs"})["conflicts"].size(), 0U);
        QCOMPARE(run("status")["changes"].size(), 0U);
    }

    void diffGivesOldAndNewAndChangesNeitherSide()
    {
        m_game->editRifle([](Weapon &rifle) {
            rifle.recoil.resetTime = 0.5;
            rifle.reason = "Taps <b>were</b> too strong.";
        });
        VERIFY_OK(saveProject(m_game->project, {m_game->path}));
        const test::FolderContent before = test::readFolder(m_game->folder.path());
        const QTemporaryDir pages;
        for (const QString &page : {pages.filePath("notes.html"), pages.filePath("notes.md")}) {
            const test::ProgramRun done =
                test::runProgram("dryfire-cli", {"diff", m_game->uproject, m_game->path, "--json", "-o", page});
            QVERIFY2(done.exitCode == 0, qPrintable(done.errors));
            const Json changes = Json::parse(done.output.toStdString())["changes"];
            const auto reset = std::ranges::find_if(
                changes, [](const Json &change) { return change["setting"] == Json("reset_time"); });
            QVERIFY(reset != changes.end());
            QVERIFY(reset->at("asset") == Json("Weapon.Rifle"));
            VERIFY_NEAR(reset->at("before"), 0.2, 1e-6);
            VERIFY_NEAR(reset->at("after"), 0.5, 1e-6);
            VERIFY_CONTAINS(test::readBytes(page), "too strong");
            QVERIFY(!test::readBytes(page).contains("<b>were"));
        }
        QCOMPARE(test::readFolder(m_game->folder.path()), before);
        QCOMPARE(run("diff", {m_game->path})["changes"].size(), 0U);
    }

    void anotherCopyOfTheGameIsWrittenAndNotTheFirst()
    {
        const test::FolderContent before = m_game->gameFiles();
        const QString copy = m_game->folder.filePath("Copy");
        test::writeFolder(copy, before);
        run("apply", {"--game", copy + "/Content"});
        QCOMPARE(readGameFile(copy + "/Content/Curves/CV_Test.uasset")->curve->curve.channels[0].keys[1].value, 3.0F);
        QCOMPARE(m_game->gameFiles(), before);
        QCOMPARE(column(run("status")["changes"], "state"), QStringList{"ours"});
        QCOMPARE(run("status", {"--game", copy})["changes"].size(), 0U);
    }
};

REGISTER_TEST(GameCommandsTest)

} // namespace dryfire

#include "GameCommandsTest.moc"
