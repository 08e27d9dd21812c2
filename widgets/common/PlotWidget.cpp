#include "widgets/common/PlotWidget.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Pictures.h"
#include "widgets/common/Theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace dryfire {

PlotWidget::PlotWidget(QMarginsF margins, Zoom zoom, QWidget *parent)
    : QWidget(parent)
    , m_margins(margins)
    , m_zoom(zoom)
    , m_frameAction(makeAction(this, {tr("Frame"), "frame", Qt::Key_F}, [this] { frameSelection(); }))
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(160, 70);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotWidget::frameAll()
{
    fit(m_view);
    m_isFitted = true;
    update();
}

void PlotWidget::keepInView()
{
    if (!m_isFitted)
        return;
    PlotView fitted = m_view;
    fit(fitted);
    // Fitting leaves a border, so a small overshoot still shows everything.
    const QRectF needed(m_view.toPixels(fitted.bottomLeft), m_view.toPixels(fitted.topRight));
    const bool isDwarfed =
        std::abs(needed.width()) < m_view.area.width() / 2.5 || std::abs(needed.height()) < m_view.area.height() / 2.5;
    if (isDwarfed || !m_view.area.adjusted(-10, -10, 10, 10).contains(needed.normalized()))
        frameAll();
}

void PlotWidget::setView(const PlotView &view)
{
    m_view = view;
    m_isFitted = false;
    update();
}

Gesture PlotWidget::boxGesture(QPointF start, const std::function<void(const QRectF &)> &select)
{
    const auto end = [this] { m_box.reset(); };
    return {.move =
                [=, this](const Pointer &pointer) {
                    m_box = QRectF(start, pointer.position).normalized();
                    select(*m_box);
                    update();
                },
            .finish = end,
            .cancel =
                [=] {
                    end();
                    select({});
                }};
}

Gesture PlotWidget::navigate(const Pointer &pointer, Qt::MouseButton button)
{
    const auto move = [this, start = pointer, startView = m_view](const Pointer &now) {
        PlotView view = startView;
        QPointF moved = now.position - start.position;
        if (m_zoom == Zoom::TimeOnly)
            moved.setY(0);
        if (start.holds(Qt::AltModifier)) {
            const double across = std::exp(moved.x() / 150);
            view.zoom(start.position, {across, m_zoom == Zoom::Uniform ? across : std::exp(-moved.y() / 150)});
        } else {
            view.pan(moved);
        }
        setView(view);
    };
    return {.click = [=, this] { button == Qt::RightButton ? showMenu(pointer) : addAt(pointer); }, .move = move};
}

void PlotWidget::showMenu(const Pointer &pointer)
{
    QMenu menu(this);
    fillMenu(menu, pointer);
    menu.addSeparator();
    menu.addAction(m_frameAction);
    addPictureActions(menu, this, [this] { return grab().toImage(); });
    menu.exec(mapToGlobal(pointer.position.toPoint()));
}

void PlotWidget::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    // This tells paint() what it may leave out.
    painter.setClipRect(event->rect());
    painter.fillRect(rect(), theme::canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    paint(painter);
    painter.restore();
    if (m_box) {
        painter.setPen(theme::accent);
        painter.setBrush(theme::faded(theme::accent, 0.12));
        painter.drawRect(*m_box);
    }
}

void PlotWidget::resizeEvent(QResizeEvent *)
{
    m_view.area = QRectF(rect()).marginsRemoved(m_margins);
    if (m_isFitted)
        fit(m_view);
    else if (m_zoom == Zoom::Uniform)
        m_view.equaliseScales();
}

void PlotWidget::mousePressEvent(QMouseEvent *event)
{
    if (m_gestures.isActive())
        return;
    const Pointer pointer{event->position(), event->modifiers()};
    m_gestures.start(event->button() == Qt::LeftButton ? leftPress(pointer) : navigate(pointer, event->button()),
                     event->button(), pointer.position);
}

void PlotWidget::mouseMoveEvent(QMouseEvent *event)
{
    const Pointer pointer{event->position(), event->modifiers()};
    if (m_gestures.isActive())
        m_gestures.move(pointer);
    else
        showHint(this, hover(pointer));
}

void PlotWidget::mouseReleaseEvent(QMouseEvent *event)
{
    const bool endsDrag = m_gestures.isActive() && event->button() == Qt::LeftButton;
    m_gestures.release(event->button());
    if (endsDrag)
        showHint(this, hover({event->position(), event->modifiers()}));
    update();
}

void PlotWidget::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        addAt({event->position(), event->modifiers()});
    mousePressEvent(event);
}

void PlotWidget::wheelEvent(QWheelEvent *event)
{
    if (m_gestures.isActive())
        return;
    const double factor = std::pow(1.2, (event->angleDelta().x() + event->angleDelta().y()) / 120.0);
    const bool isTimeOnly =
        m_zoom == Zoom::TimeOnly || (m_zoom == Zoom::EachAxis && event->modifiers() & Qt::ControlModifier);
    const bool isValueOnly = m_zoom == Zoom::EachAxis && event->modifiers() & Qt::ShiftModifier;
    PlotView view = m_view;
    view.zoom(event->position(), {isValueOnly ? 1 : factor, isTimeOnly ? 1 : factor});
    setView(view);
}

void PlotWidget::keyPressEvent(QKeyEvent *event)
{
    if (!m_gestures.isActive()) {
        QWidget::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        m_gestures.cancel();
        update();
    }
}

void PlotWidget::focusOutEvent(QFocusEvent *event)
{
    m_gestures.cancel();
    QWidget::focusOutEvent(event);
}

void PlotWidget::leaveEvent(QEvent *)
{
    showHint(this, {});
}

bool PlotWidget::event(QEvent *event)
{
    // No shortcut may pull the data from under a drag.
    if (event->type() == QEvent::ShortcutOverride && m_gestures.isActive()) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

} // namespace dryfire
