#pragma once

#include "core/export/Export.h"
#include "core/files/FileWrites.h"

// Puts an export into a folder, which may hold an earlier export and files of the user's own.
namespace dryfire {

/// The writes include the removal of what an earlier export wrote and this one does not. It fails rather than overwrite
/// a file that no export wrote, or that has been edited since.
Result<std::vector<FileWrite>> planExportWrites(const ExportPlan &plan, const QString &folder);
/// Writes all files or none.
Result<> writeExport(const ExportPlan &plan, const QString &folder);

enum class FileChange { New, Changed, Same };

/// Compares a file with what the folder holds.
FileChange changeOf(const ExportFile &file, const QString &folder);

} // namespace dryfire
