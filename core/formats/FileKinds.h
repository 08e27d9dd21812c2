#pragma once

#include <QStringList>

#include <vector>

// The one table of the files that can be imported. File dialogs, drops and the importer all go by it.

namespace dryfire {

enum class FileKind { Unknown, UnrealProject, Map, Asset, Mesh, JsonText, Table, PlainText, Picture };

/// Goes by the suffix, in any letter case.
FileKind fileKindOf(const QString &path);
/// A filter for a file dialog, such as "Levels (*.obj *.fbx)". Without any kinds, it takes all that can be imported.
QString fileFilter(const QString &label, const std::vector<FileKind> &kinds = {});

} // namespace dryfire
