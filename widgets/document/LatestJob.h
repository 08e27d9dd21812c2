#pragma once

#include <QFutureWatcher>

#include <functional>

namespace dryfire {

/// Runs one job at a time on another thread. One more may wait, and a newer request takes its place. A running job
/// always finishes and is shown, so that a view keeps moving during a drag.
class LatestJob : public QObject
{
public:
    /// Runs on the thread that asked.
    using Delivery = std::function<void()>;
    /// It must use only what it has captured by value. JobFailures announces an exception in it.
    using Work = std::function<Delivery()>;

    LatestJob();
    ~LatestJob() override;

    void request(Work work);
    /// Blocks until every request has been delivered.
    void finish();

private:
    void deliver();
    void startWaiting();

    QFutureWatcher<Delivery> m_watcher;
    Work m_waiting;
    bool m_isRunning = false;
};

} // namespace dryfire
