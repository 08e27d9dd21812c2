#pragma once

#include "core/analysis/spray/RangeSession.h"
#include "widgets/viewport/SceneHost.h"

#include <QElapsedTimer>
#include <QTimer>

namespace dryfire {

class RecoilPreview;

/// The previewed weapon in first person. A click takes the mouse, and Escape gives it back.
class FiringRange : public SceneHost
{
    Q_OBJECT

public:
    struct Controls
    {
        /// The view turns this many degrees for each pixel that the mouse moves.
        double sensitivity = 0.05;
        /// The horizontal field of view, in degrees.
        double fieldOfView = 70;
        double scopeZoom = 3;
        double timeScale = 1;
    };

    explicit FiringRange(RecoilPreview &preview, QWidget *parent = nullptr);

    const RangeSession &session() const { return m_session; }
    /// Takes distances in centimetres.
    void setTargets(const std::vector<double> &distances);
    Controls &controls() { return m_controls; }
    /// Keeps it running for a while, so that a change shows.
    void wake();

protected:
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void setCaptured(bool isCaptured);
    void tick();
    void paintSights(QPainter &painter, const Camera &camera, const DrawList &drawing) const;
    void paintScores(QPainter &painter, const Camera &camera) const;
    double zoom() const { return m_isScoped ? m_controls.scopeZoom : 1; }

    RecoilPreview &m_preview;
    RangeSession m_session;
    Controls m_controls;
    QTimer m_timer;
    QElapsedTimer m_clock;
    /// The seconds for which nothing has moved.
    double m_stillFor = 0;
    QPointF m_lastMouse;
    bool m_isCaptured = false;
    bool m_isScoped = false;
};

/// The range under a bar with its controls, which ends in buttons for these actions.
QWidget *makeFiringRangePanel(RecoilPreview &preview, const QList<QAction *> &actions);

} // namespace dryfire
