#include "widgets/document/LatestJob.h"

#include "core/files/FileException.h"
#include "widgets/document/JobFailures.h"

#include <QtConcurrentRun>

namespace dryfire {

LatestJob::LatestJob()
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &LatestJob::deliver);
}

LatestJob::~LatestJob()
{
    m_watcher.waitForFinished();
}

void LatestJob::request(Work work)
{
    m_waiting = std::move(work);
    startWaiting();
}

void LatestJob::finish()
{
    while (m_isRunning) {
        m_watcher.waitForFinished();
        deliver();
    }
}

void LatestJob::deliver()
{
    if (!m_isRunning || !m_watcher.future().isFinished())
        return;
    const Delivery delivery = m_watcher.result();
    m_isRunning = false;
    startWaiting();
    delivery();
}

void LatestJob::startWaiting()
{
    if (m_isRunning || !m_waiting)
        return;
    m_isRunning = true;
    m_watcher.setFuture(QtConcurrent::run([work = std::exchange(m_waiting, {})]() -> Delivery {
        Result<Delivery> done = catchErrors({}, work);
        return done ? std::move(*done) : [error = done.error()] { emit JobFailures::instance().failed(error); };
    }));
}

} // namespace dryfire
