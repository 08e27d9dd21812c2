#include "widgets/inspector/AssetCommands.h"

#include "core/analysis/spray/Solver.h"
#include "core/files/Text.h"
#include "core/formats/FileKinds.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/ScenarioAssets.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace dryfire {

namespace {

class CommandBox : public QWidget
{
public:
    CommandBox()
    {
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(note);
        layout->addLayout(m_buttons);
    }

    QPushButton *addButton(const QString &name, const QString &text, const QString &tip,
                           const std::function<void()> &run)
    {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(plainToolTip(tip));
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, run);
        m_buttons->addWidget(button);
        return button;
    }

    QLabel *note = makeParagraph(LabelStyle::Dim);

private:
    QHBoxLayout *m_buttons = new QHBoxLayout;
};

QString describeMesh(const LevelSession &level, const LevelMesh &mesh)
{
    const LevelObject *object = level.scene().level->find(mesh.id);
    if (!object)
        return QObject::tr("Nothing in this level needs it.");
    const MeshFile &read = *object->file;
    const Vector size = object->pose.apply(object->ownBounds()).size() / 100;
    QString text = QObject::tr("%1 × %2 m, and %3 m high. %L4 triangles.")
                       .arg(formatNumber(size.x(), 2), formatNumber(size.y(), 2), formatNumber(size.z(), 2))
                       .arg(read.drawn->mesh().triangles().size());
    if (read.collision != read.drawn)
        text += QObject::tr(" Its collision has %L1.").arg(read.collision->mesh().triangles().size());
    return text + " " + toQString(assumptionAbout(mesh, read));
}

QString describeMapOf(const Level &level)
{
    const Vector size = level.collision.bounds().size() / 100;
    if (!level.map || !size.allFinite())
        return QObject::tr("Nothing in its map collides with a pawn.");
    std::size_t shapes = 0;
    for (const BodyGroup *group : level.groups)
        shapes += group->solids.size();
    return QObject::tr(
               "%1 × %2 m, and %3 m high, with %L4 collision shapes. The Map tab has its sublevels and player starts.")
        .arg(formatNumber(size.x(), 0), formatNumber(size.y(), 0), formatNumber(size.z(), 0))
        .arg(shapes);
}

QString describeFileOf(const LevelSession &level, const Asset &asset)
{
    const std::optional<LevelFile> file = fileOf(asset);
    if (!file)
        return QObject::tr("It has no map, only the shapes and meshes that you put into it.");
    if (const Error *error = level.files().errorOf(*file))
        return QObject::tr("%1 It keeps its place and settings until you locate it.").arg(toQString(error->problem));
    if (!level.files().has(*file))
        return level.hasUnreadFiles() ? QObject::tr("Reading…") : QString();
    return asset.as<LevelMesh>() ? describeMesh(level, *asset.as<LevelMesh>()) : describeMapOf(*level.scene().level);
}

/// The project changes only once the file has been read.
void useFile(LevelSession &level, QWidget *window, AssetId id, const LevelFile &file)
{
    if (const Result<> read = level.reread(file); !read) {
        showError(window, QObject::tr("The level is unchanged"), read.error());
        return;
    }
    level.document().edit(QObject::tr("Locate a file"), [&](EditState &state) {
        state.project.update<LevelMesh>(id, [&](LevelMesh &mesh) { mesh.file = file.path; });
        state.project.update<LevelAsset>(id, [&](LevelAsset &owner) { owner.map = file.path; });
    });
    showHint(window, QObject::tr("Read %1.").arg(toQString(file.path)));
}

AssetCommands fileCommands(LevelSession &level, AssetId id, LevelFile::Kind kind)
{
    auto *box = new CommandBox;
    box->note->setObjectName("meshNote");
    const auto present = [&level, id, kind] {
        return fileOf(*level.scene().project.find(id)).value_or(LevelFile{kind});
    };
    QPushButton *reimport = box->addButton("reimport", QObject::tr("Reimport"),
                                           QObject::tr("Reads the file again. Everything that you placed stays."),
                                           [=, &level] { useFile(level, box->window(), id, present()); });
    box->addButton("locate", QObject::tr("Locate…"), QObject::tr("Uses another file in its place."), [=, &level] {
        const QString chosen = QFileDialog::getOpenFileName(
            box->window(), QObject::tr("Locate the file"), QFileInfo(toQString(present().path)).absolutePath(),
            kind == LevelFile::Kind::Map ? fileFilter(QObject::tr("Maps"), {FileKind::Map})
                                         : fileFilter(QObject::tr("Meshes"), {FileKind::Mesh}));
        if (!chosen.isEmpty())
            useFile(level, box->window(), id, {kind, QDir::cleanPath(chosen).toStdString()});
    });
    return {box, [=, &level](const Asset &asset) {
                box->note->setText(describeFileOf(level, asset));
                reimport->setVisible(fileOf(asset).has_value());
            }};
}

AssetCommands embeddedCurveNote()
{
    QLabel *note = makeParagraph(LabelStyle::Dim);
    return {note, [note](const Asset &curve) {
                note->setVisible(!curve.links.empty());
                if (!curve.links.empty())
                    note->setText(toQString(describeLink(curve.links.begin()->second)));
            }};
}

AssetCommands weaponCommands(Document &document, AssetId id)
{
    auto *box = new CommandBox;
    const auto addMenu = [box](const QString &name, const QString &text, const QString &tip,
                               const std::function<void(QMenu &)> &fill) {
        QPushButton *button = box->addButton(name, text, tip, [] {});
        auto *menu = new QMenu(button);
        button->setMenu(menu);
        QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
            menu->clear();
            fill(*menu);
        });
        return button;
    };
    QPushButton *convert =
        addMenu("convert", QObject::tr("Convert"), QObject::tr("Changes the recoil model, and keeps the holes."),
                [&document, id](QMenu &menu) {
                    for (const RecoilModelId model :
                         {RecoilModelId::ControlShake, RecoilModelId::KickAndRecover, RecoilModelId::Curve}) {
                        const QString label =
                            toQString(assetType(AssetKind::Weapon).field("model")->choices[std::size_t(model)].label);
                        menu.addAction(QObject::tr("To %1").arg(label.toLower()), &document,
                                       [=, &document] {
                                           document.editVerbatim(QObject::tr("Convert"), [=](EditState &state) {
                                               state.solved = convertWeapon(state.project, id, model);
                                           });
                                       })
                            ->setEnabled(document.project().find<Weapon>(id)->model != model);
                    }
                });
    addMenu("addVariant", QObject::tr("Add a variant"),
            QObject::tr("Adds a weapon that follows this one, times a modifier."),
            [&document, id](QMenu &menu) { fillVariantMenu(menu, document, {id}); });
    return {box, [=](const Asset &asset) {
                const bool isVariant = asset.as<Weapon>()->isVariant();
                convert->setVisible(!isVariant);
                box->note->setText(QObject::tr("It has all settings of its base, times its modifiers."));
                box->note->setVisible(isVariant);
            }};
}

AssetCommands presetCommands(Document &document, AssetId id)
{
    auto *box = new CommandBox;
    box->note->setText(QObject::tr("Set the probes to a preset:"));
    const auto apply = [&document, id](ClimbPreset preset) {
        return [=, &document] {
            document.edit(QObject::tr("Apply a preset"), [=](EditState &state) {
                state.project.update<ClimbSettingsAsset>(
                    id, [=](ClimbSettings &settings) { applyPreset(settings, preset); });
            });
        };
    };
    box->addButton("standardPreset", QObject::tr("Standard"),
                   QObject::tr("Vault probes 100 apart, a ledge probe of 300, the eye probe 20 over the eye"),
                   apply(ClimbPreset::Standard));
    box->addButton("compactPreset", QObject::tr("Compact"),
                   QObject::tr("Vault probes 80 apart, a ledge probe of 200, the eye probe 50 over the eye"),
                   apply(ClimbPreset::Compact));
    return {box, [](const Asset &) {}};
}

} // namespace

AssetCommands makeAssetCommands(LevelSession &level, const Asset &asset)
{
    if (asset.as<LevelMesh>())
        return fileCommands(level, asset.id, LevelFile::Kind::Mesh);
    if (asset.as<LevelAsset>())
        return fileCommands(level, asset.id, LevelFile::Kind::Map);
    if (asset.as<Weapon>())
        return weaponCommands(level.document(), asset.id);
    if (asset.as<CurveAsset>())
        return embeddedCurveNote();
    return asset.as<ClimbSettingsAsset>() ? presetCommands(level.document(), asset.id) : AssetCommands();
}

} // namespace dryfire
