#pragma once

#include "core/world/MeshParts.h"
#include "core/world/MeshTree.h"

namespace dryfire {

/// A level file's geometry in the file's own units, mirrored to (x, z, y) so that it is left-handed like ours.
struct MeshFile
{
    std::shared_ptr<const MeshTree> drawn;
    /// The same as what is drawn, unless the file has collision meshes.
    std::shared_ptr<const MeshTree> collision;
    /// What the file says or, where it says nothing, what is assumed.
    double centimetresPerUnit = 100;
    /// Turns the geometry upright, likewise.
    Matrix upright = Matrix::Identity();
    bool statesUnits = true;
    /// Either both or neither of these is null.
    std::shared_ptr<const MeshParts> drawnParts = {};
    std::shared_ptr<const MeshParts> collisionParts = {};
};

} // namespace dryfire
