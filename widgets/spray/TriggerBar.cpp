#include "widgets/spray/TriggerBar.h"

#include "core/analysis/spray/TriggerSteps.h"
#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/common/TransportBar.h"
#include "widgets/document/Document.h"
#include "widgets/document/RecoilPreview.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QMenu>
#include <QToolButton>

namespace dryfire {

namespace {

void addLayerSwitch(TransportBar &bar, RecoilPreview &preview, const QString &label, const QString &name,
                    bool Layers::*layer)
{
    QAction *action = makeAction(&bar, {label, {}, {}, name}, [layer, &preview] {
        preview.changeOptions([=](RecoilOptions &options) {
            Layers solo{layer == &Layers::randomness, false, false, false};
            solo.*layer = true;
            if (QGuiApplication::keyboardModifiers() & Qt::ControlModifier)
                options.layers = options.layers == solo ? RecoilOptions().layers : solo;
            else
                options.layers.*layer = !(options.layers.*layer);
        });
    });
    action->setToolTip(QObject::tr("Click to mute this layer, Ctrl-click to solo it"));
    action->setCheckable(true);
    action->setChecked(true);
    QObject::connect(&preview, &RecoilPreview::changed, action,
                     [=, &preview] { action->setChecked(preview.options().layers.*layer); });
    bar.addWidget(makeButton(action));
}

} // namespace

void addTriggerControls(TransportBar &bar, RecoilPreview &preview)
{
    QComboBox *scripts = makeComboBox();
    scripts->setObjectName("script");
    scripts->setToolTip(QObject::tr("How the trigger is pulled. Add a script with + under Assets."));
    scripts->setFixedWidth(150);
    QObject::connect(scripts, &QComboBox::activated, &preview, [=, &preview] {
        preview.changeOptions(
            [=](RecoilOptions &options) { options.script = AssetId{scripts->currentData().toInt()}; });
    });
    QObject::connect(&preview, &RecoilPreview::changed, scripts, [=, &preview] {
        listAssets(*scripts, preview.document().project(), AssetKind::TriggerScript);
        scripts->setItemText(0, QObject::tr("Whole magazine"));
        scripts->setCurrentIndex(std::max(0, scripts->findData(int(preview.options().script))));
    });
    bar.addWidget(scripts);
    addLayerSwitch(bar, preview, QObject::tr("Kicks"), "kicksLayer", &Layers::kicks);
    addLayerSwitch(bar, preview, QObject::tr("Random"), "randomLayer", &Layers::randomness);
    addLayerSwitch(bar, preview, QObject::tr("Sway"), "swayLayer", &Layers::sway);
    addLayerSwitch(bar, preview, QObject::tr("Punch"), "punchLayer", &Layers::punch);
}

void addHitActions(QMenu &menu, RecoilPreview &preview, double time)
{
    const auto drop = [time, &preview](const QString &verb) {
        AssetId id = preview.options().script;
        preview.document().edit(QObject::tr("Drop a hit"), [&](EditState &state) {
            if (!state.project.find<TriggerScript>(id)) {
                TriggerScript added;
                added.name = "Under fire";
                added.steps = "fire";
                id = state.project.add(added);
            }
            const AssetId punch = firstOrNew(state.project, AssetKind::AimPunch);
            state.project.update<TriggerScript>(id, [&](TriggerScript &script) {
                script.steps += QString(", %1 at %2").arg(verb, formatNumber(std::max(time, 0.0), 2)).toStdString();
                script.punch = script.punch == AssetId::None ? punch : script.punch;
            });
        });
        preview.changeOptions([=](RecoilOptions &options) { options.script = id; });
    };
    menu.addAction(QObject::tr("Drop a hit here"), &menu, [=] { drop("hit"); });
    menu.addAction(QObject::tr("Drop a critical hit here"), &menu, [=] { drop("crit"); });
}

void addHitSideActions(QMenu &menu, RecoilPreview &preview, const DueHit &hit)
{
    for (const HitSide &side : hitSides()) {
        DueHit turned = hit;
        turned.direction = side.direction;
        QAction *action =
            menu.addAction(QObject::tr("From the %1").arg(toQString(side.word)), &menu, [turned, &preview] {
                preview.document().edit(QObject::tr("Turn a hit"), [&](EditState &state) {
                    state.project.update<TriggerScript>(preview.options().script,
                                                        [&](TriggerScript &script) { rewriteHit(script, turned); });
                });
            });
        action->setCheckable(true);
        action->setChecked(side.direction == hit.direction);
    }
}

} // namespace dryfire
