#include "core/model/AssetEdits.h"
#include "tests/support/core/GameFolder.h"
#include "tests/support/core/ShooterGame.h"
#include "tests/support/core/TestLevel.h"
#include "tests/support/core/Testing.h"
#include "tests/support/editor/Editor.h"
#include "widgets/bounce/BouncePreview.h"
#include "widgets/common/ResultTable.h"
#include "widgets/panels/AssetTree.h"
#include "widgets/viewport/Viewport.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace dryfire {

class OpenGameTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 20'000;

    const Scene &scene() const { return m_editor->window.level().scene(); }
    AssetId idOf(AssetKind kind, const std::string &name) const { return m_editor->project().find(kind, name)->id; }

    /// What the throw hits first, and the X of the projectile's centre then.
    QString firstHit() const
    {
        auto *preview = m_editor->find<BouncePreview>();
        preview->finish();
        const ProjectileHit &hit = preview->review()->flight.hits.at(0);
        return QString("%1 %2")
            .arg(scene().nameOf(hit.contact.object).c_str())
            .arg(std::round(hit.contact.location.x() / 10) * 10);
    }

    void open()
    {
        m_editor->dropFile(m_game->uproject);
        QVERIFY(m_editor->project().find<Weapon>(m_editor->document.selection().current()));
        QVERIFY(m_editor->window.showWorkspace("bounce"));
        QTRY_VERIFY_WITH_TIMEOUT(scene().level->map, patience);
    }

    static void clickRow(QAbstractItemView *view, int row)
    {
        test::click(view->viewport(), view->visualRect(view->model()->index(row, 0)).center());
    }

    std::optional<test::LinkedProject> m_game;
    std::optional<test::Editor> m_editor;

private slots:
    void init()
    {
        test::addShooterAssets(m_game.emplace().root);
        m_editor.emplace(Project());
    }

    void cleanup() { m_editor.reset(); }

    void aDroppedGameThrowsItsProjectileFromAPlayerStart()
    {
        open();
        QCOMPARE(scene().level->id, idOf(AssetKind::Level, "Arena"));
        QCOMPARE(firstHit(), "Wall 580");
        const Launcher &launcher = *m_editor->project().findNamed<Launcher>("Throw");
        QCOMPARE(launcher.projectile, idOf(AssetKind::Projectile, "BP_Grenade"));
        VERIFY_NEAR(m_editor->find<BouncePreview>()->review()->flight.path.front().speed, 1500, 1e-6);
        QCOMPARE(m_editor->find<QLabel>({"source_friction"})->text(), "Engine default");
        QCOMPARE(m_editor->project().findNamed<Character>("Player")->settings,
                 idOf(AssetKind::ClimbSettings, "BP_Player"));

        m_editor->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_editor->project().assets().size(), 1U);
    }

    void eachLevelHasItsOwnMarkers()
    {
        open();
        const AssetId first = idOf(AssetKind::Launcher, "Throw");
        m_editor->clickAsset(idOf(AssetKind::Level, "Menu"));
        QTRY_VERIFY_WITH_TIMEOUT(scene().level->map, patience);
        QVERIFY(!m_editor->find<AssetTree>()->itemOf(first));
        QCOMPARE(m_editor->find<BouncePreview>()->subject(), AssetId::None);
        m_editor->find<QAction>({"add_launchers"})->trigger();
        QCOMPARE(scene().placed<Launcher>().size(), 1U);

        m_editor->document.edit("Delete", [&](EditState &state) { deleteAsset(state.project, scene().level->id); });
        QCOMPARE(m_editor->project().all<Launcher>().size(), 1U);
        QCOMPARE(scene().placed<Launcher>().at(0)->id, first);
    }

    void movingAMarkerOrTheCameraRebuildsNothing()
    {
        open();
        auto *viewport = m_editor->find<Viewport>();
        viewport->picture();
        const std::shared_ptr<const Level> level = scene().level;
        const std::vector<FixedSolids> solids = viewport->drawing().fixedSolids;
        m_editor->document.edit("Move", [&](EditState &state) {
            state.project.update<Launcher>(idOf(AssetKind::Launcher, "Throw"),
                                           [](Launcher &launcher) { launcher.location.y = 70; });
        });
        test::drag(viewport, {20, 200}, {90, 220});
        viewport->picture();
        QVERIFY(!solids.empty() && scene().level == level && viewport->drawing().fixedSolids == solids);
    }

    void aMapThatIsSavedAgainReloads()
    {
        open();
        const Project before = m_editor->project();
        test::arenaMap(300).writeInto(m_game->root);
        const auto *note = m_editor->find<QLabel>({"reloadNote"});
        QTRY_VERIFY_WITH_TIMEOUT(note->isVisible(), patience);
        VERIFY_CONTAINS(note->text(),
                        QRegularExpression("Arena.umap changed on disk.* Throw ends .* from where it did"));
        QCOMPARE(firstHit(), "Wall 280");
        QVERIFY(m_editor->project().assets() == before.assets());

        test::writeBytes(m_game->root + "/Content/Maps/Arena.umap", "half a file");
        QTRY_VERIFY_WITH_TIMEOUT(note->text().contains("cannot be read"), patience);
        QCOMPARE(firstHit(), "Wall 280");
    }

    void theMapTabSwitchesSublevelsAndTakesAMesh()
    {
        test::MapPackage props("/Game/Maps/Props");
        props.addBlock("Screen", {200, -500, 0}, {210, 500, 900});
        props.writeInto(m_game->root);
        test::MapPackage arena = test::arenaMap();
        arena.add("LevelStreamingDynamic", "Streaming", arena.world,
                  {test::tags::softPath("WorldAsset", "/Game/Maps/Props")});
        arena.addMesh("Statue", "/Game/SM_Statue", {400, 0, 0});
        arena.writeInto(m_game->root);
        open();
        QCOMPARE(firstHit(), "Screen 180");

        auto *sublevels = m_editor->find<QListWidget>({"sublevels"});
        sublevels->item(0)->setCheckState(Qt::Unchecked);
        QTRY_COMPARE(firstHit(), "Wall 580");

        const QString file =
            test::writeBytes(m_game->folder.filePath("statue.obj"), "v 0 0 -500\nv 0 0 500\nv 0 900 0\nf 1 2 3\n");
        m_editor->find<ResultTable>({"unresolved"})->selectRow(0);
        test::chooseInNextFileDialog(file);
        m_editor->find<QPushButton>({"standIn"})->click();
        QCOMPARE(firstHit(), "Statue 380");
        QVERIFY(scene().level->unresolved.empty());
    }

    void thePickerLinksAllWeaponsAtOnce()
    {
        open();
        m_editor->window.showWorkspace("recoil");
        m_editor->clickAsset(idOf(AssetKind::Weapon, "Weapon.Rifle"));
        test::onNextDialog([](QWidget *dialog) { dialog->findChild<QPushButton *>("unlink")->click(); });
        m_editor->clickButton({"link_fire_rate"});
        VERIFY_CONTAINS(m_editor->find<QLabel>({"source_fire_rate"})->text(), "Not from the game");

        test::onNextDialog([](QWidget *dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit *>("search"), "rifle interval");
            clickRow(dialog->findChild<ResultTable *>("numbers"), 0);
            dialog->findChild<QCheckBox *>("linksAll")->click();
            dialog->findChild<QPushButton *>("link")->click();
        });
        m_editor->clickButton({"link_fire_rate"});
        QCOMPARE(m_editor->project().findNamed<Weapon>("Weapon.Rifle")->fireRate, 480.0);
        QCOMPARE(m_editor->project().findNamed<Weapon>("Weapon.Pistol")->fireRate, 240.0);
        QCOMPARE(m_editor->find<QLabel>({"source_fire_rate"})->text(), "Stored");
    }
};

REGISTER_TEST(OpenGameTest)

} // namespace dryfire

#include "OpenGameTest.moc"
