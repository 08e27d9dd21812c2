#include "widgets/game/SprayComparison.h"

#include "core/analysis/spray/Spray.h"
#include "core/files/Text.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/document/GameSession.h"

#include <QPainter>

namespace dryfire {
namespace {

std::vector<QPointF> holesOfWeapon(const Project &project, AssetId id)
{
    std::vector<QPointF> holes;
    if (const auto *weapon = project.find<Weapon>(id)) {
        for (const Rotator &aim : fireMagazine(project, *weapon).holes())
            holes.emplace_back(aim.yaw, aim.pitch);
    }
    return holes;
}

enum class SprayVersion { InGame, Here };

void drawComparedHole(QPainter &painter, QPointF at, SprayVersion version)
{
    const bool isRing = version == SprayVersion::InGame;
    painter.setPen(isRing ? QPen(theme::dimText, 1.2) : QPen(Qt::NoPen));
    painter.setBrush(isRing ? QBrush() : QBrush(theme::selected));
    painter.drawEllipse(at, isRing ? 3.5 : 2.2, isRing ? 3.5 : 2.2);
}

} // namespace

SprayComparison::SprayComparison(GameSession &session, QWidget *parent)
    : PlotWidget({36, 22, 8, 18}, Zoom::Uniform, parent)
    , m_session(session)
{
    setMinimumWidth(190);
    connect(&session, &GameSession::changed, this, &SprayComparison::refresh);
    connect(&session.document(), &Document::changed, this, &SprayComparison::refresh);
}

void SprayComparison::setWeapon(AssetId weapon)
{
    if (std::exchange(m_weapon, weapon) == weapon)
        return;
    refresh();
    frameAll();
}

void SprayComparison::showEvent(QShowEvent *event)
{
    PlotWidget::showEvent(event);
    refresh();
    frameAll();
}

void SprayComparison::refresh()
{
    if (!isVisible())
        return;
    const bool isNew = std::ranges::count(m_session.changesIn(ChangeState::New), m_weapon, &GameChange::id) > 0;
    m_here = holesOfWeapon(m_session.document().project(), m_weapon);
    m_inGame =
        m_session.status() && !isNew ? holesOfWeapon(m_session.status()->inGame, m_weapon) : std::vector<QPointF>();
    keepInView();
    update();
}

void SprayComparison::fit(PlotView &fitted) const
{
    std::vector<QPointF> all{{0, 0}};
    all.insert(all.end(), m_inGame.begin(), m_inGame.end());
    all.insert(all.end(), m_here.begin(), m_here.end());
    fitted.frame(boundsOfPoints(all), {10, 8}, {1, 1});
    fitted.equaliseScales();
}

void SprayComparison::paint(QPainter &painter)
{
    if (m_here.empty()) {
        drawAdvice(painter, rect(), tr("Select a change to see the spray before and after."));
        return;
    }
    drawGrid(painter, view(), {.suffix = "°"}, {.suffix = "°"});
    double x = view().area.left() + 4;
    for (const auto &[version, label] :
         {std::pair(SprayVersion::InGame, tr("In the game")), std::pair(SprayVersion::Here, tr("Here"))}) {
        drawComparedHole(painter, {x, 11}, version);
        painter.setPen(theme::dimText);
        painter.drawText(QPointF(x + 8, 15), label);
        x += painter.fontMetrics().horizontalAdvance(label) + 24;
    }
    if (const Asset *weapon = m_session.document().project().find(m_weapon)) {
        const QRectF room = view().area.adjusted(4, 2, -4, 0);
        painter.drawText(room,
                         painter.fontMetrics().elidedText(toQString(weapon->name), Qt::ElideMiddle, int(room.width())));
    }
    painter.setClipRect(view().area);
    painter.setPen(theme::axisLine);
    for (std::size_t shot = 0; shot < std::min(m_inGame.size(), m_here.size()); ++shot)
        painter.drawLine(view().toPixels(m_inGame[shot]), view().toPixels(m_here[shot]));
    for (const QPointF hole : m_inGame)
        drawComparedHole(painter, view().toPixels(hole), SprayVersion::InGame);
    for (const QPointF hole : m_here)
        drawComparedHole(painter, view().toPixels(hole), SprayVersion::Here);
}

QString SprayComparison::hover(const Pointer &pointer)
{
    const auto nearest = std::ranges::min_element(
        m_here, {}, [&](QPointF hole) { return QLineF(view().toPixels(hole), pointer.position).length(); });
    const auto shot = std::size_t(nearest - m_here.begin());
    if (shot >= std::min(m_here.size(), m_inGame.size()))
        return {};
    return tr("Shot %1 lands %2° up and %3° right here, and %4° up and %5° right in the game.")
        .arg(shot + 1)
        .arg(formatNumber(nearest->y(), 2), formatNumber(nearest->x(), 2), formatNumber(m_inGame[shot].y(), 2),
             formatNumber(m_inGame[shot].x(), 2));
}

} // namespace dryfire
