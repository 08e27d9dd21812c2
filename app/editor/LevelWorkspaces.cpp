#include "app/editor/AuditTools.h"
#include "app/editor/LineUps.h"
#include "app/editor/Workspace.h"
#include "core/analysis/drawing/LevelDrawing.h"
#include "core/analysis/level/Ground.h"
#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/audit/ChangesPanel.h"
#include "widgets/audit/FindingList.h"
#include "widgets/audit/FindingsPanel.h"
#include "widgets/audit/RoutesPanel.h"
#include "widgets/audit/SightPanel.h"
#include "widgets/bounce/BouncePanels.h"
#include "widgets/bounce/BouncePreview.h"
#include "widgets/climb/ClimbPanels.h"
#include "widgets/climb/ClimbPreview.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/panels/MapPanel.h"
#include "widgets/panels/SurveyPanel.h"
#include "widgets/squad/SquadPanels.h"
#include "widgets/squad/SquadPreview.h"
#include "widgets/viewport/LevelPanel.h"
#include "widgets/viewport/Viewport.h"

#include <QAction>

namespace dryfire {

namespace {

QAction *makePlaceAction(LevelPanel &panel, const Asset &look, const QString &label, const QString &name,
                         const std::function<AssetId(Project &)> &create)
{
    QAction *action = makeAction(&panel, {label, {}, {}, "add_" + name}, [=, &viewport = panel.viewport()] {
        viewport.tools().add(QObject::tr("Add %1").arg(label.toLower()), viewport.placingPixel(), create);
    });
    action->setIcon(assetIcon(look));
    return action;
}

QList<QAction *> makePlaceActions(LevelPanel &panel, const std::vector<AssetKind> &kinds)
{
    QList<QAction *> actions;
    for (const AssetKind kind : kinds) {
        // Each kind of traversal has an action of its own.
        if (kind == AssetKind::Traversal)
            continue;
        const AssetType &type = assetType(kind);
        actions.push_back(makePlaceAction(panel, *type.defaults, toQString(type.label), toQString(type.key),
                                          [kind](Project &project) { return createAsset(project, kind); }));
        if (kind == AssetKind::Note)
            QObject::connect(actions.back(), &QAction::triggered, &panel, &LevelPanel::noteAdded, Qt::QueuedConnection);
    }
    actions.push_back(new QAction(&panel));
    actions.back()->setSeparator(true);
    const std::vector<Choice> &forms = assetType(AssetKind::Shape).field("form")->choices;
    for (std::size_t form = 0; form < forms.size(); ++form) {
        const Shape shape = startingShape(ShapeForm(form));
        actions.push_back(makePlaceAction(panel, shape, toQString(forms[form].label), toQString(forms[form].key),
                                          [shape](Project &project) { return project.add(shape); }));
    }
    return actions;
}

QAction *makeCompareSwitch(LevelPanel &panel, const QString &tip, const std::function<void(bool)> &setShown)
{
    QAction *action = makeAction(&panel, {QObject::tr("Compare rules"), "compare", {}, "compare"}, [] {});
    action->setToolTip(tip);
    action->setCheckable(true);

    QObject::connect(action, &QAction::toggled, action, setShown);
    return action;
}

/// The box starts around what is played in, for the designer to move and scale.
QAction *makePlayAreaAction(AuditPreview &preview, LevelPanel &panel)
{
    QAction *action = makeAction(&panel, {QObject::tr("Play area"), {}, {}, "add_play_area"}, [&preview] {
        LevelSession &level = preview.level();
        preview.finishAudit();
        const Bounds around = preview.audit() ? playedBoundsOf(*preview.audit()) : overviewOf(*level.scene().level);
        const Bounds box = around.isEmpty() ? Bounds::around({0, 0, 0}, Vector::Constant(1000)) : around;
        Shape area = playAreaShape(tidyLocation({box.centre().x(), box.centre().y(), box.low.z()}),
                                   tidyLocation(box.size().cwiseMax(1)));
        area.level = level.currentLevel();
        level.document().edit(QObject::tr("Add a play area"),
                              [&](EditState &state) { state.selection = Selection::of(state.project.add(area)); });
    });
    action->setIcon(assetIcon(Shape()));
    return action;
}

QAction *makeDeadlyBoxAction(LevelPanel &panel)
{
    return makePlaceAction(panel, Shape(), QObject::tr("Deadly box"), "deadly_box", [](Project &project) {
        Shape box;
        box.name = "Deadly box";
        box.size = {400, 400, 100};
        box.isVisible = box.collides = false;
        box.isDeadly = true;
        return project.add(box);
    });
}

/// A ladder or a teleporter then asks for a click on its other end.
QAction *makeTraversalAction(ScenePreview &preview, LevelPanel &panel, TraversalKind kind)
{
    const Choice &choice = assetType(AssetKind::Traversal).field("type")->choices[std::size_t(kind)];
    return makePlaceAction(
        panel, Traversal(), toQString(choice.label), toQString(choice.key), [=, &preview](Project &project) {
            Traversal traversal;
            traversal.name = choice.label;
            traversal.type = kind;
            const AssetId id = project.add(traversal);
            const auto setEnd = [id, &preview](const Hit &hit) {
                preview.setClickTool({});
                preview.level().document().edit(QObject::tr("Set the other end"), [&](EditState &state) {
                    state.project.update<Traversal>(id, [&](Traversal &placed) {
                        placed.offset = tidyLocation(hit.location - toVector(placed.location));
                    });
                });
            };
            if (kind != TraversalKind::JumpPad)
                preview.setClickTool(ClickTool{QObject::tr("Click the floor at its other end."), setEnd});
            return id;
        });
}

/// Adds a box that does not collide, and points a setting of the previewed launcher at it.
QAction *makeZoneAction(const ScenePreview &preview, LevelPanel &panel, const QString &label, const QString &name,
                        const Point &size, AssetId LauncherData::*setting)
{
    return makePlaceAction(panel, Shape(), label, name, [=, &preview](Project &project) {
        Shape zone;
        zone.name = label.toStdString();
        zone.size = size;
        zone.collides = false;
        const AssetId id = project.add(zone);
        project.update<Launcher>(preview.subject(), [=](Launcher &launcher) { launcher.*setting = id; });
        return id;
    });
}

/// Adds what all workspaces on the level have. The workspace comes with its own kinds of asset.
Workspace onLevel(Workspace workspace, LevelPanel &panel, LevelPanel::Contents contents)
{
    const QList<QAction *> ownActions = workspace.addActions;
    workspace.view = &panel;
    workspace.playback = &contents.preview->playback();
    workspace.tabs.push_back({QObject::tr("Map"), new MapPanel(*contents.preview)});
    workspace.kinds.push_back(AssetKind::Level);
    // What the workspace is about comes first.
    const QList<QAction *> placeActions = makePlaceActions(panel, workspace.kinds);
    workspace.addActions = contents.addActions = placeActions.first(1) + ownActions + placeActions.sliced(1);
    workspace.kinds.insert(workspace.kinds.end(), {AssetKind::Bookmark, AssetKind::LevelMesh, AssetKind::Shape});
    workspace.enter = [&panel, contents] { panel.showContents(contents); };
    workspace.leave = [&panel] { panel.viewport().setPreview(nullptr); };
    panel.prepare(contents);
    return workspace;
}

} // namespace

Workspace makeBounceWorkspace(LevelSession &level, LevelPanel &panel)
{
    auto *preview = new BouncePreview(level);
    QAction *compare = makeCompareSwitch(panel, QObject::tr("Draw the same launch under the other rules too"),
                                         [preview](bool isOn) { preview->setShowsOtherRules(isOn); });
    return onLevel(
        {.key = "bounce",
         .title = QObject::tr("Bounce"),
         .tabs = {{QObject::tr("Timeline"), makeFlightTimeline(*preview)},
                  {QObject::tr("Results"), makeHitTable(*preview)},
                  {QObject::tr("Survey"), new SurveyPanel(*preview, {SurveyKind::RicochetFan, SurveyKind::BankShots})}},
         .kinds = {AssetKind::Launcher, AssetKind::Projectile, AssetKind::Surface},
         .addActions = {makeZoneAction(*preview, panel, QObject::tr("Landing zone"), "landing_zone", {200, 200, 100},
                                       &Launcher::target),
                        makeZoneAction(*preview, panel, QObject::tr("Standing area"), "standing_area", {500, 500, 50},
                                       &Launcher::standingArea)}},
        panel,
        {.preview = preview,
         .options = {compare, panel.throwersViewSwitch(), makeLineUpAction(*preview, panel.viewport())}});
}

Workspace makeClimbWorkspace(LevelSession &level, LevelPanel &panel)
{
    auto *preview = new ClimbPreview(level);
    return onLevel({.key = "climb",
                    .title = QObject::tr("Climb"),
                    .tabs = {{QObject::tr("Vault chart"), makeVaultChart(*preview)},
                             {QObject::tr("Results"), makeProbeTable(*preview)},
                             {QObject::tr("Survey"), new SurveyPanel(*preview, {SurveyKind::ClimbMap})}},
                    .kinds = {AssetKind::Character, AssetKind::ClimbSettings},
                    .leadingGroups = {"Vault", "Down ledge", "Reached ledge"}},
                   panel, {.preview = preview, .sideView = makeElevation(*preview)});
}

Workspace makeSquadWorkspace(LevelSession &level, LevelPanel &panel)
{
    auto *preview = new SquadPreview(level);
    QAction *compare = makeCompareSwitch(panel, QObject::tr("Ring the spots that the other rules would fill"),
                                         [preview](bool isOn) { preview->setShowsOtherRules(isOn); });
    return onLevel({.key = "squad",
                    .title = QObject::tr("Squad"),
                    .tabs = {{QObject::tr("Timeline"), makeSearchTimeline(*preview)},
                             {QObject::tr("Results"), makeCellTable(*preview)},
                             {QObject::tr("Survey"), new SurveyPanel(*preview, {SurveyKind::SpawnMap})}},
                    .kinds = {AssetKind::Spawner, AssetKind::UnitType}},
                   panel, {.preview = preview, .options = {compare, makeLookoutAction(*preview, panel.viewport())}});
}

Workspace makeAuditWorkspace(AuditPreview &audit, LevelPanel &panel)
{
    AuditPreview *preview = &audit;
    auto *findings = new FindingsPanel(audit);
    Workspace workspace =
        onLevel({.key = "audit",
                 .title = QObject::tr("Audit"),
                 .tabs = {{QObject::tr("Findings"), findings},
                          {QObject::tr("Routes"), new RoutesPanel(*preview)},
                          {QObject::tr("Sight"), new SightPanel(*preview)},
                          {QObject::tr("Changes"), new ChangesPanel(*preview)}},
                 .kinds = {AssetKind::Start, AssetKind::Objective, AssetKind::Traversal, AssetKind::Note,
                           AssetKind::ClimbSettings},
                 .addActions = {makePlayAreaAction(audit, panel), makeDeadlyBoxAction(panel),
                                makeTraversalAction(audit, panel, TraversalKind::JumpPad),
                                makeTraversalAction(audit, panel, TraversalKind::Ladder),
                                makeTraversalAction(audit, panel, TraversalKind::Teleporter)},
                 .leadingGroups = {"Movement", "Character"},
                 .list = new FindingList(audit, findings->commands())},
                panel,
                {.preview = preview,
                 .options = {makeRulerAction(audit, panel.viewport()), makeWalkAction(audit, panel.viewport())}});
    workspace.enter = [preview, enter = workspace.enter] {
        enter();
        preview->resume();
    };
    workspace.leave = [preview, leave = workspace.leave] {
        leave();
        preview->suspend();
    };
    return workspace;
}

} // namespace dryfire
