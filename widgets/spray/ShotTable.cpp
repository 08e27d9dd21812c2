#include "widgets/spray/ShotTable.h"

#include "core/analysis/spray/FigureHits.h"
#include "core/files/Text.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/RecoilPreview.h"

namespace dryfire {

namespace {

QStringList shotRow(const RecoilPreview &preview, std::size_t index)
{
    const Shot &shot = preview.spray().shots[index];
    const std::array parts{QObject::tr("Misses"), QObject::tr("Limb"), QObject::tr("Body"), QObject::tr("Head")};
    const QString key = shot.kick.step.isLooped ? QObject::tr("%1, looped")
        : shot.restarts                         ? QObject::tr("%1, restarted")
                                                : "%1";
    return {QString::number(index + 1),
            formatNumber(shot.time, 4),
            formatNumber(shot.aim.pitch, 4),
            formatNumber(shot.aim.yaw, 4),
            formatNumber(shot.aim.roll, 4),
            formatNumber(shot.spread, 4),
            parts[std::size_t(zoneAt(wallPoint(shot.aim, preview.options().range)))],
            key.arg(shot.kick.step.time),
            preview.solveReport() ? formatNumber(preview.solveReport()->misses[index], 3) : QString()};
}

} // namespace

QWidget *makeShotTable(RecoilPreview &preview)
{
    const QStringList headings{
        QObject::tr("Shot"),          QObject::tr("Time (s)"),        QObject::tr("Pitch (°)"),
        QObject::tr("Yaw (°)"),       QObject::tr("Weapon roll (°)"), QObject::tr("Spread (°)"),
        QObject::tr("On the figure"), QObject::tr("Plays key"),       QObject::tr("Missed its target by (°)")};
    auto *table = new ResultTable(
        headings, [&preview](int row, int column) { return shotRow(preview, std::size_t(row))[column]; });
    table->setColumnWidth(0, 50);
    table->setColumnWidth(4, 110);
    const auto refresh = [table, &preview] {
        table->setRowCount(preview.weapon() ? int(preview.spray().shots.size()) : 0);
        table->showSelected(preview.selectedHoles());
    };
    QObject::connect(&preview, &RecoilPreview::changed, table, refresh);
    QObject::connect(table, &ResultTable::rowsPicked, &preview, &RecoilPreview::selectHoles);
    refresh();
    return table;
}

} // namespace dryfire
