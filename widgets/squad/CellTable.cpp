#include "core/analysis/squad/SquadWording.h"
#include "core/files/Text.h"
#include "widgets/common/ResultTable.h"
#include "widgets/squad/SquadPanels.h"
#include "widgets/squad/SquadPreview.h"

namespace dryfire {

namespace {

QStringList cellRow(const SquadPreview &preview, std::size_t index)
{
    const Scene &scene = preview.shownScene();
    const SquadRun &run = preview.review()->run();
    const SquadCell &cell = preview.cells()[index];
    const Asset *unit = scene.project.find(scene.project.find<Spawner>(run.spawner)->groups[cell.group].unit);
    return {QString::number(index + 1),
            QString::number(cell.group + 1),
            unit ? toQString(unit->name) : QString(),
            formatNumber(cell.ground.start.x(), 1),
            formatNumber(cell.ground.start.y(), 1),
            cell.ground.hit ? formatNumber(cell.ground.hit->location.z(), 1) : QString(),
            toQString(describeCell(scene, *preview.review(), run, cell))};
}

} // namespace

QWidget *makeCellTable(SquadPreview &preview)
{
    const QStringList headings{SquadPreview::tr("Cell"),   SquadPreview::tr("Group"),  SquadPreview::tr("Unit"),
                               SquadPreview::tr("X (cm)"), SquadPreview::tr("Y (cm)"), SquadPreview::tr("Ground (cm)"),
                               SquadPreview::tr("Verdict")};
    auto *table = new ResultTable(headings, [&preview](int row, int column) {
        return row < std::ssize(preview.cells()) ? cellRow(preview, std::size_t(row))[column] : QString();
    });
    table->setObjectName("cells");
    QObject::connect(&preview, &SquadPreview::resultChanged, table,
                     [table, &preview] { table->setRowCount(int(preview.cells().size())); });
    QObject::connect(table, &ResultTable::rowsPicked, &preview, [&preview](const std::vector<std::size_t> &rows) {
        preview.goToCell(rows.empty() ? std::ssize(preview.cells()) : std::ptrdiff_t(rows.back()));
    });
    return table;
}

} // namespace dryfire
