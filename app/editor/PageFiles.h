#pragma once

#include "core/model/Progress.h"
#include "core/review/Page.h"

class QWidget;

namespace dryfire {

/// Builds a page on another thread while a progress dialog shows, and writes it.
Result<> buildAndWritePage(QWidget *window, const QString &label, const QString &path,
                           const std::function<Result<Page>(const Progress &)> &build);
/// Asks where to save a page, has it written there, and says how that went.
void askForPage(QWidget *window, const QString &title, const QString &name,
                const std::function<Result<>(const QString &)> &write);

} // namespace dryfire
