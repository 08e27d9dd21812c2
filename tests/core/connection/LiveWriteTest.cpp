#include "core/connection/LiveWrite.h"

#include "core/connection/Helper.h"
#include "core/model/ScenarioAssets.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/StandInEditor.h"
#include "tests/support/core/Testing.h"

#include <QDateTime>

namespace dryfire {

class LiveWriteTest : public QObject
{
    Q_OBJECT

    static constexpr auto curvePackage = "/Game/Curves/CV_Test";

    static Json holdingCurve(Json state = Json::object())
    {
        state["loaded"] = Json::array({curvePackage});
        return state;
    }

    Result<LiveWrites> apply(const Patience &patience = {})
    {
        test::require(saveProject(m_game->project, {m_game->path}));
        const OpenedProject opened = openProject(m_game->path).value();
        const LinkedGame game = LinkedGame::of(opened.project).value();
        const ApplyPlan plan = planApply(opened.project, game);
        return LiveWrite(opened, game, filesOfApply(plan), patience).run([&] {
            return applyToGame(plan, opened, game);
        });
    }

    static QStringList marksOf(const EditorOutcome &outcome)
    {
        QStringList marks;
        for (const Confirmation &each : outcome.values)
            marks.push_back(QStringList{"confirmed ", "unchecked ", "different "}[int(each.state)]
                            + QString::fromStdString(each.value));
        return marks;
    }

    QString curveFile() const { return m_game->file("Curves/CV_Test"); }

    std::optional<test::LinkedProject> m_game;
    QByteArray m_before;

private slots:
    void init()
    {
        test::setKey(m_game.emplace().project, "CV_Test", 1, 3);
        m_before = test::readBytes(curveFile());
    }

    void theHelperComesAndGoesWithoutATrace()
    {
        const GameFolder game(m_game->root);
        const test::FolderContent before = test::readFolder(m_game->root);
        QCOMPARE(helperStateOf(game.path()), HelperState::Absent);
        const QString script = installHelper(game).value().first();
        test::writeBytes(script, test::readBytes(script).replace("\n", "\r\n"));
        QCOMPARE(helperStateOf(game.path()), HelperState::Current);
        test::writeBytes(script, "pass");
        QCOMPARE(helperStateOf(game.path()), HelperState::Outdated);
        VERIFY_OK(removeHelper(game));
        QCOMPARE(test::readFolder(m_game->root), before);
        QVERIFY(!QFileInfo::exists(m_game->root + "/Plugins"));
        test::writeBytes(m_game->root + "/Plugins/Dryfire/Dryfire.uplugin", "{}");
        VERIFY_CONTAINS(test::messageOf(installHelper(game)), "Another plugin");
        VERIFY_CONTAINS(test::messageOf(removeHelper(game)), "Another plugin");
    }

    void aHeldCurveIsReleasedWrittenAndConfirmed_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("call");
        QTest::newRow("unloaded") << "unused"
                                  << "unload_packages";
        QTest::newRow("loaded fully") << "is_late_version"
                                      << "fully_load_packages";
    }

    void aHeldCurveIsReleasedWrittenAndConfirmed()
    {
        QFETCH(QString, key);
        QFETCH(QString, call);
        const test::StandInEditor editor(m_game->root,
                                         holdingCurve({{key.toStdString(), true}, {"tick_seconds", 0.2}}));
        const Result<LiveWrites> done = apply();
        VERIFY_OK(done);
        QCOMPARE(marksOf(done->unreal), QStringList{"confirmed CV_Test"});
        VERIFY_CONTAINS(editor.calls(), call);
        VERIFY_CONTAINS(editor.calls(), "reload_packages");
        QVERIFY(!editor.calls().contains("log_warning"));
        QVERIFY(test::readBytes(curveFile()) != m_before);
    }

    void numbersOfEveryKindAreReadBack()
    {
        test::addShooterAssets(m_game->root);
        m_game->project = test::importedFrom(m_game->uproject);
        Project &project = m_game->project;
        m_game->editRifle([](Weapon &rifle) { rifle.recoil.resetTime = 0.75; });
        project.update<Projectile>(project.findNamed<Projectile>("BP_Grenade")->id,
                                   [](Projectile &grenade) { grenade.radius = 20; });
        const test::StandInEditor editor(m_game->root);
        const Result<LiveWrites> done = apply();
        VERIFY_OK(done);
        const QString marks = marksOf(done->unreal).join(u'\n');
        VERIFY_CONTAINS(marks, "confirmed Weapon.Rifle > Reset time");
        VERIFY_CONTAINS(marks, "confirmed BP_Grenade > Ball > SphereRadius");
        QVERIFY2(done->unreal.isSound(), qPrintable(marks));
    }

    void structMembersArrayItemsAndPartsFromCppAreReadBack()
    {
        using namespace test::tags;
        const std::string member = "Damage_2_" + std::string(32, 'A');
        unreal::Property second = number("Spread", 2);
        second.arrayIndex = 1;
        second.flags |= unreal::tag_flags::hasArrayIndex;
        test::PackageDraft gun("/Game/BP_Gun");
        gun.addBlueprint("Actor", {record("Stats", {number(member, 20)}), number("Spread", 1), second});
        gun.writeInto(m_game->root);
        test::addShooterAssets(m_game->root);
        const test::StandInEditor editor(m_game->root);
        const auto read = [&](const Json &package, const Json &part, const std::vector<std::string> &path) {
            const Json wanted{{"package", package}, {"part", part}, {"path", path}, {"times", Json::array()}};
            return RunningEditor::allOf(m_game->root)
                .at(0)
                .ask("read", {{"values", Json::array({wanted})}}, {}, {})
                .value()["values"][0]
                .value("numbers", std::vector<double>());
        };
        QCOMPARE(read("/Game/BP_Gun", "", {"Stats", member}), std::vector{20.0});
        QCOMPARE(read("/Game/BP_Gun", "", {"Spread"}), std::vector{1.0});
        QCOMPARE(read("/Game/BP_Gun", "", {"Spread[1]"}), std::vector{2.0});
        QCOMPARE(read("/Game/BP_Player", "CollisionCylinder", {"CapsuleRadius"}), std::vector{40.0});
    }

    void aLoadedChildIsReloadedWithItsParent()
    {
        test::addShooterAssets(m_game->root);
        m_game->project = test::importedFrom(m_game->uproject);
        Project &project = m_game->project;
        project.update<Projectile>(project.findNamed<Projectile>("BP_Grenade")->id,
                                   [](Projectile &grenade) { grenade.radius = 20; });
        const char *child = "/Game/Weapons/BP_Sticky";
        Json state{{"loaded", Json::array({"/Game/Weapons/BP_Grenade", child, "/Game/BP_Player"})},
                   {"parents", {{"BP_Sticky", "BP_Grenade"}}},
                   {"unsaved", Json::array({child})}};
        const test::StandInEditor editor(m_game->root, state);
        VERIFY_CONTAINS(test::messageOf(apply()), "unsaved changes in /Game/Weapons/BP_Sticky");
        state.erase("unsaved");
        editor.setState(state);
        VERIFY_OK(apply());
        VERIFY_CONTAINS(editor.calls(), "reload_packages /Game/Weapons/BP_Grenade /Game/Weapons/BP_Sticky\n");
    }

    void nothingIsDoneWhileUnrealShowsADialog()
    {
        const test::StandInEditor editor(m_game->root, holdingCurve({{"shows_dialog", true}}));
        VERIFY_CONTAINS(test::messageOf(apply({std::chrono::milliseconds(500)})), "does not answer");
        QCOMPARE(test::readBytes(curveFile()), m_before);
        QVERIFY(!editor.calls().contains("get_dirty_content_packages"));
        editor.setState(Json::object());
        QCOMPARE(marksOf(apply().value().unreal), QStringList{"confirmed CV_Test"});
    }

    void aDedicatedServerIsNotRecorded()
    {
        const test::StandInEditor editor(
            m_game->root, {{"has_dedicated_server", true}, {"play", Json::array({Json::array({0, 0, 0, 0})})}});
        VERIFY_CONTAINS(test::messageOf(RunningEditor::allOf(m_game->root).at(0).ask("record", Json::object(), {}, {})),
                        "Play Standalone");
    }

    void nothingIsReplacedAfterARefusal_data()
    {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *message, const Json &state) {
            QTest::newRow(message) << QString::fromStdString(holdingCurve(state).dump()) << message;
        };
        row("Play is running", {{"is_playing", true}});
        row("unsaved changes in /Game/Curves/CV_Test", {{"unsaved", Json::array({curvePackage})}});
        row("could not let go", {{"unload_error", "It is in use."}});
        row("locked by another program", {{"keeps_holding", true}});
        row("checked out by a teammate", {{"source_control", {{"held_by", "a teammate"}}}});
        row("newer version", {{"source_control", {{"is_current", false}}}});
        row("cannot tell the state", {{"source_control", {{"is_reachable", false}}}});
        row("closed or crashed", {{"crash_in", "get_dirty_content_packages"}});
        row("has closed", {{"crash_in", "unload_packages"}});
        row("has not finished", {{"hang_in", "unload_packages"}});
    }

    void nothingIsReplacedAfterARefusal()
    {
        QFETCH(QString, state);
        QFETCH(QString, message);
        const test::StandInEditor editor(m_game->root, parseJson(state));
        const Patience brief{std::chrono::seconds(2), std::chrono::seconds(0)};
        VERIFY_CONTAINS(test::messageOf(apply(state.contains("hang_in") ? brief : Patience())), message);
        QCOMPARE(test::readBytes(curveFile()), m_before);
        QCOMPARE(editor.calls().contains("reload_packages"), state.contains("keeps_holding"));
    }

    void aFailureAfterTheWriteIsNoSuccess_data()
    {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *message, Json state) {
            state["can_load_fully"] = true;
            QTest::newRow(message) << QString::fromStdString(holdingCurve(state).dump()) << message;
        };
        row("may still hold the old ones", {{"reload_error", "It is broken."}});
        row("closed or crashed", {{"crash_in", "reload_packages"}});
        row("files on disk are the new ones", {{"crash_in", "scan_files_synchronous"}});
        row("differs in 1 of 1", {{"misreads_by", 0.01}});
    }

    void aFailureAfterTheWriteIsNoSuccess()
    {
        QFETCH(QString, state);
        QFETCH(QString, message);
        const test::StandInEditor editor(m_game->root, parseJson(state));
        const Result<LiveWrites> done = apply();
        VERIFY_OK(done);
        QVERIFY(!done->unreal.isSound());
        VERIFY_CONTAINS(done->unreal.describe().c_str(), message);
    }

    void aCrashWhileReadingConfirmsNothing()
    {
        const test::StandInEditor editor(m_game->root, {{"crash_in", "load_asset"}});
        QCOMPARE(marksOf(apply().value().unreal), QStringList{"unchecked CV_Test"});
    }

    void filesAreCheckedOutAndAddedButNeverJustMadeWritable()
    {
        m_game->addWeapon("Weapon.LMG");
        QFile::setPermissions(curveFile(), QFile::ReadOwner);
        for (const Json &state : {Json::object(), Json{{"source_control", {{"refuses", true}}}}}) {
            test::StandInEditor editor(m_game->root, state);
            VERIFY_CONTAINS(test::messageOf(apply()), state.empty() ? "is read-only" : "The server said no.");
            QCOMPARE(test::readBytes(curveFile()), m_before);
            editor.quit();
        }
        const test::StandInEditor editor(m_game->root,
                                         {{"source_control", {{"held_by", "a teammate"}, {"is_exclusive", false}}}});
        QCOMPARE(apply().value().unreal.checkedOut, QStringList{curveFile()});
        VERIFY_CONTAINS(editor.calls(), "mark_file_for_add CV_");
    }

    void bothOfTwoEditorsMustAgree()
    {
        const test::StandInEditor first(m_game->root, holdingCurve());
        {
            test::StandInEditor playing(m_game->root, {{"is_playing", true}});
            VERIFY_CONTAINS(test::messageOf(apply()), "Play is running");
            QVERIFY(!first.calls().contains("unload_packages"));
            playing.quit();
        }
        const test::StandInEditor second(m_game->root, holdingCurve({{"misreads_by", 1}}));
        const EditorOutcome outcome = apply().value().unreal;
        QCOMPARE(outcome.editors, 2U);
        QCOMPARE(marksOf(outcome), QStringList{"different CV_Test"});
    }

    void aBusyEditorStopsTheApplyAndNeverActsOnItLater()
    {
        const test::StandInEditor editor(m_game->root, holdingCurve({{"is_busy", true}}));
        const QString folder = QDir(m_game->root + "/Saved/Dryfire/Editors")
                                   .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)
                                   .first()
                                   .filePath();
        QFile heartbeat(folder + "/heartbeat.json");
        QVERIFY(heartbeat.open(QIODevice::Append));
        heartbeat.setFileTime(QDateTime::currentDateTime().addSecs(-600), QFile::FileModificationTime);
        heartbeat.close();
        QCOMPARE(RunningEditor::allOf(m_game->root).at(0).state(), RunningEditor::State::Busy);
        VERIFY_CONTAINS(test::messageOf(apply({std::chrono::milliseconds(100)})), "does not answer");
        QCOMPARE(test::readBytes(curveFile()), m_before);

        // This is what a Dryfire that was killed leaves behind.
        test::writeBytes(folder + "/left.request",
                         formatJson({{"verb", "release"},
                                     {"expires", 1},
                                     {"files", Json::array({{{"path", ""}, {"package", curvePackage}}})}}));
        editor.setState(Json::object());
        QTRY_VERIFY(QFileInfo::exists(folder + "/left.answer"));
        QVERIFY(!editor.calls().contains("unload_packages"));
    }

    void anOldHelperIsNotAskedAndACommandletGetsNone()
    {
        const test::StandInEditor cooker(m_game->root, {{"command_line", "Game.uproject -run=Cook"}});
        QVERIFY(RunningEditor::allOf(m_game->root).empty());
        test::writeBytes(m_game->root + "/Saved/Dryfire/Editors/old/heartbeat.json", formatJson({{"protocol", 0}}));
        VERIFY_CONTAINS(test::messageOf(apply()), "another version");
    }

    void theCommandLineAppliesAndRestoresBesideAnEditor()
    {
        const auto run = [&](const QStringList &words) {
            return Json::parse(
                test::runProgram("dryfire-cli", words + QStringList{m_game->path, "--json"}).output.toStdString());
        };
        VERIFY_OK(saveProject(m_game->project, {m_game->path}));
        VERIFY_CONTAINS(run({"connect"})["files"].dump().c_str(), "init_unreal.py");
        const test::StandInEditor editor(m_game->root, holdingCurve());
        QCOMPARE(run({"apply", "--dry-run"})["written"].size(), 1U);
        QVERIFY(!editor.calls().contains("unload_packages"));
        for (const QString command : {"apply", "restore"})
            QCOMPARE(run({command}).at("unreal").at("values").at(0).at("state").get<std::string>(), "confirmed");
        QCOMPARE(test::readBytes(curveFile()), m_before);
    }
};

REGISTER_TEST(LiveWriteTest)

} // namespace dryfire

#include "LiveWriteTest.moc"
