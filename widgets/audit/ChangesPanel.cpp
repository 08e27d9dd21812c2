#include "widgets/audit/ChangesPanel.h"

#include "core/analysis/drawing/LayoutDrawing.h"
#include "core/files/Text.h"
#include "core/formats/FileKinds.h"
#include "core/formats/level/LevelReader.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/BackgroundTask.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QToolButton>

namespace dryfire {

ChangesPanel::ChangesPanel(AuditPreview &preview)
    : AuditTab(preview)
    , m_summary(makeElidedLabel(LabelStyle::Normal))
    , m_table(new ResultTable({tr("Change"), tr("What"), tr("How")}, [this](int row, int column) {
        const LevelChange &change = m_changes.at(std::size_t(row));
        return QStringList{toQString(labelOf(change.kind)), toQString(change.subject), toQString(change.detail)}.at(
            column);
    }))
{
    m_summary->setObjectName("changesSummary");
    m_table->setObjectName("levelChanges");
    m_table->setColumnWidth(1, 280);
    QHBoxLayout *bar = makeBar();
    bar->addWidget(m_summary, 1);
    bar->addWidget(makeButton(
        makeAction(this, {tr("Compare with another copy…"), {}, {}, "compareLevel"}, [this] { askForCopy(); })));
    stackVertically(this, bar, m_table);
    connect(&preview.level(), &LevelSession::earlierChanged, this, [this] {
        m_comparedAudit.reset();
        showChanges({});
        refresh();
    });
    connect(m_table, &ResultTable::rowsPicked, this, [this, &preview](const std::vector<std::size_t> &rows) {
        Bounds bounds;
        for (const std::size_t row : rows) {
            bounds.add(m_changes[row].before);
            bounds.add(m_changes[row].after);
        }
        if (!bounds.isEmpty())
            emit preview.framingWanted(Bounds::around(bounds.centre(), bounds.size() / 2 + Vector::Constant(300)));
    });
}

void ChangesPanel::askForCopy()
{
    const Scene scene = preview().level().scene();
    const QString path = QFileDialog::getOpenFileName(window(), tr("Compare with"), {},
                                                      scene.level->map ? tr("Maps (*.umap)")
                                                                       : fileFilter(tr("Meshes"), {FileKind::Mesh}));
    if (path.isEmpty())
        return;
    const Result<LevelFiles> files = waitFor<LevelFiles>(window(), tr("Reading files…"), [&](const Progress &progress) {
        return readOtherVersion(scene.project, scene.level->id, path.toStdString(), progress);
    });
    if (files)
        preview().level().setEarlierFiles(*files, tr("in %1").arg(QDir::toNativeSeparators(path)));
    else
        showError(window(), tr("Nothing was compared"), files.error());
}

LatestJob::Work ChangesPanel::makeWork(const Scene &scene, const std::shared_ptr<const Audit> &audit)
{
    const QString name = preview().level().earlierName();
    if (name.isEmpty())
        m_summary->setText(tr("When the map is saved again, what has changed is listed here."));
    // The audit on show is still that of the earlier version while the next one runs.
    if (name.isEmpty() || !preview().isCurrent()
        || (m_comparedAudit.lock() == audit && m_comparedProject == scene.project))
        return [this] { return [this] { showInView(drawChanges(m_changes)); }; };
    m_comparedAudit = audit;
    m_comparedProject = scene.project;
    m_summary->setText(tr("Comparing…"));
    return [=, this, before = *preview().level().earlierScene()]() -> LatestJob::Delivery {
        return [=, this, changes = changesOfLevel(before, scene, *audit).value()] {
            if (name != preview().level().earlierName())
                return;
            m_summary->setText(tr("%1 Compared with the version %2.").arg(toQString(summaryOf(changes)), name));
            showChanges(changes);
        };
    };
}

void ChangesPanel::showChanges(const std::vector<LevelChange> &changes)
{
    m_table->setRowCount(0);
    m_changes = changes;
    m_table->setRowCount(int(m_changes.size()));
    showInView(drawChanges(m_changes));
}

} // namespace dryfire
