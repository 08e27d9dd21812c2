#include "widgets/spray/JudgingTables.h"

#include "core/analysis/spray/FigureHits.h"
#include "core/files/Text.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/RecoilPreview.h"

namespace dryfire {

namespace {

std::vector<Spray> fireAtFrameRates(const RecoilPreview &preview)
{
    std::vector<Spray> sprays{preview.spray()};
    FiringPlan plan = preview.plan();
    for (const double frameRate : {30, 60, 144}) {
        plan.frameRate = frameRate;
        sprays.push_back(fireWeapon(preview.spray().project, *preview.weapon(), plan));
    }
    plan.frameRate = 60;
    plan.hitch = {plan.dueTimes[plan.dueTimes.size() / 3], 0.6};
    sprays.push_back(fireWeapon(preview.spray().project, *preview.weapon(), plan));
    return sprays;
}

QString restartsCell(const Spray &spray)
{
    QStringList numbers;
    for (std::size_t shot = 0; shot < spray.shots.size(); ++shot) {
        if (spray.shots[shot].restarts)
            numbers.push_back(QString::number(shot + 1));
    }
    return numbers.isEmpty() ? QObject::tr("never") : QObject::tr("shot %1").arg(numbers.join(", "));
}

QString frameRateCell(const std::vector<Spray> &sprays, std::size_t row, std::size_t variant)
{
    const Shot &shot = sprays[variant].shots[row];
    const double angle = angleBetween(shot.aim, sprays.front().shots[row].aim);
    const QString place = variant == 0
        ? QString("%1°, %2°").arg(formatNumber(shot.aim.pitch, 2), formatNumber(shot.aim.yaw, 2))
        : angle < 0.005 ? QObject::tr("same")
                        : QObject::tr("%1° off").arg(formatNumber(angle, 2));
    return shot.restarts ? QObject::tr("%1, restarts").arg(place) : place;
}

} // namespace

QWidget *makeFrameRateTable(RecoilPreview &preview)
{
    // Worked out only once the table is looked at.
    const auto sprays = std::make_shared<std::vector<Spray>>();
    const QStringList headings{QObject::tr("Shot"),    QObject::tr("On the wall"),
                               QObject::tr("30 fps"),  QObject::tr("60 fps"),
                               QObject::tr("144 fps"), QObject::tr("60 fps with a 0.6 s hitch")};
    auto *table = new ResultTable(headings, [sprays, &preview](int row, int column) {
        if (column == 0 || !preview.weapon() || row > std::ssize(preview.spray().shots))
            return row == 0 ? QObject::tr("Restarts") : QString::number(row);
        if (sprays->empty())
            *sprays = fireAtFrameRates(preview);
        const auto variant = std::size_t(column) - 1;
        return row == 0 ? restartsCell((*sprays)[variant]) : frameRateCell(*sprays, std::size_t(row) - 1, variant);
    });
    table->setObjectName("frameRates");
    for (int column = 1; column < 5; ++column)
        table->setColumnWidth(column, column == 1 ? 160 : 125);
    QObject::connect(&preview, &RecoilPreview::changed, table, [=, &preview] {
        sprays->clear();
        table->setRowCount(preview.weapon() ? int(preview.spray().shots.size()) + 1 : 0);
    });
    return table;
}

QWidget *makeRangeTable(RecoilPreview &preview)
{
    static constexpr std::array metres{5, 10, 15, 20, 30, 40, 60, 100};
    const QStringList headings{QObject::tr("Range (m)"),    QObject::tr("Head"),         QObject::tr("Body"),
                               QObject::tr("Other's head"), QObject::tr("Other's body"), QObject::tr("More hits")};
    auto *table = new ResultTable(headings, [&preview](int row, int column) {
        const double range = 100 * metres[std::size_t(row)];
        const FigureHits own = countHits(preview.spray().holes(), preview.scatter(), range);
        QStringList cells{QString::number(range / 100),
                          formatNumber(own.head, 1),
                          formatNumber(own.body, 1),
                          {},
                          {},
                          row == 0 ? QObject::tr("Choose a weapon to compare with, over the wall") : QString()};
        if (const auto &compared = preview.comparison()) {
            const FigureHits other = countHits(compared->holes, compared->scatter, range);
            const double lead = own.head + own.body - other.head - other.body;
            cells = cells.first(3)
                + QStringList{formatNumber(other.head, 1), formatNumber(other.body, 1),
                              std::abs(lead) < 0.05 ? QObject::tr("Even")
                                  : lead > 0        ? toQString(preview.weapon()->name)
                                                    : compared->name};
        }
        return cells[column];
    });
    table->setObjectName("ranges");
    QObject::connect(&preview, &RecoilPreview::changed, table,
                     [=, &preview] { table->setRowCount(preview.weapon() ? int(metres.size()) : 0); });
    return table;
}

} // namespace dryfire
