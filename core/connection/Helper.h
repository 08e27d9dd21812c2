#pragma once

// The helper is a plugin of Python scripts, through which a running Unreal editor answers Dryfire.

#include "core/files/FileWrites.h"
#include "core/unreal/GameFolder.h"

namespace dryfire {

enum class HelperState { Absent, Outdated, Current };

HelperState helperStateOf(const QString &gameFolder);
/// The files that the helper adds to a game, with their content. It fails for a game that cannot take it.
Result<std::vector<FileWrite>> planHelper(const GameFolder &game);
/// These two give the files that were written or removed. Nothing else in the plugin's folder is touched.
Result<QStringList> installHelper(const GameFolder &game);
Result<QStringList> removeHelper(const GameFolder &game);

} // namespace dryfire
