#pragma once

#include "core/formats/project/ProjectFile.h"

namespace dryfire {

/// Opens a project for work with its game. One that was saved in format 1 gains its link from the files that its curves
/// were imported from, or from `otherCopy` of the game if those are gone.
///
/// Format 1 kept a fingerprint of each curve's file, but nothing of a data asset. A row that differs is taken for the
/// designer's edit only if its data asset is no newer than the project and the unchanged curves. Else it is a conflict.
Result<OpenedProject> openLinkedProject(const QString &path, const QString &otherCopy = {});

} // namespace dryfire
