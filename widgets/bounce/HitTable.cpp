#include "core/analysis/bounce/FlightWording.h"
#include "core/files/Text.h"
#include "widgets/bounce/BouncePanels.h"
#include "widgets/bounce/BouncePreview.h"
#include "widgets/common/ResultTable.h"

namespace dryfire {

namespace {

QStringList hitRow(const Scene &scene, const Flight &flight, std::size_t index)
{
    if (index == flight.hits.size())
        return {BouncePreview::tr("End"),
                QString::number(flight.last.age, 'f', 3),
                {},
                QString::number(flight.last.velocity.norm(), 'f', 0),
                {},
                {},
                toQString(describeEnd(scene, flight))};
    const ProjectileHit &hit = flight.hits[index];
    return {QString::number(index + 1),
            QString::number(hit.time, 'f', 3),
            QString::number(hit.angle, 'f', 1),
            QString::number(hit.velocityBefore.norm(), 'f', 0),
            QString::number(hit.velocityAfter.norm(), 'f', 0),
            toQString(scene.nameOf(hit.contact.object)),
            toQString(describeHit(flight, index))};
}

} // namespace

QWidget *makeHitTable(BouncePreview &preview)
{
    const QStringList headings{BouncePreview::tr("Hit"),          BouncePreview::tr("Time (s)"),
                               BouncePreview::tr("Angle (°)"),    BouncePreview::tr("Before (cm/s)"),
                               BouncePreview::tr("After (cm/s)"), BouncePreview::tr("Object"),
                               BouncePreview::tr("What happens")};
    auto *table = new ResultTable(headings, [&preview](int row, int column) {
        const BounceReview *review = preview.review();
        return review && row <= std::ssize(review->flight.hits)
            ? hitRow(preview.shownScene(), review->flight, std::size_t(row))[column]
            : QString();
    });
    table->setObjectName("hits");
    table->setColumnWidth(0, 50);
    table->setColumnWidth(5, 140);
    QObject::connect(&preview, &BouncePreview::resultChanged, table, [table, &preview] {
        table->setRowCount(preview.review() ? int(preview.review()->flight.hits.size()) + 1 : 0);
    });
    QObject::connect(table, &ResultTable::rowsPicked, &preview, [&preview](const std::vector<std::size_t> &rows) {
        preview.selectHit(rows.empty() ? std::nullopt : std::optional(rows.back()));
    });
    return table;
}

} // namespace dryfire
