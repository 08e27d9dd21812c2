#include "widgets/viewport/Walk.h"

#include "core/view/Viewpoint.h"

namespace dryfire {

Walk::Walk(Stroll stroll, Camera &camera)
    : m_stroll(std::move(stroll))
    , m_camera(camera)
    , m_before(camera)
{
    m_camera.facing.pitch = 0;
    placeCamera();
    connect(&m_timer, &QTimer::timeout, this, &Walk::walkOn);
    m_timer.start(16);
    m_clock.start();
}

Walk::~Walk()
{
    m_before.size = m_camera.size;
    m_camera = m_before;
}

void Walk::holdKey(int key)
{
    m_jumps |= key == Qt::Key_Space;
    m_heldKeys.insert(key);
}

void Walk::placeCamera()
{
    m_camera = playersCamera(m_stroll.eye(), m_camera.facing, m_camera.size);
    m_camera.middleHeight = m_before.middleHeight;
}

void Walk::walkOn()
{
    const auto held = [this](Qt::Key plus, Qt::Key minus) {
        return double(m_heldKeys.contains(plus)) - double(m_heldKeys.contains(minus));
    };
    const Vector wanted(held(Qt::Key_W, Qt::Key_S), held(Qt::Key_D, Qt::Key_A), 0);
    const Vector eye = m_stroll.eye();
    m_stroll.advance(std::min(0.5, double(m_clock.restart()) / 1000),
                     {axesOf({0, m_camera.facing.yaw, 0}) * wanted.normalized(), std::exchange(m_jumps, false),
                      m_heldKeys.contains(Qt::Key_C)});
    if (m_stroll.eye() != eye) {
        placeCamera();
        emit moved();
    }
}

} // namespace dryfire
