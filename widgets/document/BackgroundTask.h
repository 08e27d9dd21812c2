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

} // namespace dryfire
