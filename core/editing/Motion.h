#pragma once

#include "core/analysis/level/Level.h"

namespace dryfire {

/// What a drag of a gizmo does: a scaling along an asset's own axes, a turn about a pivot, and a shift.
struct Motion
{
    Vector pivot = Vector::Zero();
    Vector shift = Vector::Zero();
    Matrix turn = Matrix::Identity();
    Vector factors = Vector::Ones();
    /// A shape's changed sizes become multiples of this, unless it is 0.
    double sizeStep = 0;
};

/// Does nothing to an asset that is not placed, and leaves out what its kind does not have.
void applyMotion(const Scene &scene, Asset &asset, const Motion &motion);

} // namespace dryfire
