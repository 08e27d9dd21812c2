#include "widgets/panels/MapPanel.h"

#include "core/analysis/drawing/MapDrawing.h"
#include "core/analysis/level/Coverage.h"
#include "core/editing/Placing.h"
#include "core/files/Text.h"
#include "core/formats/FileKinds.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/Document.h"
#include "widgets/document/ScenePreview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSplitter>

namespace dryfire {

MapPanel::MapPanel(ScenePreview &preview, QWidget *parent)
    : QWidget(parent)
    , m_preview(preview)
    , m_headline(makeElidedLabel(LabelStyle::Dim))
    , m_starts(new QComboBox)
    , m_standIn(new QPushButton(tr("Give it a mesh file…")))
    , m_sublevels(new QListWidget)
    , m_table(new ResultTable({tr("Not read exactly"), tr("Actors"), tr("Why")}, [this](int row, int column) {
        const Gap &gap = m_gaps.at(std::size_t(row));
        return std::array{toQString(assetNameOf(gap.source)).section(u':', -1), gap.actors.join(", "),
                          gap.reason}[std::size_t(column)];
    }))
{
    m_starts->setObjectName("playerStarts");
    m_starts->setPlaceholderText(tr("Put it at a player start"));
    m_starts->setToolTip(
        tr("Moves the %1 there, or adds one.").arg(toQString(lowerCase(assetType(preview.subjectKind()).label))));
    m_standIn->setObjectName("standIn");
    m_standIn->setToolTip(tr("Export the mesh from Unreal as FBX or glTF, and choose that file. It then collides "
                             "wherever the map uses it."));
    m_sublevels->setObjectName("sublevels");
    m_sublevels->setFrameShape(QFrame::NoFrame);
    m_table->setObjectName("unresolved");
    m_table->setColumnWidth(0, 150);
    m_table->setColumnWidth(1, 150);
    auto *body = new QSplitter;
    body->setObjectName("mapSplitter");
    body->addWidget(m_sublevels);
    body->addWidget(m_table);
    body->setSizes({2500, 7500});
    QHBoxLayout *bar = makeBar();
    bar->addWidget(m_headline, 1);
    bar->addWidget(m_starts);
    bar->addWidget(m_standIn);
    stackVertically(this, bar, body);

    connect(m_starts, &QComboBox::activated, this, &MapPanel::moveToStart);
    connect(m_standIn, &QPushButton::clicked, this, &MapPanel::askForStandIn);
    // The connection is queued, since the edit rebuilds the list.
    connect(m_sublevels, &QListWidget::itemChanged, this, &MapPanel::switchSublevels, Qt::QueuedConnection);
    connect(m_table, &ResultTable::rowsPicked, this, [this](const std::vector<std::size_t> &rows) {
        pickGap(rows.empty() ? std::nullopt : std::optional(rows.back()));
    });
    connect(&preview.level(), &LevelSession::changed, this, &MapPanel::refresh);
    refresh();
}

QString MapPanel::headline() const
{
    const Scene &scene = m_preview.level().scene();
    if (!scene.level->map)
        return tr("This level has no map. File > Open game lists a game's maps under Levels.");
    QString text = toQString(describeCoverage(coverageOf(*scene.level)))
        + tr(" Gravity is %1 cm/s²%2.")
              .arg(formatNumber(scene.gravity(), 1), scene.level->map->ownGravity ? tr(", set by the map") : QString());
    for (const std::string &warning : scene.level->map->warnings)
        text += ' ' + toQString(warning);
    return text;
}

void MapPanel::refresh()
{
    const std::shared_ptr<const Level> before = std::exchange(m_shown, m_preview.level().scene().level);
    m_headline->setText(headline());
    m_headline->setToolTip(plainToolTip(headline()));
    if (before && before->map == m_shown->map && before->layers == m_shown->layers
        && before->unresolved == m_shown->unresolved)
        return;
    m_starts->clear();
    for (const PlayerStart &start : m_shown->playerStarts())
        m_starts->addItem(toQString(start.tag.empty() ? start.name : start.name + " (" + start.tag + ')'));
    m_starts->setVisible(m_starts->count() > 0);
    listSublevels();
    listGaps();
}

void MapPanel::listSublevels()
{
    const QSignalBlocker quiet(m_sublevels);
    m_sublevels->clear();
    for (std::size_t index = 1; m_shown->map && index < m_shown->map->layers.size(); ++index) {
        const MapLayer &layer = m_shown->map->layers[index];
        auto *item = new QListWidgetItem(toQString(assetNameOf(layer.name)), m_sublevels);
        item->setData(Qt::UserRole, toQString(layer.name));
        item->setCheckState(std::ranges::count(m_shown->layers, &layer) > 0 ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(layer.loading == MapLayer::Loading::Always
                             ? tr("The game always loads this sublevel.")
                             : tr("The game's logic decides when this sublevel is loaded."));
    }
    m_sublevels->setVisible(m_sublevels->count() > 0);
}

void MapPanel::listGaps()
{
    std::map<std::pair<Gap::Kind, std::string>, Gap> bySource;
    const auto add = [&](const UnresolvedPart &part, Gap::Kind kind) {
        const QString reason =
            kind == Gap::Kind::Approximate ? tr("Approximate. %1").arg(toQString(part.reason)) : toQString(part.reason);
        Gap &gap = bySource.try_emplace({kind, part.source}, Gap{kind, part.source, reason}).first->second;
        gap.parts.push_back(&part);
        if (const std::string *label = m_shown->map->labelOf(part.actor))
            gap.actors.push_back(toQString(*label));
    };
    for (const UnresolvedPart *part : m_shown->unresolved)
        add(*part, Gap::Kind::Unread);
    for (const MapLayer *layer : m_shown->layers) {
        for (const UnresolvedPart &part : layer->approximate)
            add(part, Gap::Kind::Approximate);
    }
    m_table->setRowCount(0);
    m_gaps.clear();
    for (auto &[source, gap] : bySource) {
        gap.actors.removeDuplicates();
        m_gaps.push_back(std::move(gap));
    }
    m_table->setRowCount(int(m_gaps.size()));
    m_standIn->setVisible(!m_shown->unresolved.empty());
    pickGap({});
}

void MapPanel::switchSublevels()
{
    QStringList off;
    for (int row = 0; row < m_sublevels->count(); ++row) {
        if (m_sublevels->item(row)->checkState() == Qt::Unchecked)
            off.push_back(m_sublevels->item(row)->data(Qt::UserRole).toString());
    }
    m_preview.level().document().edit(tr("Switch a sublevel"), [&](EditState &state) {
        state.project.update<LevelAsset>(m_shown->id,
                                         [&](LevelAsset &level) { level.sublevelsOff = off.join(", ").toStdString(); });
    });
}

void MapPanel::moveToStart(int index)
{
    const PlayerStart start = m_shown->playerStarts().at(std::size_t(index));
    m_starts->setCurrentIndex(-1);
    m_preview.level().document().edit(tr("Put at a player start"), [&](EditState &state) {
        const AssetId id = state.project.find(m_preview.subject())
            ? m_preview.subject()
            : createAsset(state.project, m_preview.subjectKind());
        const Scene scene{state.project, m_shown};
        state.project.updateAsset(id, [&](Asset &asset) { placeAtStart(scene, asset, start); });
        state.selection = Selection::of(id);
    });
    m_preview.finish();
    emit m_preview.framingWanted(m_preview.bounds());
}

void MapPanel::pickGap(std::optional<std::size_t> row)
{
    m_picked = row;
    m_standIn->setEnabled(row && m_gaps[*row].kind == Gap::Kind::Unread);
    Bounds bounds;
    for (const UnresolvedPart *part : row ? m_gaps[*row].parts : std::vector<const UnresolvedPart *>())
        bounds.add(boundsOf(*part));
    if (!bounds.isEmpty())
        emit m_preview.framingWanted(Bounds::around(bounds.centre(), bounds.size() / 2 + Vector::Constant(200)));
    if (row)
        showHint(this, m_gaps[*row].reason);
}

void MapPanel::askForStandIn()
{
    const std::string source = m_gaps.at(*m_picked).source;
    const QString chosen =
        QFileDialog::getOpenFileName(window(), tr("Choose a mesh for %1").arg(toQString(assetNameOf(source))), {},
                                     fileFilter(tr("Meshes"), {FileKind::Mesh}));
    if (chosen.isEmpty())
        return;
    LevelMesh mesh;
    mesh.name = assetNameOf(source);
    mesh.file = QDir::cleanPath(chosen).toStdString();
    mesh.standsInFor = source;
    LevelSession &level = m_preview.level();
    if (const Result<> read = level.reread(*fileOf(mesh)); !read)
        return showError(window(), tr("The map is unchanged"), read.error());
    // An OBJ states no units, and those that Unreal exports are in centimetres.
    if (!level.files().meshes.at(mesh.file)->statesUnits)
        mesh.units = LevelUnits::Centimetres;
    level.document().edit(tr("Give it a mesh"),
                          [&](EditState &state) { state.selection = Selection::of(state.project.add(mesh)); });
}

} // namespace dryfire
