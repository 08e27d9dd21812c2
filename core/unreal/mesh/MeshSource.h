#pragma once

#include "core/unreal/mesh/MeshDescription.h"
#include "core/unreal/objects/Object.h"

namespace dryfire::unreal {

/// The unpacked data of one level of detail of a static mesh.
struct MeshSource
{
    QByteArray data;
    MeshLayout layout = MeshLayout::Unreal5;
};

/// Finds and unpacks the source of a level of detail. The data is empty for a level that Unreal generates, which has
/// none. It throws FileException.
MeshSource readMeshSource(const Object &mesh, std::size_t detailLevel);

} // namespace dryfire::unreal
