#include "app/editor/Workspace.h"
#include "core/io/text/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "widgets/bounce/BouncePanels.h"
#include "widgets/bounce/BouncePreview.h"
#include "widgets/climb/ClimbPanels.h"
#include "widgets/climb/ClimbPreview.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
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
        const AssetType &type = assetType(kind);
        actions.push_back(makePlaceAction(panel, *type.defaults, toQString(type.label), toQString(type.key),
                                          [kind](Project &project) { return createAsset(project, kind); }));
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
    action->setChecked(true);
    QObject::connect(action, &QAction::toggled, action, setShown);
    return action;
}

/// Adds what all workspaces on the level have. The workspace comes with its own kinds of asset.
Workspace onLevel(Workspace workspace, LevelPanel &panel, LevelPanel::Contents contents)
{
    workspace.view = &panel;
    workspace.playback = &contents.preview->playback();
    workspace.tabs.push_back({QObject::tr("Map"), new MapPanel(*contents.preview)});
    workspace.kinds.push_back(AssetKind::Level);
    workspace.addActions = contents.addActions = makePlaceActions(panel, workspace.kinds);
    workspace.kinds.insert(workspace.kinds.end(), {AssetKind::LevelMesh, AssetKind::Shape});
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
         .kinds = {AssetKind::Launcher, AssetKind::Projectile}},
        panel, {.preview = preview, .options = {compare}});
}

Workspace makeClimbWorkspace(LevelSession &level, LevelPanel &panel)
{
    auto *preview = new ClimbPreview(level);
    return onLevel({.key = "climb",
                    .title = QObject::tr("Climb"),
                    .tabs = {{QObject::tr("Vault chart"), makeVaultChart(*preview)},
                             {QObject::tr("Results"), makeProbeTable(*preview)},
                             {QObject::tr("Survey"), new SurveyPanel(*preview, {SurveyKind::ClimbMap})}},
                    .kinds = {AssetKind::Character, AssetKind::ClimbProfile}},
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
                   panel, {.preview = preview, .options = {compare}});
}

} // namespace dryfire
