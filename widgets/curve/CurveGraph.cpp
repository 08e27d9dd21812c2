#include "widgets/curve/CurveGraph.h"

#include "core/files/Text.h"
#include "core/model/Rounding.h"
#include "widgets/common/Controls.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/Theme.h"
#include "widgets/curve/CurveGestures.h"
#include "widgets/curve/CurvePainting.h"

#include <QKeyEvent>
#include <QMenu>

#include <cmath>

namespace dryfire {
namespace {

constexpr QPointF framingSpare{16, 18};

/// Shift adds, Ctrl toggles and Alt removes, as in Unreal.
KeySet combineSelection(KeySet selected, const KeySet &picked, const Pointer &pointer)
{
    if (!pointer.holds(Qt::ShiftModifier) && !pointer.holds(Qt::ControlModifier) && !pointer.holds(Qt::AltModifier))
        return picked;
    for (const KeyRef key : picked) {
        if (pointer.holds(Qt::AltModifier) || (pointer.holds(Qt::ControlModifier) && selected.contains(key)))
            selected.erase(key);
        else
            selected.insert(key);
    }
    return selected;
}

} // namespace

CurveGraph::CurveGraph(CurveTarget &target, QWidget *parent)
    : PlotWidget({42, CurveLayout::stripHeight, 8, 18}, Zoom::EachAxis, parent)
    , m_target(target)
    , m_snapTime(makeAction(this, {tr("Snap time to the grid"), "snap-time"}, [] {}))
    , m_snapValue(makeAction(this, {tr("Snap values to the grid"), "snap-value", {}, "snapValue"}, [] {}))
{
    m_snapTime->setCheckable(true);

    m_snapValue->setCheckable(true);
    connect(&target, &CurveTarget::changed, this, [this] {
        const GraphContent former = std::exchange(m_content, GraphContent::of(m_target));
        if (m_target.document().isDragging()) {
            update(changedStrip(former, m_content, view()).value_or(rect()));
            return;
        }
        keepInView();
        update();
    });
    connect(&target, &CurveTarget::replaced, this, [this] {
        if (const bool countsShots = m_target.view().countsShots;
            std::exchange(m_countsShots, countsShots) != countsShots) {
            m_snapTime->setChecked(countsShots);
            m_snapTime->setText(countsShots ? tr("Snap to whole shots") : tr("Snap time to the grid"));
            m_snapTime->setToolTip(m_snapTime->text());
        }
        frameAll();
    });
}

CurvePoint CurveGraph::snapSteps() const
{
    const QPointF grid = gridSteps(view());
    const double time = m_target.view().countsShots ? 1 : roundStep(grid.x() / 5);
    return {m_snapTime->isChecked() ? time : 0, m_snapValue->isChecked() ? roundStep(grid.y() / 5) : 0};
}

void CurveGraph::paint(QPainter &painter)
{
    if (m_target.asset())
        paintCurveGraph(painter, m_target, view());
    else
        drawAdvice(painter, rect(), m_target.view().advice);
}

void CurveGraph::fit(PlotView &view) const
{

    std::vector<QPointF> points;
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        if (!m_target.isShown(channel))
            continue;
        const Curve &curve = m_target.asset()->curve.channels[channel];
        for (const CurveKey &key : curve.keys)
            points.emplace_back(key.time, key.value);
        constexpr int samples = 48;
        for (int i = 0; i < samples && curve.keys.size() > 1; ++i) {
            const double time = curve.timeRange().begin + curve.timeRange().length() * i / samples;
            points.emplace_back(time, curve.evaluate(time));
        }
    }
    if (points.empty() || m_target.view().leastEnd)
        points.insert(points.end(), {{0, 0}, {m_target.view().leastEnd.value_or(1), 0}});
    view.frame(boundsOfPoints(points), framingSpare, {1, 2});
}

void CurveGraph::frameSelection()
{
    const KeySet keys = m_target.selectedKeys();
    if (keys.size() < 2) {
        frameAll();
        return;
    }
    const KeyBounds bounds = boundsOf(m_target.asset()->curve, keys);
    PlotView framed = view();
    framed.frame({toPoint(bounds.minimum), toPoint(bounds.maximum)}, 2 * framingSpare,
                 (view().topRight - view().bottomLeft) / 2);
    setView(framed);
}

Gesture CurveGraph::leftPress(const Pointer &pointer)
{
    const CurveLayout layout(m_target, view());
    const QPointF at = pointer.position;
    if (const std::optional<LoopPart> part = layout.loopPartAt(at))
        return loopGesture(m_target, view(), at, *part);
    if (const CurveLayout::Handle *handle = layout.handleAt(at))
        return handleGesture(m_target, view(), at, *handle);
    if (const CurveLayout::Grip *grip = layout.gripAt(at))
        return scaleKeysGesture(m_target, view(), at, grip->edge, snapSteps());
    if (const CurveLayout::Key *key = layout.keyAt(at))
        return pressKey(key->ref, pointer);
    return pressEmpty(pointer);
}

Gesture CurveGraph::pressKey(KeyRef key, const Pointer &pointer)
{
    const KeySet before = m_target.selectedKeys();
    // A selected key keeps its company for a drag. Only a click narrows the selection or takes the key out.
    if (!before.contains(key))
        m_target.selectKeys(combineSelection(before, {key}, pointer));
    Gesture gesture = moveKeysGesture(m_target, view(), pointer.position, snapSteps());
    gesture.click = [=, this] { m_target.selectKeys(combineSelection(before, {key}, pointer)); };
    return gesture;
}

Gesture CurveGraph::pressEmpty(const Pointer &pointer)
{
    const auto select = [=, this, before = m_target.selectedKeys()](const QRectF &box) {
        KeySet boxed;
        for (const CurveLayout::Key &key : CurveLayout(m_target, view()).keys) {
            if (box.contains(key.position))
                boxed.insert(key.ref);
        }
        m_target.selectKeys(combineSelection(before, boxed, pointer));
    };
    Gesture gesture = boxGesture(pointer.position, select);
    gesture.click = [=] { select({}); };
    return gesture;
}

QString CurveGraph::hover(const Pointer &pointer)
{
    const CurveLayout layout(m_target, view());
    const QPointF at = view().toData(pointer.position);
    m_cursorTime = snapped(at.x(), snapSteps().time);
    if (const std::optional<LoopPart> part = layout.loopPartAt(pointer.position)) {
        setCursor(part == LoopPart::Whole ? Qt::OpenHandCursor : Qt::SizeHorCursor);
        return tr("These keys repeat once the pattern runs out. Drag the bracket or one of its ends.");
    }
    if (layout.handleAt(pointer.position)) {
        setCursor(Qt::CrossCursor);
        return tr("Drag to turn the tangent. Press 3 to break it, or Ctrl+W to give it weight.");
    }
    if (const CurveLayout::Grip *grip = layout.gripAt(pointer.position)) {
        setCursor(grip->edge == Qt::LeftEdge || grip->edge == Qt::RightEdge ? Qt::SizeHorCursor : Qt::SizeVerCursor);
        return tr("Drag to scale the selected keys. Alt scales about zero.");
    }
    if (const CurveLayout::Key *picked = layout.keyAt(pointer.position)) {
        setCursor(Qt::SizeAllCursor);
        const CurveKey &key = keyAt(m_target.asset()->curve, picked->ref);
        return tr("%1 key at %2 is %3. Drag to move it; Shift keeps to one axis.")
            .arg(m_target.view().channelNames[picked->ref.channel], formatNumber(key.time, 4),
                 formatNumber(key.value, 4));
    }
    unsetCursor();
    return tr("Time %1, value %2. Drag to select, double-click to add a key, right-drag to pan, wheel to zoom, F to "
              "frame.")
        .arg(formatNumber(at.x(), 2), formatNumber(at.y(), 3));
}

std::optional<std::size_t> CurveGraph::nearestChannel(QPointF position) const
{
    const QPointF at = view().toData(position);
    const auto distance = [&](std::size_t channel) {
        return std::abs(m_target.asset()->curve.channels[channel].evaluate(at.x()) - at.y());
    };
    std::optional<std::size_t> nearest;
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        if (m_target.isEditable(channel) && (!nearest || distance(channel) < distance(*nearest)))
            nearest = channel;
    }
    return nearest;
}

void CurveGraph::addKeyAt(std::size_t channel, QPointF position)
{
    const QPointF at = view().toData(position);
    const CurvePoint snap = snapSteps();
    m_target.edit(tr("Add key"), [&](VectorCurve &curve, KeySet &keys) {
        const Curve &line = curve.channels[channel];
        const double time = snapped(at.x(), snap.time);
        const bool isOnCurve = std::abs(line.evaluate(at.x()) - at.y()) * view().scale().y() < 6;
        keys = {addKey(curve, channel, {time, isOnCurve ? line.evaluate(time) : snapped(at.y(), snap.value)})};
    });
}

void CurveGraph::addAt(const Pointer &pointer)
{
    if (!m_target.asset() && m_target.view().create) {
        // The view is replaced while this runs, so it is a copy that runs.
        std::function(m_target.view().create)();
        return;
    }
    if (!view().area.contains(pointer.position) || CurveLayout(m_target, view()).keyAt(pointer.position))
        return;
    if (const std::optional<std::size_t> channel = nearestChannel(pointer.position))
        addKeyAt(*channel, pointer.position);
}

void CurveGraph::fillMenu(QMenu &menu, const Pointer &pointer)
{
    if (!m_target.asset())
        return;
    const CurveLayout layout(m_target, view());
    if (const CurveLayout::Key *key = layout.keyAt(pointer.position); key && !key->isSelected)
        m_target.selectKeys({key->ref});
    QMenu *add = menu.addMenu(theme::icon("add"), tr("Add key here"));
    for (std::size_t channel = 0; channel < m_target.asset()->usedChannels(); ++channel)
        add->addAction(m_target.view().channelNames[channel], this, [=, this] { addKeyAt(channel, pointer.position); })
            ->setEnabled(m_target.isEditable(channel));
    emit fillingMenu(menu);
}

void CurveGraph::keyPressEvent(QKeyEvent *event)
{
    const int across = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    const int up = int(event->key() == Qt::Key_Up) - int(event->key() == Qt::Key_Down);
    if ((across == 0 && up == 0) || m_target.document().isDragging()) {
        PlotWidget::keyPressEvent(event);
        return;
    }
    const QPointF fine = gridSteps(view()) / 10;
    const CurvePoint snap = snapSteps();
    const CurvePoint offset{across * std::max(snap.time, fine.x()), up * std::max(snap.value, fine.y())};
    m_target.edit(tr("Nudge keys"),
                  [&](VectorCurve &curve, KeySet &keys) { keys = transformKeys(curve, keys, {.offset = offset}); });
}

} // namespace dryfire
