#pragma once

#include "core/io/exporting/Export.h"

namespace dryfire {

/// Writes the plan's changed assets over their originals, all or none, and keeps each original beside it as a .bak
/// file. Refuses if one has changed since it was imported. The project's curves then remember the new files. Returns
/// how many.
Result<int> replaceOriginals(Project &project, const ExportPlan &plan);

} // namespace dryfire
