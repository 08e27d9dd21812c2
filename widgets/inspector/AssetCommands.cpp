#include "widgets/inspector/AssetCommands.h"

#include "core/io/text/Text.h"
#include "core/model/ScenarioAssets.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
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

    void addButton(const QString &name, const QString &text, const QString &tip, const std::function<void()> &run)
    {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(plainToolTip(tip));
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, run);
        m_buttons->addWidget(button);
    }

    QLabel *note = makeParagraph(LabelStyle::Dim);

private:
    QHBoxLayout *m_buttons = new QHBoxLayout;
};

QString describeMesh(const LevelSession &level, const LevelMesh &mesh)
{
    const Result<MeshFile> *file = level.file(mesh.file);
    const LevelObject *object = level.scene().level->find(mesh.id);
    if (file && !*file)
        return QObject::tr("%1 It keeps its place and settings until you locate it.")
            .arg(toQString(file->error().problem));
    if (!file || !object)
        return QObject::tr("Reading…");
    const MeshFile &read = **file;
    const Vector size = object->pose.apply(object->ownBounds()).size() / 100;
    QString text = QObject::tr("%1 × %2 m, and %3 m high. %L4 triangles.")
                       .arg(formatNumber(size.x(), 2), formatNumber(size.y(), 2), formatNumber(size.z(), 2))
                       .arg(read.drawn->mesh().triangles().size());
    if (read.collision != read.drawn)
        text += QObject::tr(" Its collision has %L1.").arg(read.collision->mesh().triangles().size());
    return text + " " + toQString(assumptionAbout(mesh, read));
}

/// The project changes only once the file has been read.
void useFile(LevelSession &level, QWidget *window, AssetId id, const std::string &path)
{
    if (const Result<> read = level.reread(path); !read) {
        showError(window, QObject::tr("The mesh is unchanged"), read.error());
        return;
    }
    level.document().edit(QObject::tr("Locate mesh"), [&](EditState &state) {
        state.project.update<LevelMesh>(id, [&](LevelMesh &mesh) { mesh.file = path; });
    });
    showHint(window, QObject::tr("Read %1.").arg(toQString(path)));
}

AssetCommands meshCommands(LevelSession &level, AssetId id)
{
    auto *box = new CommandBox;
    box->note->setObjectName("meshNote");
    const auto path = [&level, id] { return level.scene().project.find<LevelMesh>(id)->file; };
    box->addButton("reimport", QObject::tr("Reimport"),
                   QObject::tr("Reads the file again. Everything that you placed stays."),
                   [=, &level] { useFile(level, box->window(), id, path()); });
    box->addButton("locate", QObject::tr("Locate…"), QObject::tr("Uses another file in its place."), [=, &level] {
        const QString chosen = QFileDialog::getOpenFileName(box->window(), QObject::tr("Locate the mesh"),
                                                            QFileInfo(toQString(path())).absolutePath(),
                                                            QObject::tr("Levels (*.obj *.gltf *.glb *.fbx)"));
        if (!chosen.isEmpty())
            useFile(level, box->window(), id, QDir::cleanPath(chosen).toStdString());
    });
    return {box,
            [box, &level](const Asset &asset) { box->note->setText(describeMesh(level, *asset.as<LevelMesh>())); }};
}

AssetCommands presetCommands(Document &document, AssetId id)
{
    auto *box = new CommandBox;
    box->note->setText(QObject::tr("Set the probes to a preset:"));
    const auto apply = [&document, id](ClimbPreset preset) {
        return [=, &document] {
            document.edit(QObject::tr("Apply a preset"), [=](EditState &state) {
                state.project.update<ClimbProfile>(id, [=](ClimbSettings &settings) { applyPreset(settings, preset); });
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
        return meshCommands(level, asset.id);
    return asset.as<ClimbProfile>() ? presetCommands(level.document(), asset.id) : AssetCommands();
}

} // namespace dryfire
