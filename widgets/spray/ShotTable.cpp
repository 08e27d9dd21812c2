#include "widgets/spray/ShotTable.h"

#include "core/io/text/Text.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/RecoilPreview.h"

namespace dryfire {

QWidget *makeShotTable(RecoilPreview &preview)
{
    const QStringList headings{QObject::tr("Shot"),
                               QObject::tr("Time (s)"),
                               QObject::tr("Pitch (°)"),
                               QObject::tr("Yaw (°)"),
                               QObject::tr("Weapon roll (°)"),
                               QObject::tr("Plays key"),
                               QObject::tr("Missed its target by (°)")};
    auto *table = new ResultTable(headings, [&preview](int row, int column) {
        const Shot &shot = preview.spray().shots[std::size_t(row)];
        const std::array numbers{double(row + 1), shot.time, shot.aim.pitch, shot.aim.yaw, shot.aim.roll};
        if (column < std::ssize(numbers))
            return formatNumber(numbers[std::size_t(column)], 4);
        if (column > std::ssize(numbers))
            return preview.solveReport() ? formatNumber(preview.solveReport()->misses[std::size_t(row)], 3) : QString();
        return (shot.kick.step.isLooped ? QObject::tr("%1, looped")
                    : shot.restarts     ? QObject::tr("%1, restarted")
                                        : "%1")
            .arg(shot.kick.step.time);
    });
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
