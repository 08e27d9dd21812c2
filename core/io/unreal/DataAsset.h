#pragma once

#include "core/io/unreal/GameFile.h"
#include "core/io/unreal/Package.h"

namespace dryfire {

/// The weapons or aim punches in an object's maps. Each game names the class itself, so they are known by the game
/// names in our field tables. Throws ReadFailure.
std::vector<DataEntry> readDataEntries(const Package &package, const Package::Export &object);

} // namespace dryfire
