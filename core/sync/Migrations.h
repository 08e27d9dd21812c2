#pragma once

#include "core/formats/project/ProjectFile.h"

namespace dryfire {

/// Opens a project for work with its game, and gives one of an earlier format what only the game can tell.
///
/// Format 1 had no ancestors. It gains them from the files that its curves were imported from, or from `otherCopy` of
/// the game if those are gone. It kept a fingerprint of each curve's file, but nothing of a data asset, so a field of a
/// row that differs is a conflict. Format 2 did not remember what its applies replaced, and learns it from the backups.
Result<OpenedProject> openLinkedProject(const QString &path, const QString &otherCopy = {});

} // namespace dryfire
