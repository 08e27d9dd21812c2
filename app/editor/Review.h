#pragma once

#include "core/model/Error.h"

#include <QString>

namespace dryfire {

class MainWindow;

/// Audits the current level and writes one HTML page about it, with the findings that the Audit workspace lists.
Result<> writeReview(MainWindow &window, const QString &path);
void askAndWriteReview(MainWindow &window);

} // namespace dryfire
