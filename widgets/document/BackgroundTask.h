#pragma once

#include "core/model/Error.h"
#include "core/model/Progress.h"

#include <QString>

class QWidget;

namespace dryfire {

enum class TaskOutcome { Finished, Cancelled };

/// Runs work on another thread and returns when it is done. The window keeps painting but takes no input, and after
/// a moment a progress bar offers to cancel.
/// An exception in the work is an error, which names `file`.
Result<TaskOutcome> runWithProgress(QWidget *parent, const QString &label, const QString &file,
                                    const std::function<void(const Progress &)> &work);

/// The same for work that has a result, and that gives an error when it is cancelled.
template <typename T>
Result<T> waitFor(QWidget *parent, const QString &label, const std::function<Result<T>(const Progress &)> &work)
{
    Result<T> result = failure({});
    return runWithProgress(parent, label, {}, [&](const Progress &progress) { result = work(progress); })
        .and_then([&](TaskOutcome) { return result; });
}

} // namespace dryfire
