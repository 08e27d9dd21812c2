#include "app/editor/SprayReferences.h"
#include "app/editor/Workspace.h"
#include "widgets/curve/CurveEditor.h"
#include "widgets/spray/JudgingTables.h"
#include "widgets/spray/KickTimeline.h"
#include "widgets/spray/ShotTable.h"
#include "widgets/spray/SprayPanel.h"
#include "widgets/viewport/FiringRange.h"

#include <QSplitter>

namespace dryfire {

Workspace makeRecoilWorkspace(Document &document, QWidget *window)
{
    auto *preview = new RecoilPreview(document, window);
    auto *pattern = new CurveEditor(*preview, CurveRole::Pattern);
    pattern->setObjectName("patternEditor");
    auto *kick = new CurveEditor(*preview, CurveRole::Shake);
    kick->setObjectName("kickEditor");
    QObject::connect(preview, &RecoilPreview::changed, pattern,
                     [=] { pattern->setVisible(preview->weapon() || preview->subject().asset == AssetId::None); });

    auto *curves = new QSplitter(Qt::Vertical);
    curves->setObjectName("recoilCurves");
    curves->addWidget(pattern);
    curves->addWidget(kick);
    curves->setSizes({5400, 4600});
    auto *view = new QSplitter;
    view->setObjectName("recoilView");
    auto *references = new SprayReferences(*preview, window);
    view->addWidget(new SprayPanel(*preview, makeFiringRangePanel(*preview), references->actions()));
    view->addWidget(curves);
    view->setSizes({4600, 5400});

    return {.key = "recoil",
            .title = QObject::tr("Recoil"),
            .view = view,
            .tabs = {{QObject::tr("Timeline"), makeKickTimelinePanel(*preview)},
                     {QObject::tr("Results"), makeShotTable(*preview)},
                     {QObject::tr("Ranges"), makeRangeTable(*preview)},
                     {QObject::tr("Frame rates"), makeFrameRateTable(*preview)}},
            .playback = &preview->playback(),
            .kinds = {AssetKind::Weapon, AssetKind::AimPunch, AssetKind::Sway, AssetKind::TriggerScript,
                      AssetKind::ReferenceSpray, AssetKind::Backdrop, AssetKind::Curve, AssetKind::Settings},
            .addActions = {makeAddAction(document, window, AssetKind::Weapon),
                           makeAddAction(document, window, AssetKind::AimPunch),
                           makeAddAction(document, window, AssetKind::Sway),
                           makeAddAction(document, window, AssetKind::TriggerScript),
                           makeAddAction(document, window, AssetKind::Curve)},
            .wantsFile = SprayReferences::takes,
            .takeFile = [references](const QString &path) { references->importFile(path); }};
}

} // namespace dryfire
