#include "widgets/spray/WallNotes.h"

#include "core/analysis/spray/FigureHits.h"
#include "core/files/Text.h"
#include "core/model/GameRows.h"
#include "core/model/UnknownNumbers.h"
#include "widgets/common/LabelText.h"
#include "widgets/common/Theme.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/WallGuides.h"

#include <QPainter>

#include <limits>

namespace dryfire {

namespace {

constexpr double gapBetweenNotes = 2;

QString describeSpread(const Spray &spray, const Weapon &weapon)
{
    const auto [least, most] = std::ranges::minmax(spray.shots, {}, &Shot::spread);
    const QString angles = least.spread == most.spread
        ? formatNumber(most.spread, 2)
        : QObject::tr("%1 to %2").arg(formatNumber(least.spread, 2), formatNumber(most.spread, 2));
    return weapon.spread.pellets > 1
        ? QObject::tr("Spread: %1° across, %2 pellets").arg(angles).arg(weapon.spread.pellets)
        : QObject::tr("Spread: %1° across").arg(angles);
}

QString listStandIns(const Weapon &weapon, const Spray &spray)
{
    QStringList assumed;
    if (isUnknown(weapon, "fire_rate"))
        assumed.push_back(QObject::tr("%1 rpm").arg(formatNumber(weapon.fireRate, 1)));
    if (isUnknown(weapon, "magazine"))
        assumed.push_back(QObject::tr("%1 shots").arg(weapon.magazine));
    if (isUnknown(weapon, readingKey))
        assumed.push_back(QObject::tr("how the curve is read"));
    if (!mayBeRow(weapon) && weapon.recoil.resetTime == Weapon().recoil.resetTime
        && std::ranges::any_of(spray.shots, &Shot::restarts))
        assumed.push_back(QObject::tr("a reset after %1 s").arg(formatNumber(weapon.recoil.resetTime, 2)));
    return assumed.isEmpty() ? QString() : QObject::tr("Unknown, so assumed: %1").arg(assumed.join(", "));
}

} // namespace

WallNotes::WallNotes(const RecoilPreview &preview)
{
    const auto hitsOf = [&](const std::vector<Rotator> &holes, const Scatter &scatter) {
        const FigureHits hits = countHits(holes, scatter, preview.options().range);
        return QObject::tr("%1 head and %2 body, of %3 shots")
            .arg(formatNumber(hits.head, 1), formatNumber(hits.body, 1))
            .arg(holes.size());
    };
    const bool hasSpread = preview.weapon()->spread.model != SpreadModel::None;
    if (const QString muted = preview.describeMutedLayers(); !muted.isEmpty())
        m_notes.emplace_back(muted, theme::warning);
    const Weapon &weapon = *preview.weapon();
    if (const QString standIns = listStandIns(weapon, preview.spray()); !standIns.isEmpty())
        m_notes.emplace_back(standIns, theme::warning);
    if (weapon.asImported && weapon.model == RecoilModelId::None)
        m_notes.emplace_back(hasSpread ? QObject::tr("No recoil found in the game")
                                       : QObject::tr("No recoil or spread found in the game"),
                             theme::dimText);
    m_notes.emplace_back((hasSpread ? QObject::tr("Hits without spread: %1") : QObject::tr("Hits: %1"))
                             .arg(hitsOf(preview.spray().holes(), preview.scatter())),
                         theme::text);
    if (!preview.ghost().empty())
        m_notes.emplace_back(QObject::tr("Grey rings: as it is in the game"), theme::dimText);
    if (const auto &other = preview.comparison())
        m_notes.emplace_back(other->name + ": " + hitsOf(other->holes, other->scatter), comparedColour);
    if (hasSpread)
        m_notes.emplace_back(describeSpread(preview.spray(), *preview.weapon()), spreadColour);
    if (const ReferenceSpray *reference = referenceOf(preview))
        m_notes.emplace_back(QObject::tr("Reference: %1").arg(toQString(reference->name)), referenceColour);
    if (!preview.scatter().shots.empty())
        m_notes.emplace_back(QObject::tr("Random: solid rings hold 50% of a shot, dotted ones 95%"), theme::dimText);
    if (!preview.scriptProblem().isEmpty())
        m_notes.emplace_back(preview.scriptProblem(), theme::warning);
    if (const SolveReport *solved = preview.solveReport()) {
        if (!solved->advice.empty())
            m_notes.emplace_back(QObject::tr("Misses by up to %1°. %2")
                                     .arg(formatNumber(solved->worstMiss(), 2), toQString(solved->advice)),
                                 theme::warning);
        for (const std::string &note : solved->notes)
            m_notes.emplace_back(toQString(note), theme::dimText);
    }
}

QSizeF WallNotes::sizeAt(const QPainter &painter, double width) const
{
    QSizeF size(0, 0);
    for (const auto &[text, colour] : m_notes) {
        const QSizeF note = wrappedTextSize(painter, width, text);
        size = {std::max(size.width(), note.width()), size.height() + note.height() + gapBetweenNotes};
    }
    return size;
}

WallNotes::Layout WallNotes::layOut(const QPainter &painter, const QRectF &area, std::span<const QPointF> holes) const
{
    constexpr double clearance = 7;
    constexpr double legendHeight = 22;
    const QRectF inner = area.adjusted(6, 4, -6, -legendHeight);
    Layout best;
    std::ptrdiff_t fewest = std::numeric_limits<std::ptrdiff_t>::max();
    // A spray climbs from the bottom centre, so there is usually room above it or in a narrow column beside it.
    for (const double share : {1.0, 0.45, 0.3}) {
        const double width = share * inner.width();
        const QSizeF size = sizeAt(painter, width);
        for (const double top : {inner.top(), std::max(inner.top(), inner.bottom() - size.height())}) {
            for (const double left : {inner.left(), inner.right() - size.width()}) {
                const QRectF covered =
                    QRectF(QPointF(left, top), size).adjusted(-clearance, -clearance, clearance, clearance);
                const auto count = std::ranges::count_if(holes, [&](QPointF hole) { return covered.contains(hole); });
                if (count < fewest) {
                    fewest = count;
                    best = {QRectF(QPointF(left, top), size), width};
                }
                if (fewest == 0)
                    return best;
            }
        }
    }
    return best;
}

QRectF WallNotes::paint(QPainter &painter, const QRectF &area, std::span<const QPointF> holes) const
{
    const Layout layout = layOut(painter, area, holes);
    QRectF room(layout.covered.topLeft(), QSizeF(layout.wrapWidth, layout.covered.height()));
    for (const auto &[text, colour] : m_notes) {
        painter.setPen(colour);
        room.setTop(drawWrappedText(painter, room, text, theme::faded(theme::canvas, 0.75)).bottom() + gapBetweenNotes);
    }
    return layout.covered;
}

} // namespace dryfire
