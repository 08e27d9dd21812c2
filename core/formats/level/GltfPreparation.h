#pragma once

#include <QByteArray>
#include <QDir>

namespace dryfire {

/// Rewrites a glTF or GLB file into one that Assimp reads rightly. Each instance of EXT_mesh_gpu_instancing becomes a
/// node, and the names of buffers are decoded. Throws FileException for a required extension that could change the
/// geometry.
QByteArray prepareGltf(const QByteArray &bytes, const QDir &folder);

} // namespace dryfire
