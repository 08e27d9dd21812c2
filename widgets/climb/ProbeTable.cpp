#include "core/analysis/climb/ClimbWording.h"
#include "core/analysis/drawing/ClimbDrawing.h"
#include "core/files/Text.h"
#include "widgets/climb/ClimbPanels.h"
#include "widgets/climb/ClimbPreview.h"
#include "widgets/common/ResultTable.h"

namespace dryfire {

namespace {

QStringList probeRow(const ClimbPreview &preview, const NamedProbe &named)
{
    const SectionPlane &plane = preview.outcome()->plane;
    const auto &[start, end, hit] = named.probe;
    const std::array roles{ClimbPreview::tr("a hit"), ClimbPreview::tr("no hit"), QString()};
    const QString found = hit ? ClimbPreview::tr("%1, at height %2 cm")
                                    .arg(toQString(preview.shownScene().nameOf(hit->object)),
                                         formatNumber(plane.flatten(hit->location).y(), 1))
                              : ClimbPreview::tr("Nothing");
    return {toQString(labelOf(named.check)),
            toQString(named.name),
            formatNumber(plane.flatten(end).x(), 1),
            formatNumber(plane.flatten(start).y(), 1),
            formatNumber(plane.flatten(end).y(), 1),
            roles[std::size_t(named.role)],
            found};
}

} // namespace

QWidget *makeProbeTable(ClimbPreview &preview)
{
    const auto probes = [&preview] {
        return preview.outcome() ? listProbes(preview.outcome()->review) : std::vector<NamedProbe>();
    };
    const QStringList headings{ClimbPreview::tr("Check"),      ClimbPreview::tr("Probe"),
                               ClimbPreview::tr("Ahead (cm)"), ClimbPreview::tr("From (cm)"),
                               ClimbPreview::tr("To (cm)"),    ClimbPreview::tr("Needs"),
                               ClimbPreview::tr("Hits")};
    auto *table = new ResultTable(headings, [=, &preview](int row, int column) {
        const std::vector<NamedProbe> all = probes();
        return row < std::ssize(all) ? probeRow(preview, all[std::size_t(row)])[column] : QString();
    });
    table->setColumnWidth(0, 110);
    table->setColumnWidth(1, 130);
    QObject::connect(&preview, &ClimbPreview::resultChanged, table, [=] { table->setRowCount(int(probes().size())); });
    return table;
}

} // namespace dryfire
