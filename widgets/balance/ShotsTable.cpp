#include "widgets/balance/ShotsTable.h"

#include "core/files/Text.h"
#include "core/model/UnknownNumbers.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/BalanceSession.h"

namespace dryfire {

namespace {

constexpr std::array tableMetres{0, 10, 20, 25, 30, 40, 50, 75};

QString shotsCell(const Project &project, const Weapon &weapon, std::size_t column)
{
    const Vitals &vitals = settingsOf(project).vitals;
    if (column == 0)
        return toQString(weapon.name);
    if (isUnknown(weapon, "damage"))
        return column > tableMetres.size() ? QObject::tr("Its damage is unknown.") : QString();
    const bool knowsHead = !isUnknown(weapon, "head_multiplier");
    if (column > tableMetres.size()) {
        const auto words = [&](HitZone zone) {
            return toQString(describeBreakpoints(breakpointsOf(project, weapon, vitals, zone)));
        };
        return QObject::tr("Body: %1. Head: %2.")
            .arg(words(HitZone::Body), knowsHead ? words(HitZone::Head) : QObject::tr("unknown"));
    }
    const auto count = [](const std::optional<int> &shots) { return shots ? QString::number(*shots) : QString("–"); };
    const ShotsToKill shots = shotsToKill(project, weapon, vitals, 100.0 * tableMetres.at(column - 1));
    return count(shots.body) + " / " + (knowsHead ? count(shots.head) : "?");
}

} // namespace

QWidget *makeShotsToKillTable(BalanceSession &session)
{
    Document &document = session.document();
    QStringList headings{QObject::tr("Body / head")};
    for (const int metres : tableMetres)
        headings.push_back(QObject::tr("%1 m").arg(metres));
    headings.push_back(QObject::tr("Where it changes"));
    auto *table = new ResultTable(headings, [&document](int row, int column) {
        const std::vector<const Weapon *> weapons = document.project().all<Weapon>();
        return row < std::ssize(weapons)
            ? shotsCell(document.project(), *weapons[std::size_t(row)], std::size_t(column))
            : QString();
    });
    table->setObjectName("shotsToKill");
    for (int column = 0; column <= std::ssize(tableMetres); ++column)
        table->setColumnWidth(column, column == 0 ? 180 : 50);
    QObject::connect(&session, &BalanceSession::changed, table, [=, &document] {
        const std::vector<const Weapon *> weapons = document.project().all<Weapon>();
        const auto selected = std::ranges::find(weapons, document.selection().current(), &Asset::id);
        table->setRowCount(int(weapons.size()));
        table->showSelected(selected == weapons.end() ? std::vector<std::size_t>()
                                                      : std::vector{std::size_t(selected - weapons.begin())});
    });
    QObject::connect(table, &ResultTable::rowsPicked, table, [&document](const std::vector<std::size_t> &rows) {
        if (!rows.empty())
            document.select(Selection::of(document.project().all<Weapon>().at(rows.front())->id));
    });
    return table;
}

} // namespace dryfire
