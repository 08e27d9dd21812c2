#include "widgets/spray/WallGuides.h"

#include "core/files/Text.h"
#include "core/mechanics/Angles.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/WallPainting.h"

#include <QPainter>

#include <iterator>

namespace dryfire {

namespace {

/// The half axes of a shot's spread, in degrees.
Rotator reachOfSpread(const Spray &spray, const Shot &shot)
{
    const auto *weapon = spray.project.find<Weapon>(shot.weapon);
    return weapon ? Rotator{1, weapon->spread.aspect} * (shot.spread / 2) : Rotator();
}

/// The latest shot or the selected ones get an outline and their pellets. The first gets a faint outline, which shows
/// how much the spread has grown.
void paintSpread(QPainter &painter, const RecoilPreview &preview, const PlotView &view)
{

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
        if (shot.spread <= 0 || (!isBright && index != 0))
            continue;
        const Rotator reach = reachOfSpread(spray, shot);
        const QRectF outline =
            QRectF(view.toPixels(wallData(shot.aim - reach)), view.toPixels(wallData(shot.aim + reach))).normalized();
        painter.setPen(theme::faded(spreadColour, isBright ? 0.8 : 0.3));
        if (spray.project.find<Weapon>(shot.weapon)->spread.shape == SpreadShape::Box)
            painter.drawRect(outline);
        else
            painter.drawEllipse(outline);
        for (const Rotator &pellet : isBright ? spray.pelletsOf(index) : std::vector<Rotator>())
            painter.fillRect(QRectF(view.toPixels(wallData(pellet)) - QPointF(1.5, 1.5), QSizeF(3, 3)), spreadColour);
    }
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

const ReferenceSpray *referenceOf(const RecoilPreview &preview)
{
    return preview.weapon() ? preview.spray().project.find<ReferenceSpray>(preview.weapon()->reference) : nullptr;
}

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

void WallGuides::paintScreenshot(QPainter &painter, const RecoilPreview &preview, const PlotView &view)
{
    const Screenshot *screenshot =
        preview.weapon() ? preview.spray().project.find<Screenshot>(preview.weapon()->screenshot) : nullptr;
    if (!screenshot)
        return;
    if (std::exchange(m_path, screenshot->file) != screenshot->file)
        m_picture = QImage(toQString(m_path));
    if (m_picture.isNull()) {
        drawAdvice(painter, view.area, QObject::tr("The screenshot cannot be read. Drop it here again."));
        return;
    }
    const double width = 2 * std::tan(radians(screenshot->fieldOfView) / 2) * view.scale().x();
    const QSizeF size(width, width * m_picture.height() / m_picture.width());
    painter.save();
    painter.setClipRect(view.area.toRect());
    painter.setOpacity(screenshot->opacity / 100);
    painter.drawImage(
        QRectF(view.toPixels({0, 0})
                   - QPointF(size.width() * screenshot->aimAcross, size.height() * screenshot->aimDown) / 100,
               size),
        m_picture);
    painter.restore();
}

void WallGuides::paintSprays(QPainter &painter, const RecoilPreview &preview, const PlotView &view)
{
    paintSpread(painter, preview, view);
    paintCloud(painter, preview, view);
    if (!preview.ghost().empty())
        paintGhost(painter, view, preview.ghost(), theme::dimText);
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

std::vector<QPointF> WallGuides::extent(const RecoilPreview &preview)
{
    std::vector<QPointF> points;
    const auto add = [&](const std::vector<Rotator> &holes) {
        std::ranges::transform(holes, std::back_inserter(points), wallData);
    };
    if (const ReferenceSpray *reference = referenceOf(preview))
        add(reference->holes());
    add(preview.ghost());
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
