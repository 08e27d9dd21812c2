#pragma once

#include "core/formats/project/FieldJson.h"

// A project's file is shared, and a path outside the project and its game may name a person. Unless the project goes on
// reading such a source, its file keeps only a mark: the source's name, and a digest by which to recognise its path.

namespace dryfire {

/// The text that stands for a source in the project's file. It is a relative path, or else such a mark.
std::string storedSourceOf(const std::string &path, const FieldContext &context);
/// A mark stays as it is.
std::string resolveSource(const std::string &stored, const ProjectFolder &folder);
/// Puts the path back in place of its mark, when that file or folder is named again.
void recallSource(Project &project, const std::string &path);

} // namespace dryfire
