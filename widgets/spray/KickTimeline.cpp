#include "widgets/spray/KickTimeline.h"

#include "core/analysis/spray/TriggerSteps.h"
#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Markers.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TransportBar.h"
#include "widgets/spray/TriggerBar.h"

#include <QActionGroup>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace dryfire {
namespace {

constexpr double shotStripHeight = 14;

} // namespace

KickTimeline::KickTimeline(RecoilPreview &preview, QWidget *parent)
    : PlotWidget({42, shotStripHeight, 8, 18}, Zoom::TimeOnly, parent)
    , m_preview(preview)
{
    connect(&preview, &RecoilPreview::changed, this, [this] {
        if (!m_preview.document().isDragging() || m_preview.plan().hits.empty())
            keepInView();
        update();
    });
    connect(&preview, &RecoilPreview::subjectChanged, this, &KickTimeline::frameAll);
    connect(&preview.playback(), &Playback::changed, this, qOverload<>(&QWidget::update));
}

void KickTimeline::setChannel(std::size_t channel)
{
    m_channel = channel;
    frameAll();
}

double KickTimeline::valueOf(const Rotator &aim) const
{
    return std::array{aim.pitch, aim.yaw, aim.roll}[m_channel];
}

void KickTimeline::fit(PlotView &view) const
{
    const Spray &spray = m_preview.spray();
    std::vector<QPointF> points{{0, 0}};
    for (const auto &[time, aim] : m_preview.path(view.area.width()))
        points.emplace_back(time, valueOf(aim));
    // Kicks that cancel reach further than their sum.
    for (std::size_t shot = 0; shot < spray.shots.size(); ++shot) {
        for (const double fraction : {0.1, 0.2, 0.3, 0.6}) {
            const double time = spray.shots[shot].time + fraction * spray.shots[shot].kick.shake.duration;
            points.emplace_back(time, valueOf(spray.kickAt(shot, time)));
        }
    }
    view.frame(boundsOfPoints(points), {10, 6}, {1, 1});
}

void KickTimeline::paintKicks(QPainter &painter) const
{
    const Spray &spray = m_preview.spray();
    QList<QLineF> plain;
    QList<QLineF> looped;
    QList<QLineF> selected;
    QPolygonF points;
    for (std::size_t shot = 0; shot < spray.shots.size(); ++shot) {
        const ControlShake &shake = spray.shots[shot].kick.shake;
        const double begin = std::max(spray.shots[shot].time, view().bottomLeft.x());
        const double next = shot + 1 < spray.shots.size() ? spray.shots[shot + 1].time
                                                          : spray.shots[shot].time + m_preview.weapon()->shotInterval();
        const double over = spray.shots[shot].kick.curve ? next
            : shake.isLooping()                          ? spray.endTime()
                                                         : spray.shots[shot].time + shake.duration;
        const double end = std::min(over, view().topRight.x());
        if (end <= begin)
            continue;
        const int steps = std::clamp(int((end - begin) * view().scale().x() / 2), 10, 200);
        points.clear();
        for (int step = 0; step <= steps; ++step) {
            const double time = std::lerp(begin, end, double(step) / steps);
            points.push_back(view().toPixels({time, valueOf(spray.kickAt(shot, time))}));
        }
        // A selected hole is moved by the kick before it.
        const bool isSelected = std::ranges::binary_search(m_preview.selectedHoles(), shot + 1);
        appendTrace(isSelected ? selected : spray.shots[shot].kick.step.isLooped ? looped : plain, points);
    }
    drawTraces(painter, plain, theme::faded(theme::dimText, 0.7), 1);
    drawTraces(painter, looped, theme::faded(theme::loop, 0.7), 1);
    drawTraces(painter, selected, theme::selected, 1.5);
}

void KickTimeline::paintShots(QPainter &painter) const
{
    const std::vector<Shot> &shots = m_preview.spray().shots;

    const double spacing = m_preview.weapon()->shotInterval() * view().scale().x();
    const auto every = std::size_t(std::clamp(roundStep(20 / spacing), 1.0, 1e6));
    for (std::size_t shot = 0; shot < shots.size(); ++shot) {
        const QPointF at = view().toPixels({shots[shot].time, valueOf(shots[shot].aim)});
        const QColor colour = shots[shot].kick.step.isLooped ? theme::loop : theme::text;
        if (spacing > 6)
            drawMarker(painter, at, {.radius = 2, .colour = colour});
        if ((shot + 1) % every == 0) {
            painter.setPen(theme::faded(colour, 0.7));
            drawCentredText(painter, {at.x(), shotStripHeight / 2}, QString::number(shot + 1));
        }
    }
}

void KickTimeline::paintEvents(QPainter &painter) const
{
    LabelSpace space(view().area);
    const auto mark = [&](double time, const QString &label, const QColor &colour) {
        const double x = view().toPixels({time, 0}).x();
        drawVerticalLine(painter, view().area, x, theme::faded(colour, 0.7), Qt::DashLine);
        painter.setPen(colour);
        space.drawBeside(painter, {x, view().area.top() + 10}, 3, label);
    };
    for (const DueHit &hit : m_preview.plan().hits) {
        const QString kind = hit.severity == HitSeverity::Critical ? tr("critical hit") : tr("hit");
        const auto side = std::ranges::find(hitSides(), hit.direction, &HitSide::direction);
        mark(hit.time, side == hitSides().end() ? kind : tr("%1 from the %2").arg(kind, toQString(side->word)),
             theme::channels[0]);
    }
    const std::vector<Shot> &shots = m_preview.spray().shots;
    for (std::size_t shot = 1; shot < shots.size(); ++shot) {
        if (shots[shot].weapon != shots[shot - 1].weapon)
            mark(shots[shot].time, tr("swap"), theme::text);
        if (shots[shot].restarts)
            mark(shots[shot].time, tr("restarts"), theme::warning);
    }
}

const DueHit *KickTimeline::hitAt(QPointF position) const
{
    const std::vector<DueHit> &hits = m_preview.plan().hits;
    const auto distance = [&](const DueHit &hit) {
        return std::abs(view().toPixels({hit.time, 0}).x() - position.x());
    };
    const auto nearest = std::ranges::min_element(hits, {}, distance);
    return nearest != hits.end() && distance(*nearest) < 6 ? &*nearest : nullptr;
}

void KickTimeline::fillMenu(QMenu &menu, const Pointer &pointer)
{
    if (const DueHit *hit = hitAt(pointer.position))
        addHitSideActions(menu, m_preview, *hit);
    else if (m_preview.weapon())
        addHitActions(menu, m_preview, view().toData(pointer.position).x());
}

void KickTimeline::paint(QPainter &painter)
{
    if (m_preview.spray().shots.empty() && m_preview.spray().shakes.empty()) {
        drawAdvice(painter, rect(), tr("Select a weapon to see its kicks add up."));
        return;
    }
    drawGrid(painter, view(), {.suffix = " s"}, {.suffix = "°"});
    if (m_preview.weapon())
        painter.drawText(QRectF(0, 0, view().area.left() - 4, shotStripHeight), Qt::AlignRight | Qt::AlignVCenter,
                         tr("shot"));
    painter.setClipRect(view().area.adjusted(0, -shotStripHeight, 0, 0).toRect());
    paintKicks(painter);
    QPolygonF sum;
    for (const auto &[time, aim] : m_preview.path(m_preview.spray().endTime() * view().scale().x()))
        sum.push_back(view().toPixels({time, valueOf(aim)}));
    drawTrace(painter, sum, theme::channels[m_channel], 1.8);
    if (m_preview.weapon()) {
        paintShots(painter);
        paintEvents(painter);
    }
    drawVerticalLine(painter, view().area, view().toPixels({m_preview.playback().time(), 0}).x(), theme::accent);
}

Gesture KickTimeline::leftPress(const Pointer &pointer)
{
    if (const DueHit *hit = hitAt(pointer.position)) {
        return editGesture(m_preview.document(), tr("Move a hit"),
                           [moved = *hit, id = m_preview.options().script, view = view()](EditState &state,
                                                                                          const Pointer &at) mutable {
                               moved.time = view.toData(at.position).x();
                               state.project.update<TriggerScript>(
                                   id, [&](TriggerScript &script) { rewriteHit(script, moved); });
                           });
    }
    const auto scrub = [this](const Pointer &at) { m_preview.playback().seek(view().toData(at.position).x()); };
    scrub(pointer);
    return {.move = scrub};
}

QString KickTimeline::hover(const Pointer &pointer)
{
    const bool isOnHit = hitAt(pointer.position) != nullptr;
    setCursor(isOnHit ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (isOnHit)
        return tr("Drag to move this hit, or right-click to choose the side that it comes from.");
    const double time = std::clamp(view().toData(pointer.position).x(), 0.0, m_preview.spray().endTime());
    return tr("%1 is %2° at %3 s. Drag to scrub, Space to play, wheel to zoom, right-click to drop a hit.")
        .arg(theme::channelName(m_channel), formatNumber(valueOf(m_preview.spray().aimAt(time)), 2),
             formatNumber(time, 2));
}

QWidget *makeKickTimelinePanel(RecoilPreview &preview)
{
    auto *panel = new QWidget;
    auto *timeline = new KickTimeline(preview);
    auto *transport = new TransportBar(preview.playback());
    addTriggerControls(*transport, preview);
    transport->addWidget(makeLabel(KickTimeline::tr("  Each kick and the sum, in"), LabelStyle::Dim));
    auto *axes = new QActionGroup(panel);
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        QAction *action =
            axes->addAction(makeAction(panel, {theme::channelName(channel)}, [=] { timeline->setChannel(channel); }));
        action->setCheckable(true);
        action->setChecked(channel == 0);
        QToolButton *button = makeButton(action);
        button->setProperty("channel", int(channel));
        transport->addWidget(button);
    }
    stackVertically(panel, transport, timeline);
    return panel;
}

} // namespace dryfire
