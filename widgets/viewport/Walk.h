#pragma once

#include "core/analysis/layout/Stroll.h"
#include "core/view/Camera.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace dryfire {

/// Holds the camera at the eye of a player who is steered with the keys.
class Walk : public QObject
{
    Q_OBJECT

public:
    /// The camera must outlive it, and goes back to where it was when the walk ends.
    Walk(Stroll stroll, Camera &camera);
    ~Walk() override;

    void holdKey(int key);
    void releaseKey(int key) { m_heldKeys.erase(key); }
    void releaseKeys() { m_heldKeys.clear(); }

signals:
    void moved();

private:
    void walkOn();
    void placeCamera();

    Stroll m_stroll;
    Camera &m_camera;
    Camera m_before;
    std::set<int> m_heldKeys;
    bool m_jumps = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace dryfire
