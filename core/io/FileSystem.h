#pragma once

#include <QString>

// The two operations on files that Qt has no portable call for.
namespace dryfire {

/// Returns once the file's content would survive a power cut.
bool flushToDisk(const QString &path);

/// Whether a file that may be written is locked, as Unreal locks the assets that it has loaded.
bool isHeldByAnotherProgram(const QString &path);

} // namespace dryfire
