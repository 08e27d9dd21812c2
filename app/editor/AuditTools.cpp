#include "app/editor/AuditTools.h"

#include "core/analysis/drawing/LayoutDrawing.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/common/Controls.h"
#include "widgets/document/BalanceSession.h"
#include "widgets/viewport/Viewport.h"

#include <QAction>

namespace dryfire {

QAction *makeRulerAction(AuditPreview &preview, Viewport &viewport)
{
    QAction *action = makeAction(viewport.parentWidget(), {QObject::tr("Ruler"), "ruler", {}, "ruler"}, [] {});
    action->setCheckable(true);
    const QString first = QObject::tr("Click where to measure from.");
    const QString second = QObject::tr("Click where to measure to.");
    QObject::connect(action, &QAction::triggered, &preview, [=, &preview](bool isOn) {
        const auto begin = [=, &preview](const Hit &start) {
            const auto follow = [=, &preview](const Hit &end) {
                preview.setRuler(drawRuler(start.location, end.location));
            };
            preview.setClickTool(ClickTool{second,
                                           [=, &preview](const Hit &end) {
                                               preview.setClickTool({});
                                               follow(end);
                                           },
                                           follow});
        };
        preview.setRuler({});
        preview.setClickTool(isOn ? std::optional(ClickTool{first, begin}) : std::nullopt);
    });
    return action;
}

QAction *makeWalkAction(AuditPreview &preview, Viewport &viewport)
{
    const auto begin = [&](const Hit &hit) {
        preview.finishAudit();
        std::optional<Stroll> stroll = preview.audit() ? Stroll::at(preview.sharedAudit(), hit.location) : std::nullopt;
        if (!stroll)
            return showHint(&viewport,
                            preview.audit() ? QObject::tr("The player cannot stand there.") : preview.problem());
        preview.setClickTool({});
        viewport.startWalk(std::move(*stroll));
    };
    return makeAction(viewport.parentWidget(), {QObject::tr("Walk at eye height"), "walk", {}, "walk"},
                      [begin, &preview] {
                          preview.setClickTool(ClickTool{QObject::tr("Click the floor where the walk begins."), begin});
                      });
}

QAction *makeLookoutAction(ScenePreview &preview, Viewport &viewport)
{
    const auto follow = [&preview](const Hit &hit) {
        const Scene &scene = preview.level().scene();
        preview.level().setLookout(Lookout{{Sight(scene, playerOf(scene)).eyeOver(hit.location)}});
    };
    const auto keep = [follow, &preview](const Hit &hit) {
        preview.setClickTool({});
        follow(hit);
    };
    return makeAction(
        viewport.parentWidget(), {QObject::tr("See who shows from a spot"), "eye", {}, "lookout"}, [=, &preview] {
            preview.level().setLookout({});
            preview.setClickTool(ClickTool{QObject::tr("Click the floor where the player stands."), keep, follow});
        });
}

void shareRanges(AuditPreview &preview, BalanceSession &balance)
{
    QObject::connect(&preview, &AuditPreview::sightlinesChanged, &balance, [&] {
        const Asset *level = preview.level().scene().project.find(preview.level().currentLevel());
        balance.setMapRanges({level ? level->name : "the main level",
                              preview.sightlines() ? preview.sightlines()->ranges : std::vector<RangeShare>()});
    });
}

} // namespace dryfire
