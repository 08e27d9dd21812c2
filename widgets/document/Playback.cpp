#include "widgets/document/Playback.h"

#include <algorithm>

namespace dryfire {

Playback::Playback(QObject *parent)
    : QObject(parent)
{
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::setDuration(double seconds)
{
    if (seconds == m_duration)
        return;
    m_time = isAtEnd() ? seconds : std::min(m_time, seconds);
    m_duration = seconds;
    emit changed();
}

void Playback::seek(double seconds)
{
    m_timer.stop();
    m_time = std::clamp(seconds, 0.0, m_duration);
    emit changed();
}

void Playback::togglePlaying()
{
    if (isPlaying()) {
        m_timer.stop();
    } else {
        if (isAtEnd())
            m_time = 0;
        m_clock.start();
        m_timer.start();
    }
    emit changed();
}

void Playback::tick()
{
    m_time = std::min(m_time + m_speed * double(m_clock.restart()) / 1000, m_duration);
    if (isAtEnd())
        m_timer.stop();
    emit changed();
}

} // namespace dryfire
