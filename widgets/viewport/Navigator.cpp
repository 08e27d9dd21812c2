#include "widgets/viewport/Navigator.h"

namespace dryfire {

Navigator::Navigator(ViewState &view)
    : m_view(view)
{
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &Navigator::flyOn);
}

Gesture Navigator::follow(QPointF start, const std::function<void(QPointF)> &step)
{
    return {.move = [this, step, last = std::make_shared<QPointF>(start)](const Pointer &pointer) {
        step(pointer.position - std::exchange(*last, pointer.position));
        emit moved();
    }};
}

Gesture Navigator::orbit(const Level &level, QPointF start)
{
    return m_view.camera.isPerspective() ? follow(start, [this](QPointF pixels) { m_view.camera.orbit(pixels); })
                                         : pan(level, start);
}

Gesture Navigator::pan(const Level &level, QPointF start)
{
    return follow(
        start, [this, grabbed = m_view.pointAt(level, start)](QPointF pixels) { m_view.camera.pan(pixels, grabbed); });
}

Gesture Navigator::look(QPointF start)
{
    return follow(start, [this](QPointF pixels) { m_view.camera.look(pixels); });
}

Gesture Navigator::fly(const Level &level, QPointF start, const std::function<void()> &click)
{
    Gesture gesture = m_view.camera.isPerspective() ? look(start) : pan(level, start);
    gesture.finish = gesture.cancel = [this] { stopFlying(); };
    gesture.click = [this, click] {
        stopFlying();
        if (!m_hasFlown)
            click();
    };
    m_hasFlown = false;
    m_clock.start();
    m_timer.start();
    return gesture;
}

void Navigator::wheel(const Level &level, QPointF pixel, double notches)
{
    if (isFlying()) {
        m_speed = std::clamp(m_speed * std::pow(1.3, notches), 20.0, 1e5);
        m_hasFlown = true;
        return;
    }
    m_view.camera.zoom(m_view.pointAt(level, pixel), std::pow(0.82, notches));
    emit moved();
}

void Navigator::holdKey(int key)
{
    m_heldKeys.insert(key);
    m_hasFlown = true;
}

void Navigator::stopFlying()
{
    m_timer.stop();
    m_heldKeys.clear();
}

void Navigator::flyOn()
{
    const double seconds = std::min(0.2, double(m_clock.restart()) / 1000);
    const auto held = [this](Qt::Key plus, Qt::Key minus) {
        return double(m_heldKeys.contains(plus)) - double(m_heldKeys.contains(minus));
    };
    const Vector direction = m_view.camera.axes() * Vector(held(Qt::Key_W, Qt::Key_S), held(Qt::Key_D, Qt::Key_A), 0)
        + held(Qt::Key_E, Qt::Key_Q) * Vector::UnitZ();
    if (direction.isZero())
        return;
    m_view.camera.target += direction.normalized() * m_speed * seconds;
    emit moved();
}

} // namespace dryfire
