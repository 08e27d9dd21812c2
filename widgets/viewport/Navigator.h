#pragma once

#include "widgets/common/Gesture.h"
#include "widgets/viewport/ViewState.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace dryfire {

/// Moves the camera as Unreal's viewport does.
class Navigator : public QObject
{
    Q_OBJECT

public:
    explicit Navigator(ViewState &view);

    /// In an orthographic view these two pan instead.
    Gesture orbit(const Level &level, QPointF start);
    /// Looks around, and flies with W, A, S, D, Q and E. A click without flying calls `click`.
    Gesture fly(const Level &level, QPointF start, const std::function<void()> &click);
    Gesture pan(const Level &level, QPointF start);
    Gesture look(QPointF start);
    /// Zooms at the pixel, or sets the speed while flying.
    void wheel(const Level &level, QPointF pixel, double notches);

    bool isFlying() const { return m_timer.isActive(); }
    void holdKey(int key);
    void releaseKey(int key) { m_heldKeys.erase(key); }
    void stopFlying();

signals:
    void moved();

private:
    Gesture follow(QPointF start, const std::function<void(QPointF)> &step);
    void flyOn();

    ViewState &m_view;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::set<int> m_heldKeys;
    bool m_hasFlown = false;
    /// The flying speed in cm/s.
    double m_speed = 900;
};

} // namespace dryfire
