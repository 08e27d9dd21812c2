#pragma once

#include "core/model/Progress.h"
#include "core/world/MeshFile.h"

#include <QByteArray>
#include <QString>

namespace dryfire {

/// Reads glTF, GLB or FBX from bytes that stand for the file at the path. Throws FileException.
MeshFile readWithAssimp(const QByteArray &bytes, const QString &path, const Progress &progress);

} // namespace dryfire
