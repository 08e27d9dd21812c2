#include "app/editor/WeaponCurveViews.h"
#include "app/editor/Workspace.h"
#include "core/files/Files.h"
#include "core/formats/FileKinds.h"
#include "core/formats/settings/WeaponSheet.h"
#include "widgets/balance/BalancePanel.h"
#include "widgets/balance/SheetPreview.h"
#include "widgets/balance/ShotsTable.h"
#include "widgets/balance/WeaponTable.h"
#include "widgets/curve/CurveEditor.h"
#include "widgets/document/BalanceSession.h"

namespace dryfire {

Workspace makeBalanceWorkspace(BalanceSession &balance, QWidget *window)
{
    Document &document = balance.document();
    auto *falloff = new CurveEditor(document);
    falloff->setObjectName("falloffEditor");
    QObject::connect(&document, &Document::changed, falloff, [falloff, &document] {
        const auto *weapon = document.project().find<Weapon>(document.selection().current());
        falloff->setView(weapon
                             ? viewOfWeaponCurve(document, *weapon, slotOf(&WeaponData::falloff))
                             : CurveView{.advice = QObject::tr("Select a weapon to edit how its damage falls off.")});
    });
    return {.key = "balance",
            .title = QObject::tr("Balance"),
            .view = new BalancePanel(balance),
            .tabs = {{QObject::tr("Weapons"), new WeaponTable(balance)},
                     {QObject::tr("Shots to kill"), makeShotsToKillTable(balance)},
                     {QObject::tr("Falloff"), falloff}},
            .kinds = {AssetKind::Weapon, AssetKind::Modifier, AssetKind::Settings},
            .addActions = {makeAddAction(document, window, AssetKind::Weapon),
                           makeAddAction(document, window, AssetKind::Modifier)},
            .leadingGroups = {"Damage", "Firing", "Handling", "Spread"},
            .wantsFile =
                [](const QString &path) {
                    const FileKind kind = fileKindOf(path);
                    return (kind == FileKind::Table || kind == FileKind::PlainText)
                        && isWeaponSheet(readTextFile(path, LostLetters::Allow).value_or(QString()));
                },
            .takeFile =
                [&document, window](const QString &path) {
                    previewSheet(document, readTextFile(path, LostLetters::Allow).value_or(QString()), path, window);
                }};
}

} // namespace dryfire
