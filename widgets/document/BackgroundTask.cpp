#include "widgets/document/BackgroundTask.h"

#include "core/files/FileException.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

#include <atomic>

namespace dryfire {

Result<TaskOutcome> runWithProgress(QWidget *parent, const QString &label, const QString &file,
                                    const std::function<void(const Progress &)> &work)
{
    constexpr int steps = 1000;
    constexpr int quietMilliseconds = 250;
    std::atomic<int> step = 0;
    std::atomic<bool> isCancelled = false;
    const Progress progress = [&](double fraction) {
        step = int(fraction * steps);
        return !isCancelled;
    };

    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    Result<TaskOutcome> outcome;
    watcher.setFuture(QtConcurrent::run([&] {
        outcome = catchErrors(file, [&] {
            work(progress);
            return TaskOutcome::Finished;
        });
    }));
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    timer.start(quietMilliseconds);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished())
        return outcome;

    QProgressDialog dialog({}, QObject::tr("Cancel"), 0, steps + 1, parent);
    auto *text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    dialog.setWindowModality(Qt::ApplicationModal);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] { isCancelled = true; });
    dialog.show();
    timer.start(50);
    while (!watcher.isFinished()) {
        if (!isCancelled)
            dialog.setValue(step);
        loop.exec(isCancelled ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents);
    }
    return isCancelled ? TaskOutcome::Cancelled : outcome;
}

} // namespace dryfire
