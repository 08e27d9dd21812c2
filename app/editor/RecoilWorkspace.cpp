#include "app/editor/Workspace.h"
#include "widgets/curve/CurveEditor.h"
#include "widgets/spray/KickTimeline.h"
#include "widgets/spray/ShotTable.h"
#include "widgets/spray/SprayPanel.h"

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
    view->addWidget(new SprayPanel(*preview));
    view->addWidget(curves);
    view->setSizes({4200, 5800});

    return {.key = "recoil",
            .title = QObject::tr("Recoil"),
            .view = view,
            .timeline = makeKickTimelinePanel(*preview),
            .results = makeShotTable(*preview),
            .playback = &preview->playback(),
            .kinds = {AssetKind::Weapon, AssetKind::AimPunch, AssetKind::Curve, AssetKind::Settings},
            .addActions = {makeAddAction(document, window, AssetKind::Weapon),
                           makeAddAction(document, window, AssetKind::AimPunch),
                           makeAddAction(document, window, AssetKind::Curve)}};
}

} // namespace dryfire
