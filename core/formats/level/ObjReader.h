#pragma once

#include "core/formats/level/SourceMesh.h"
#include "core/model/Progress.h"

namespace dryfire {

/// Reads an OBJ's vertices and faces, and passes over all else. A file with several objects has a mesh for each, and
/// any other has one for each group. Throws FileException, with the line.
///
/// Assimp is not used for this, since it takes some ordinary lines for other numbers without a word, and names no line.
std::vector<SourceMesh> readObj(QStringView text, const Progress &progress);

} // namespace dryfire
