#include "widgets/common/AssetControls.h"

#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/Variants.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"

#include <QComboBox>
#include <QMenu>

namespace dryfire {

QIcon assetIcon(const Asset &asset)
{
    switch (asset.kind()) {
    case AssetKind::Weapon:
        return theme::icon("recoil");
    case AssetKind::Modifier:
        return theme::icon("modifier");
    case AssetKind::AimPunch:
        return theme::icon("punch");
    case AssetKind::Curve:
        return theme::icon("curve");
    case AssetKind::Sway:
        return theme::icon("sway");
    case AssetKind::ReferenceSpray:
        return theme::icon("reference");
    case AssetKind::Screenshot:
        return theme::icon("picture");
    case AssetKind::TriggerScript:
        return theme::icon("script");
    case AssetKind::Shape:
        return theme::icon("shape");
    case AssetKind::LevelMesh:
        return theme::icon("mesh");
    case AssetKind::Projectile:
        return theme::icon("projectile");
    case AssetKind::Launcher:
        return theme::icon("bounce");
    case AssetKind::ClimbSettings:
        return theme::icon("probes");
    case AssetKind::Character:
        return theme::icon("climb");
    case AssetKind::UnitType:
        return theme::icon("unit");
    case AssetKind::Spawner:
        return theme::icon("squad");
    case AssetKind::Level:
        return theme::icon("level");
    case AssetKind::Start:
        return theme::icon("start");
    case AssetKind::Traversal:
        return theme::icon("up");
    case AssetKind::Objective:
        return theme::icon("range");
    case AssetKind::Note:
        return theme::icon("note");
    case AssetKind::Surface:
        return theme::icon("surface");
    case AssetKind::Bookmark:
        return theme::icon("bookmark");
    case AssetKind::Settings:
        break;
    }
    return theme::icon("settings");
}

void listAssets(QComboBox &combo, const Project &project, AssetKind kind)
{
    const std::vector<const Asset *> assets = project.all(kind);
    bool isCurrent = combo.count() == std::ssize(assets) + 1;
    for (int row = 1; isCurrent && row < combo.count(); ++row) {
        const Asset &asset = *assets[std::size_t(row - 1)];
        isCurrent = combo.itemData(row).toInt() == int(asset.id) && combo.itemText(row) == toQString(asset.name);
    }
    if (isCurrent)
        return;
    combo.clear();
    combo.addItem(kind == AssetKind::Level ? QObject::tr("Main level") : QObject::tr("None"), int(AssetId::None));
    for (const Asset *asset : assets)
        combo.addItem(toQString(asset->name), int(asset->id));
}

void renameWithHint(QWidget *widget, Document &document, AssetId id, const QString &name)
{
    Result<> renamed;
    document.edit(QObject::tr("Rename"),
                  [&](EditState &state) { renamed = renameAsset(state.project, id, name.trimmed().toStdString()); });
    if (!renamed)
        showHint(widget, toQString(renamed.error().message()));
}

QStringList otherUsers(const Project &project, AssetId target, AssetId except)
{
    QStringList names;
    for (const Asset *user : usersOf(project, target)) {
        if (user->id != except && !isWeaponOrVariant(project, *user, except))
            names.push_back(toQString(user->name));
    }
    return names;
}

void fillVariantMenu(QMenu &menu, Document &document, const std::vector<AssetId> &weapons)
{
    const auto addVariants = [&document, weapons](const std::function<AssetId(Project &)> &modifierIn) {
        document.edit(QObject::tr("Add a variant"), [&](EditState &state) {
            const AssetId modifier = modifierIn(state.project);
            // The modifier is selected, since that is where the variants are tuned.
            state.selection = Selection::of(modifier);
            for (const AssetId weapon : weapons) {
                const auto isThatVariant = [&](const Weapon *other) {
                    return other->base == weapon && other->modifiers == std::vector{modifier};
                };
                if (std::ranges::none_of(state.project.all<Weapon>(), isThatVariant))
                    addVariant(state.project, weapon, modifier);
            }
        });
    };
    for (const Modifier *modifier : document.project().all<Modifier>())
        menu.addAction(QObject::tr("With %1").arg(plainMenuText(toQString(modifier->name))), &document,
                       [=, id = modifier->id] { addVariants([id](Project &) { return id; }); });
    menu.addAction(QObject::tr("With a new modifier"), &document,
                   [=] { addVariants([](Project &project) { return createAsset(project, AssetKind::Modifier); }); });
}

} // namespace dryfire
