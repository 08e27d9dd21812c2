#include "widgets/balance/BalanceChart.h"

#include "core/analysis/balance/BalanceVerdicts.h"
#include "core/files/Text.h"
#include "widgets/balance/LineStyles.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"

#include <QPainter>
#include <QRegularExpression>

namespace dryfire {

namespace {

constexpr double winnerBandHeight = 20;

/// Leaves out the leading parts that all of the names share, such as "Weapon." or "B_WeaponInstance_".
QString withoutCommonStart(const std::vector<WeaponBalance> &results, const std::string &name)
{
    const auto isCommon = [&](std::size_t dot) {
        return std::ranges::all_of(
            results, [&](const WeaponBalance &other) { return other.name.starts_with(name.substr(0, dot + 1)); });
    };
    std::size_t start = 0;
    for (std::size_t dot = name.find_first_of("._"); dot < name.size() - 1 && isCommon(dot);
         dot = name.find_first_of("._", dot + 1))
        start = dot + 1;
    return toQString(name.substr(start));
}

/// Names differ at their ends, so leading parts go first, and then all but the first letters of the last.
QString fitted(QStringList names, const QFontMetrics &metrics, int width)
{
    static const QRegularExpression firstPart("^[^._]*[._](?=.)");
    for (QStringList longer; names != longer && metrics.horizontalAdvance(names.join(" = ")) > width;
         names.replaceInStrings(firstPart, {}))
        longer = names;
    QString text = names.join(" = ");
    while (!text.isEmpty() && metrics.horizontalAdvance(text) > width)
        text.chop(1);
    return text;
}

} // namespace

BalanceChart::BalanceChart(BalanceSession &session, Measure measure, QWidget *parent)
    : PlotWidget({42, measure == Measure::TimeToKill ? winnerBandHeight + 4 : 8, 8, 18}, Zoom::EachAxis, parent)
    , m_session(session)
    , m_measure(measure)
{
    setObjectName(measure == Measure::TimeToKill ? "timeChart" : "hitChart");
    connect(&session, &BalanceSession::changed, this, [this, farthest = 0.0]() mutable {
        if (std::exchange(farthest, m_session.choices().farthest) != m_session.choices().farthest)
            frameAll();
        else if (!m_session.document().isDragging())
            keepInView();
        update();
    });
}

void BalanceChart::showEvent(QShowEvent *event)
{
    PlotWidget::showEvent(event);
    m_session.setWatching(this, true);
}

void BalanceChart::hideEvent(QHideEvent *event)
{
    PlotWidget::hideEvent(event);
    m_session.setWatching(this, false);
}

std::optional<double> BalanceChart::valueOf(const RangeResult &range) const
{
    return m_measure == Measure::TimeToKill ? range.medianTime : 100 * range.hitRate;
}

QPointF BalanceChart::pixelOf(const RangeResult &range, double value) const
{
    return view().toPixels({range.distance / 100, value});
}

bool BalanceChart::isSelected(const WeaponBalance &result) const
{
    return std::ranges::count(m_session.document().selection().assets, result.contender.weapon) > 0;
}

void BalanceChart::fit(PlotView &view) const
{
    std::vector<double> values{0.5};
    for (const WeaponBalance &result : m_session.results()) {
        for (const RangeResult &range : result.ranges) {
            if (const std::optional<double> value = valueOf(range))
                values.push_back(*value);
        }
    }
    // The winners are always in view. A weapon that is far slower than the rest runs off the top.
    std::ranges::sort(values);
    double top = std::max(0.5, std::min(values.back(), 3 * values[values.size() / 2]));
    for (const WinningStretch &stretch : winningStretches(m_session.results())) {
        for (std::size_t range = stretch.first; !stretch.winners.empty() && range <= stretch.last; ++range)
            top = std::max(top, m_session.results()[stretch.winners.front()].ranges[range].medianTime.value_or(0));
    }
    top = m_measure == Measure::HitRate ? 100 : 1.1 * top;
    view.frame({0, 0, m_session.choices().farthest / 100, top}, {4, 4}, {1, 1});
}

void BalanceChart::paintOutcomes(QPainter &painter, const WeaponBalance &result) const
{
    // Where more than a tenth of the fights fail, the band is open at the top.
    QPolygonF band;
    for (const RangeResult &range : result.ranges) {
        if (!range.fastTime)
            break;
        band.push_back(pixelOf(range, *range.fastTime));
        band.push_front(pixelOf(range, range.slowTime.value_or(view().topRight.y())));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(penOf(m_session.document().project(), result.contender).color(), 0.13));
    painter.drawPolygon(band);
}

void BalanceChart::paintLines(QPainter &painter) const
{
    const std::vector<WeaponBalance> &results = m_session.results();
    for (const WeaponBalance &ghost : m_session.ghosts()) {
        painter.setPen(QPen(theme::faded(penOf(m_session.document().project(), ghost.contender).color(), 0.35), 4));
        QPolygonF line;
        for (const RangeResult &range : ghost.ranges) {
            if (const std::optional<double> value = valueOf(range))
                line.push_back(pixelOf(range, *value));
            else
                painter.drawPolyline(std::exchange(line, {}));
        }
        painter.drawPolyline(line);
    }
    std::vector<QPolygonF> lines;
    for (const WeaponBalance &result : results) {
        QPen pen = penOf(m_session.document().project(), result.contender);
        pen.setWidthF(isSelected(result) ? 2.6 : pen.widthF());
        painter.setPen(pen);
        QPolygonF &line = lines.emplace_back();
        qsizetype start = 0;
        const auto drawStretch = [&] { painter.drawPolyline(line.mid(std::exchange(start, line.size()))); };
        for (const RangeResult &range : result.ranges) {
            if (const std::optional<double> value = valueOf(range))
                line.push_back(pixelOf(range, *value));
            else
                drawStretch();
        }
        drawStretch();
        // A cross ends the line of a weapon that no longer kills in half of its fights.
        if (!line.isEmpty() && !valueOf(result.ranges.back())) {
            const QPointF end = line.back();
            painter.setPen(QPen(pen.color(), 1.6));
            painter.drawLines(
                {QLineF(end - QPointF(3, 3), end + QPointF(3, 3)), QLineF(end - QPointF(3, -3), end + QPointF(3, -3))});
        }
    }
    if (m_measure == Measure::TimeToKill)
        paintNames(painter, lines);
}

void BalanceChart::paintNames(QPainter &painter, const std::vector<QPolygonF> &lines) const
{
    const std::vector<WeaponBalance> &results = m_session.results();
    // The title has the top line to itself.
    const double top = view().area.top() + painter.fontMetrics().height() + 2;
    LabelSpace space(QRectF(QPointF(view().area.left(), top), view().area.bottomRight()));
    std::vector<std::size_t> unnamed;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        for (qsizetype point = 1; point < lines[index].size(); ++point)
            space.reserve(QLineF(lines[index][point - 1], lines[index][point]));
        if (!lines[index].isEmpty())
            unnamed.push_back(index);
    }
    const auto drawName = [&](std::size_t index) {
        painter.setPen(penOf(m_session.document().project(), results[index].contender).color());
        // A line that runs off the top is named where it leaves.
        const auto last =
            std::find_if(lines[index].rbegin(), lines[index].rend(), [&](QPointF point) { return point.y() >= top; });
        const QPointF end = last == lines[index].rend() ? lines[index].front() : *last;
        const QString name = withoutCommonStart(results, results[index].name);
        // Where its end is crowded, any other point of the line will do.
        return space.drawBeside(painter, {end.x(), std::max(end.y(), top + 8)}, 6, name)
            || std::any_of(last, lines[index].rend(),
                           [&](QPointF point) { return space.drawBeside(painter, point, 6, name); });
    };
    std::erase_if(unnamed, drawName);
    // A name that crosses a line is better than none.
    space.releaseLines();
    std::ranges::for_each(unnamed, drawName);
}

void BalanceChart::paintWinners(QPainter &painter) const
{
    const std::vector<WeaponBalance> &results = m_session.results();
    const std::vector<RangeResult> &ranges = results.front().ranges;
    const double halfStep = ranges.front().distance / 200 * view().scale().x();
    const QRectF strip(view().area.left(), 2, view().area.width(), winnerBandHeight);
    painter.setPen(theme::dimText);
    painter.drawText(QRectF(0, strip.top(), strip.left() - 4, strip.height()), Qt::AlignRight | Qt::AlignVCenter,
                     tr("wins"));
    for (const WinningStretch &stretch : winningStretches(results)) {
        QRectF cell = strip;
        cell.setLeft(
            std::max(strip.left(), pixelOf(ranges[stretch.first], 0).x() - halfStep * (stretch.first == 0 ? 2 : 1)));
        cell.setRight(std::min(strip.right(), pixelOf(ranges[stretch.last], 0).x() + halfStep - 1));
        if (cell.width() <= 0)
            continue;
        QStringList names;
        QRectF layer(cell.topLeft(),
                     QSizeF(cell.width(), cell.height() / double(std::max<std::size_t>(stretch.winners.size(), 1))));
        for (const std::size_t winner : stretch.winners) {
            painter.fillRect(
                layer, theme::faded(penOf(m_session.document().project(), results[winner].contender).color(), 0.4));
            layer.translate(0, layer.height());
            names.push_back(withoutCommonStart(results, results[winner].name));
        }
        painter.setPen(names.isEmpty() ? theme::dimText : theme::text);
        painter.drawText(cell, Qt::AlignCenter,
                         fitted(names.isEmpty() ? QStringList{tr("nothing kills")} : names, painter.fontMetrics(),
                                int(cell.width()) - 2));
    }
}

void BalanceChart::paintMapRanges(QPainter &painter) const
{
    constexpr double tallest = 44;
    const MapRanges &ranges = m_session.mapRanges();
    if (ranges.shares.empty())
        return;
    const double most = std::ranges::max(ranges.shares, {}, &RangeShare::share).share;
    for (const auto &[distance, share] : ranges.shares) {
        const double left = view().toPixels({(distance - RangeShare::width / 2) / 100, 0}).x();
        const double height = tallest * share / most;
        painter.fillRect(
            QRectF(left, view().area.bottom() - height, view().scale().x() * RangeShare::width / 100 - 1, height),
            theme::faded(theme::text, 0.16));
    }
    painter.setPen(theme::dimText);
    painter.drawText(view().area.adjusted(0, 0, -6, -4), Qt::AlignRight | Qt::AlignBottom,
                     tr("Bars: the ranges on %1").arg(toQString(ranges.map)));
}

void BalanceChart::paint(QPainter &painter)
{
    const std::vector<WeaponBalance> &results = m_session.results();
    if (results.empty()) {
        drawAdvice(painter, rect(),
                   !m_session.problem().isEmpty() ? m_session.problem()
                       : !m_session.needs().isEmpty()
                       ? tr("Link or type a weapon's fire rate and damage to compare it.")
                       : m_session.isRefined() ? tr("Tick or add a weapon to compare it.")
                                               : QString());
        return;
    }
    const bool isTime = m_measure == Measure::TimeToKill;
    drawGrid(painter, view(), {.suffix = " m"}, {.suffix = isTime ? " s" : "%"});
    if (isTime)
        paintWinners(painter);
    painter.setClipRect(view().area.toRect());
    if (isTime)
        paintMapRanges(painter);
    for (const WeaponBalance &result : results) {
        if (isTime && (isSelected(result) || results.size() <= 2))
            paintOutcomes(painter, result);
    }
    paintLines(painter);
    painter.setPen(theme::dimText);
    const QString title = isTime ? tr("Median time to kill. Shaded: 8 in 10 fights.")
            + (m_session.ghosts().empty() ? QString() : tr(" Wide and faint: as in the game."))
                                 : tr("Hit rate");
    painter.drawText(view().area.adjusted(6, 2, -6, 0), isTime ? Qt::AlignLeft : Qt::AlignRight,
                     m_session.isRefined() ? title : tr("%1 (refining…)").arg(title));
}

std::optional<BalanceChart::Spot> BalanceChart::spotAt(QPointF position) const
{
    std::optional<Spot> nearest;
    double reach = 24;
    for (const WeaponBalance &result : m_session.results()) {
        for (const RangeResult &range : result.ranges) {
            const std::optional<double> value = valueOf(range);
            if (const double distance = value ? QLineF(pixelOf(range, *value), position).length() : reach;
                distance < reach) {
                reach = distance;
                nearest = Spot{&result, &range};
            }
        }
    }
    return nearest;
}

Gesture BalanceChart::leftPress(const Pointer &pointer)
{
    const std::optional<Spot> spot = spotAt(pointer.position);
    return spot
        ? Gesture{.click = [this,
                            id = spot->result->contender.weapon] { m_session.document().select(Selection::of(id)); }}
        : Gesture();
}

QString BalanceChart::hover(const Pointer &pointer)
{
    const std::optional<Spot> spot = spotAt(pointer.position);
    if (!spot)
        return tr("Point at a line for its figures, and click it to select the weapon. A cross ends a line where half "
                  "of the fights end without a kill.");
    const RangeResult &range = *spot->range;
    const auto time = [](const std::optional<double> &seconds) {
        return seconds ? tr("%1 s").arg(formatNumber(*seconds, 2)) : tr("no kill");
    };
    return tr("%1 at %2 m, %8: median %3, 90th percentile %4, ideal %5. %6% of pellets hit, and %7% of fights are won.")
        .arg(toQString(spot->result->name), formatNumber(range.distance / 100, 1), time(range.medianTime),
             time(range.slowTime), time(range.idealTime), formatNumber(100 * range.hitRate, 0),
             formatNumber(100 * range.killed, 0), range.stance.isAiming ? tr("aimed") : tr("from the hip"));
}

} // namespace dryfire
