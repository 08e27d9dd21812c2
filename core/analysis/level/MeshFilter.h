#pragma once

#include "core/world/MeshFile.h"

namespace dryfire {

/// The file without the parts and materials whose names match any pattern in a list with commas.
MeshFile withoutParts(const MeshFile &file, const std::string &patterns);
/// The patterns in such a list that match nothing in the file.
std::vector<std::string> unmatchedPatterns(const MeshFile &file, const std::string &patterns);

} // namespace dryfire
