#include "widgets/spray/WallGuides.h"

#include "core/analysis/spray/FigureHits.h"
#include "core/io/text/Text.h"
#include "core/mechanics/Angles.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/LabelText.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/WallPainting.h"

#include <QPainter>

namespace dryfire {

namespace {

constexpr QColor referenceColour{0x4f, 0xd6, 0xc4};
constexpr QColor comparedColour{0xf0, 0x8a, 0x5c};

constexpr QColor spreadColour{0xe8, 0xd2, 0x7a};

/// The half axes of a shot's spread, in degrees.
Rotator reachOfSpread(const Spray &spray, const Shot &shot)
{
    const auto *weapon = spray.project.find<Weapon>(shot.weapon);
    return weapon ? Rotator{1, weapon->spread.aspect} * (shot.spread / 2) : Rotator();
}

/// Every hole gets a faint outline. The latest shot and the selected ones get a bright one, with their pellets.
void paintSpread(QPainter &painter, const RecoilPreview &preview, const PlotView &view)
{
    constexpr std::size_t mostFaint = 60;
    constexpr std::size_t mostBright = 3;
    const Spray &spray = preview.spray();
    const std::vector<std::size_t> &selected = preview.selectedHoles();
    const auto fired = std::size_t(std::ranges::upper_bound(spray.shots, preview.playback().time(), {}, &Shot::time)
                                   - spray.shots.begin());
    painter.setBrush(Qt::NoBrush);
    for (std::size_t index = 0; index < fired; ++index) {
        const Shot &shot = spray.shots[index];
        const bool isBright = selected.empty()
            ? index + 1 == fired
            : selected.size() <= mostBright && std::ranges::binary_search(selected, index);
        if (shot.spread <= 0 || (!isBright && index % (spray.shots.size() / mostFaint + 1) != 0))
            continue;
        const Rotator reach = reachOfSpread(spray, shot);
        const QRectF outline =
            QRectF(view.toPixels(wallData(shot.aim - reach)), view.toPixels(wallData(shot.aim + reach))).normalized();
        painter.setPen(theme::faded(spreadColour, isBright ? 0.9 : 0.16));
        if (spray.project.find<Weapon>(shot.weapon)->spread.shape == SpreadShape::Box)
            painter.drawRect(outline);
        else
            painter.drawEllipse(outline);
        for (const Rotator &pellet : isBright ? spray.pelletsOf(index) : std::vector<Rotator>())
            painter.fillRect(QRectF(view.toPixels(wallData(pellet)) - QPointF(1.5, 1.5), QSizeF(3, 3)), spreadColour);
    }
}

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

const ReferenceSpray *referenceOf(const RecoilPreview &preview)
{
    return preview.weapon() ? preview.spray().project.find<ReferenceSpray>(preview.weapon()->reference) : nullptr;
}

void paintCloud(QPainter &painter, const RecoilPreview &preview, const PlotView &view)
{
    const std::vector<Scatter::OfShot> &shots = preview.scatter().shots;
    const std::vector<std::size_t> &selected = preview.selectedHoles();
    constexpr std::size_t mostSpecks = 3000;
    constexpr std::size_t mostOutlines = 12;
    const std::size_t seedsShown =
        std::min<std::size_t>(Scatter::seeds, mostSpecks / std::max<std::size_t>(shots.size(), 1));
    painter.setBrush(Qt::NoBrush);
    for (std::size_t shot = 1; shot < shots.size() && preview.spray().shots[shot].time <= preview.playback().time();
         ++shot) {
        const Rotator &hole = preview.spray().shots[shot].aim;
        const auto pixel = [&](const Rotator &offset) { return view.toPixels(wallData(hole + offset)); };
        for (std::size_t seed = 0; seed < seedsShown; ++seed)
            painter.fillRect(QRect(pixel(shots[shot].offsets[seed]).toPoint(), QSize(1, 1)), theme::dimText);
        const bool isSelected = selected.size() <= mostOutlines && std::ranges::binary_search(selected, shot);
        if (!isSelected && shot % (shots.size() / mostOutlines + 1) != 0)
            continue;
        const QColor colour = isSelected ? theme::selected : theme::faded(theme::accent, 0.6);
        for (const auto &[radii, style] :
             {std::pair(shots[shot].half, Qt::SolidLine), std::pair(shots[shot].most, Qt::DotLine)}) {
            painter.setPen(QPen(colour, 1, style));
            painter.drawEllipse(pixel({}), std::abs(pixel(radii).x() - pixel({}).x()),
                                std::abs(pixel(radii).y() - pixel({}).y()));
        }
    }
}

} // namespace

void paintGhost(QPainter &painter, const PlotView &view, const std::vector<Rotator> &holes, const QColor &colour)
{
    QPolygonF points;
    for (const Rotator &hole : holes)
        points.push_back(view.toPixels(wallData(hole)));
    drawTrace(painter, points, theme::faded(colour, 0.45), 1);
    painter.setPen(QPen(colour, 1));
    painter.setBrush(Qt::NoBrush);
    for (const QPointF &point : points)
        painter.drawEllipse(point, 5, 5);
}

void WallGuides::paintBackdrop(QPainter &painter, const RecoilPreview &preview, const PlotView &view)
{
    const Backdrop *backdrop =
        preview.weapon() ? preview.spray().project.find<Backdrop>(preview.weapon()->backdrop) : nullptr;
    if (!backdrop)
        return;
    if (std::exchange(m_path, backdrop->file) != backdrop->file)
        m_picture = QImage(toQString(m_path));
    if (m_picture.isNull()) {
        drawAdvice(painter, view.area, QObject::tr("The screenshot cannot be read. Drop it here again."));
        return;
    }
    const double width = 2 * std::tan(radians(backdrop->fieldOfView) / 2) * view.scale().x();
    const QSizeF size(width, width * m_picture.height() / m_picture.width());
    painter.save();
    painter.setClipRect(view.area.toRect());
    painter.setOpacity(backdrop->opacity / 100);
    painter.drawImage(QRectF(view.toPixels({0, 0})
                                 - QPointF(size.width() * backdrop->aimAcross, size.height() * backdrop->aimDown) / 100,
                             size),
                      m_picture);
    painter.restore();
}

void WallGuides::paintSprays(QPainter &painter, const RecoilPreview &preview, const PlotView &view)
{
    paintSpread(painter, preview, view);
    paintCloud(painter, preview, view);
    if (const ReferenceSpray *reference = referenceOf(preview))
        paintGhost(painter, view, reference->holes(), referenceColour);
    if (preview.comparison())
        paintGhost(painter, view, preview.comparison()->holes, comparedColour);
    const SolveReport *solved = preview.solveReport();
    for (std::size_t hole = 0; solved && hole < solved->misses.size(); ++hole) {
        if (solved->misses[hole] <= solveTolerance)
            continue;
        const QPointF target = view.toPixels(wallData(solved->targets[hole]));
        painter.setPen(theme::warning);
        painter.drawLine(target, view.toPixels(wallData(preview.spray().shots[hole].aim)));
        painter.drawLines({QLineF(target - QPointF(3, 3), target + QPointF(3, 3)),
                           QLineF(target - QPointF(3, -3), target + QPointF(3, -3))});
    }
}

void WallGuides::paintNotes(QPainter &painter, const RecoilPreview &preview, const PlotView &view)
{
    QRectF room = view.area.adjusted(6, 4, -6, 0);
    const auto write = [&](const QString &text, const QColor &colour) {
        painter.setPen(colour);
        room.setTop(drawWrappedText(painter, room, text, theme::faded(theme::canvas, 0.75)).bottom() + 2);
    };
    const auto hitsOf = [&](const std::vector<Rotator> &holes, const Scatter &scatter) {
        const FigureHits hits = countHits(holes, scatter, preview.options().range);
        return QObject::tr("%1 head and %2 body of %3")
            .arg(formatNumber(hits.head, 1), formatNumber(hits.body, 1))
            .arg(holes.size());
    };
    const bool hasSpread = preview.weapon()->spread.model != SpreadModel::None;
    if (const QString muted = preview.describeMutedLayers(); !muted.isEmpty())
        write(muted, theme::warning);
    write((hasSpread ? QObject::tr("Hits without spread: %1") : QObject::tr("Hits: %1"))
              .arg(hitsOf(preview.spray().holes(), preview.scatter())),
          theme::text);
    if (const auto &other = preview.comparison())
        write(other->name + ": " + hitsOf(other->holes, other->scatter), comparedColour);
    if (hasSpread)
        write(describeSpread(preview.spray(), *preview.weapon()), spreadColour);
    if (const ReferenceSpray *reference = referenceOf(preview))
        write(QObject::tr("Reference: %1").arg(toQString(reference->name)), referenceColour);
    if (!preview.scatter().shots.empty())
        write(QObject::tr("Random: solid rings hold 50% of a shot, dotted ones 95%"), theme::dimText);
    if (!preview.scriptProblem().isEmpty())
        write(preview.scriptProblem(), theme::warning);
    if (const SolveReport *solved = preview.solveReport()) {
        if (!solved->advice.empty())
            write(QObject::tr("Misses by up to %1°. %2")
                      .arg(formatNumber(solved->worstMiss(), 2), toQString(solved->advice)),
                  theme::warning);
        for (const std::string &note : solved->notes)
            write(toQString(note), theme::dimText);
    }
}

std::vector<QPointF> WallGuides::extent(const RecoilPreview &preview)
{
    std::vector<QPointF> points;
    const auto add = [&](const std::vector<Rotator> &holes) {
        std::ranges::transform(holes, std::back_inserter(points), wallData);
    };
    if (const ReferenceSpray *reference = referenceOf(preview))
        add(reference->holes());
    if (preview.comparison())
        add(preview.comparison()->holes);
    for (const Shot &shot : preview.spray().shots) {
        if (shot.spread > 0)
            add({shot.aim + reachOfSpread(preview.spray(), shot), shot.aim - reachOfSpread(preview.spray(), shot)});
    }
    for (std::size_t shot = 0; shot < preview.scatter().shots.size(); ++shot)
        add({preview.spray().shots[shot].aim + preview.scatter().shots[shot].most,
             preview.spray().shots[shot].aim - preview.scatter().shots[shot].most});
    return points;
}

} // namespace dryfire
