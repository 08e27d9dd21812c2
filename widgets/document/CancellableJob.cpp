#include "widgets/document/CancellableJob.h"

#include "core/files/FileException.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace dryfire {

CancellableJob::CancellableJob()
{
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, &CancellableJob::progressChanged);
}

CancellableJob::~CancellableJob()
{
    if (m_run)
        m_run->isCancelled = true;
    for (QFuture<void> &future : m_futures)
        future.waitForFinished();
}

void CancellableJob::start(const std::function<void(const Reporter &)> &work)
{
    cancel();
    m_futures.removeIf([](const QFuture<void> &future) { return future.isFinished(); });
    m_run = std::make_shared<Run>();
    const Reporter reporter{[run = m_run](double done) {
                                run->progress = done;
                                return !run->isCancelled;
                            },
                            [this, run = m_run](const std::function<void()> &delivery) {
                                QMetaObject::invokeMethod(this, [=, this] {
                                    if (run == m_run)
                                        delivery();
                                });
                            }};
    // These jobs have a pool of their own, so that they never hold up a preview.
    static QThreadPool pool;
    m_futures.push_back(QtConcurrent::run(&pool, [=, this] {
        try {
            work(reporter);
        } catch (...) {
            reporter.deliver([this, error = errorOfException({})] { emit failed(error); });
        }
        reporter.deliver([this] { cancel(); });
    }));
    m_ticker.start();
    emit progressChanged();
}

void CancellableJob::cancel()
{
    if (const std::shared_ptr<Run> run = std::exchange(m_run, nullptr))
        run->isCancelled = true;
    m_ticker.stop();
    emit progressChanged();
}

void CancellableJob::finish()
{
    for (QFuture<void> &future : m_futures)
        future.waitForFinished();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

} // namespace dryfire
