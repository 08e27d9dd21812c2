#include "app/editor/RangeFill.h"
#include "app/editor/SprayReferences.h"
#include "app/editor/WeaponCurveViews.h"
#include "app/editor/Workspace.h"
#include "widgets/balance/BalancePanel.h"
#include "widgets/curve/CurveEditor.h"
#include "widgets/document/BalanceSession.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/JudgingTables.h"
#include "widgets/spray/KickTimeline.h"
#include "widgets/spray/ShotTable.h"
#include "widgets/spray/SprayPanel.h"
#include "widgets/viewport/FiringRange.h"

#include <QSplitter>

namespace dryfire {

Workspace makeRecoilWorkspace(BalanceSession &balance, QWidget *window)
{
    Document &document = balance.document();
    auto *preview = new RecoilPreview(document, window);
    auto *pattern = new CurveEditor(document);
    pattern->setObjectName("patternEditor");
    auto *kick = new CurveEditor(document);
    kick->setObjectName("kickEditor");
    auto *curves = new QSplitter(Qt::Vertical);
    curves->setObjectName("recoilCurves");
    curves->addWidget(pattern);
    curves->addWidget(kick);
    curves->setSizes({5400, 4600});
    followPreview(*preview, *pattern, *kick);
    auto *view = new QSplitter;
    view->setObjectName("recoilView");
    auto *references = new SprayReferences(*preview, window);
    auto *fill = new RangeFill(window, curves);
    QWidget *range = makeFiringRangePanel(*preview, fill->actions());
    fill->watch(range);
    auto *spray = new SprayPanel(*preview, range, references->actions());
    // Holes are often picked by their numbers in the table, and the wall's tools must then still answer to their keys.
    QWidget *shots = makeShotTable(*preview);
    shots->addActions(spray->actions());
    view->addWidget(spray);
    view->addWidget(curves);
    view->setSizes({4600, 5400});

    return {.key = "recoil",
            .title = QObject::tr("Recoil"),
            .view = view,
            .tabs = {{QObject::tr("Timeline"), makeKickTimelinePanel(*preview)},
                     {QObject::tr("Results"), shots},
                     {QObject::tr("Time to kill"), makeBalanceTab(balance, *preview)},
                     {QObject::tr("Ranges"), makeRangeTable(*preview)},
                     {QObject::tr("Frame rates"), makeFrameRateTable(*preview)}},
            .playback = &preview->playback(),
            .kinds = {AssetKind::Weapon, AssetKind::Modifier, AssetKind::AimPunch, AssetKind::Sway,
                      AssetKind::TriggerScript, AssetKind::ReferenceSpray, AssetKind::Screenshot, AssetKind::Curve,
                      AssetKind::Settings},
            .addActions = {makeAddAction(document, window, AssetKind::Weapon),
                           makeAddAction(document, window, AssetKind::Modifier),
                           makeAddAction(document, window, AssetKind::AimPunch),
                           makeAddAction(document, window, AssetKind::Sway),
                           makeAddAction(document, window, AssetKind::TriggerScript),
                           makeAddAction(document, window, AssetKind::Curve)},
            .leadingGroups = {"Firing", "Recoil", "Pattern", "Kick", "Pitch", "Yaw", "Clock", "Recovery",
                              "Controller input", "Randomness", "Spread"},
            .leave = [fill] { fill->restore(); },
            .wantsFile = SprayReferences::takes,
            .takeFile = [references](const QString &path) { references->importFile(path); }};
}

} // namespace dryfire
