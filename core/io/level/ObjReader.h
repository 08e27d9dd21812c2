#pragma once

#include "core/io/Progress.h"
#include "core/io/level/SourceMesh.h"

namespace dryfire {

/// Reads an OBJ's vertices and faces, and passes over all else. A file with several objects has a mesh for each, and
/// any other has one for each group. Throws FileException, with the line.
///
/// Assimp is not used for this, since it takes some ordinary lines for other numbers without a word, and names no line.
std::vector<SourceMesh> readObj(QStringView text, const Progress &progress);

} // namespace dryfire
