#pragma once

#include "core/analysis/DrawList.h"

#include <array>

namespace dryfire {

/// Flat patches on the level, which become one mesh for each colour.
class SurfacePaint
{
public:
    /// The corners are level offsets from the point, and are laid onto the slope.
    void addTriangle(Colour colour, const Vector &point, const Vector &normal, const std::array<Vector, 3> &corners);
    void addSquare(Colour colour, const Vector &point, const Vector &normal, double size, double turn = 0);
    void moveInto(DrawList &list);

private:
    std::vector<std::pair<Colour, TriangleMesh>> m_meshes;
};

} // namespace dryfire
