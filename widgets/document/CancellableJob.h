#pragma once

#include "core/model/Error.h"

#include <QFuture>
#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>

namespace dryfire {

/// Runs long work on another thread. Starting again cancels the run before, whose results are then dropped.
class CancellableJob : public QObject
{
    Q_OBJECT

public:
    /// This is how the work reports back. Its functions may be called from any thread.
    struct Reporter
    {
        /// It takes the share that is done, and returns false once the run is cancelled.
        std::function<bool(double)> progress;
        /// It runs a function on the main thread, unless the run has been cancelled by then.
        std::function<void(std::function<void()>)> deliver;
    };

    CancellableJob();
    ~CancellableJob() override;

    /// The work must use only what it has captured by value.
    void start(const std::function<void(const Reporter &)> &work);
    void cancel();
    /// Blocks until the work has ended and its results have been delivered.
    void finish();
    bool isRunning() const { return m_run != nullptr; }
    double progress() const { return m_run ? m_run->progress.load() : 1; }

signals:
    void progressChanged();
    /// The work ended in an exception.
    void failed(const dryfire::Error &error);

private:
    struct Run
    {
        std::atomic<bool> isCancelled = false;
        std::atomic<double> progress = 0;
    };

    std::shared_ptr<Run> m_run;
    QList<QFuture<void>> m_futures;
    QTimer m_ticker;
};

} // namespace dryfire
