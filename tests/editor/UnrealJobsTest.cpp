#include "app/editor/GameExchange.h"
#include "core/connection/MapCheck.h"
#include "core/model/AuditAssets.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/StandInEditor.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/document/GameSession.h"
#include "widgets/document/LevelSession.h"
#include "widgets/game/GameActions.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

namespace dryfire {

class UnrealJobsTest : public QObject
{
    Q_OBJECT

    static void pressInNextDialog(const QString &button)
    {
        test::onNextDialog([button](QWidget *dialog) { dialog->findChild<QPushButton *>(button)->click(); });
    }

    /// It has the boxes of the map, as our own reader finds them.
    Json openArena()
    {
        test::addShooterAssets(m_game->root);
        m_editor->window.exchange().importPaths({m_game->root + "/Content/Maps/Arena.umap"});
        m_editor->window.showWorkspace("audit");
        m_editor->window.level().readMissingFiles();
        m_editor->window.audit().finishAudit();
        const Scene &scene = m_editor->window.level().scene();
        Json boxes;
        for (const Body &body : scene.level->groups.front()->bodies->bodies()) {
            const auto [low, high] =
                Bounds{body.collider->bounds().low + body.location, body.collider->bounds().high + body.location};
            boxes[scene.nameOf(body.object)] = {low.x(), low.y(), low.z(), high.x(), high.y(), high.z()};
        }
        return {{"map", "/Game/Maps/Arena"}, {"boxes", boxes}};
    }

    std::optional<test::LinkedProject> m_game;
    std::optional<test::Editor> m_editor;

private slots:
    void init()
    {
        m_editor.emplace(m_game.emplace().project);
        VERIFY_OK(m_editor->document.saveAs(m_game->path));
        m_editor->clickAsset(m_game->weapon().id);
        m_editor->window.game().session().finish();
    }

    void cleanup() { m_editor.reset(); }

    void aRifleIsTunedThreeTimesWithUnrealOpen()
    {
        const auto *status = m_editor->find<QToolButton>({"unrealStatus"});
        pressInNextDialog("addHelper");
        m_editor->find<QAction>({"connect"})->trigger();
        QCOMPARE(status->text(), "Unreal is not running");
        const test::StandInEditor unreal(m_game->root, {{"loaded", Json::array({"/Game/DA_Recoil"})}});
        QTRY_COMPARE(status->text(), "Unreal is running");
        for (const QString seconds : {"0.5", "0.25", "0.75"}) {
            m_editor->window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&m_editor->window));
            m_editor->type({"reset_time"}, seconds);
            m_editor->press(Qt::Key_G, Qt::ControlModifier);
            const auto *table = m_editor->find<QTableView>({"confirmations"});
            QVERIFY(table->isVisible());
            QCOMPARE(table->model()->index(0, 0).data(), "Confirmed");
            QCOMPARE(table->model()->index(0, 2).data(), "Unreal has " + seconds + '.');
        }
    }

    void aFindingIsOneClickOrOnePasteAway()
    {
        const Json arena = openArena();
        m_editor->window.audit().choose(0);
        const AuditFinding finding = *m_editor->window.audit().listed().at(0).finding;
        m_editor->clickButton({"showFinding"});
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(),
                        QString("BugItGo %1 ").arg(finding.position.x(), 0, 'f', 1));
        const test::StandInEditor unreal(m_game->root, arena);
        m_editor->clickButton({"showFinding"});
        VERIFY_CONTAINS(
            unreal.calls(),
            QString("camera %1 %2 ").arg(std::lround(finding.position.x())).arg(std::lround(finding.position.y())));
        VERIFY_CONTAINS(unreal.calls(), "select " + QString::fromStdString(finding.object));
    }

    void theMapCheckNamesWhatDiffers()
    {
        Json arena = openArena();
        const Scene scene = m_editor->window.level().scene();
        const auto check = [&] {
            test::StandInEditor unreal(m_game->root, arena);
            const Result<MapCheck> result = checkMapInUnreal(scene);
            unreal.quit();
            return result;
        };
        QCOMPARE(check().value().describe(), "All 400 traces end within 2 cm of Unreal's.");
        arena["boxes"].erase("Wall");
        arena["boxes"]["Crate"] = {-500, -200, 0, -300, 200, 200};
        std::set<std::pair<TraceDifference::Side, std::string>> found;
        for (const MapCheck differing = check().value(); const TraceDifference &each : differing.differences)
            found.emplace(each.side, each.actor);
        QVERIFY(found
                == decltype(found)(
                    {{TraceDifference::Side::OnlyInUnreal, "Crate"}, {TraceDifference::Side::OnlyInDryfire, "Wall"}}));
        arena["map"] = "/Game/Maps/Menu";
        VERIFY_CONTAINS(test::messageOf(check()), "Open /Game/Maps/Arena there");
    }

    void aRecordingOfPlayGivesTheScale()
    {
        // The game climbs 3° a second, where the weapon's line climbs 10°.
        Project project = test::curveWeaponProject();
        project.update<ProjectSettings>(
            Project::settingsId, [&](ProjectSettings &settings) { settings.gameFolder = m_game->root.toStdString(); });
        m_editor.emplace(project);
        Json play = Json::array();
        for (int frame = -30; frame < 170; ++frame)
            play.push_back({1 + frame / 60.0, -4 + 3 * std::max(frame, 0) / 60.0, 90, frame >= 0 ? 1 : 0});
        test::StandInEditor unreal(m_game->root, {{"play", play}});
        pressInNextDialog("useFit");
        m_editor->find<QAction>({"recordGame"})->trigger();
        VERIFY_NEAR(m_editor->weapon().curves.pitch.scale, 0.3, 0.005);
        VERIFY_NEAR(m_editor->project().find<ReferenceSpray>(m_editor->weapon().reference)->pitch.at(10), 3, 0.06);
        QVERIFY(unreal.isRunning());
    }
};

REGISTER_TEST(UnrealJobsTest)

} // namespace dryfire

#include "UnrealJobsTest.moc"
