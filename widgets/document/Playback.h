#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace dryfire {

/// The playhead that a timeline moves and the views follow.
class Playback : public QObject
{
    Q_OBJECT

public:
    explicit Playback(QObject *parent = nullptr);

    double time() const { return m_time; }
    double duration() const { return m_duration; }
    bool isPlaying() const { return m_timer.isActive(); }
    /// At rest the playhead is at the end, and views show everything.
    bool isAtEnd() const { return m_time >= m_duration; }

    /// A playhead at the end stays at the end.
    void setDuration(double seconds);
    void setSpeed(double factor) { m_speed = factor; }
    /// Moves the playhead, and pauses.
    void seek(double seconds);
    /// From the end, playing starts over.
    void togglePlaying();

signals:
    void changed();

private:
    void tick();

    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_time = 0;
    double m_duration = 0;
    double m_speed = 1;
};

} // namespace dryfire
