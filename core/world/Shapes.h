#pragma once

#include "core/world/ShapeForm.h"
#include "core/world/TriangleMesh.h"

#include <memory>

namespace dryfire {

struct ShapeGeometry
{
    ShapeForm form = ShapeForm::Box;
    Vector size = Vector::Constant(100);
    /// The number of steps, which only stairs have.
    int steps = 1;
};

/// The box that the shape fills, with the middle of its base at the origin.
inline Bounds boxOf(const ShapeGeometry &shape)
{
    return Bounds::around({0, 0, shape.size.z() / 2}, shape.size / 2);
}

TriangleMesh meshOf(const ShapeGeometry &shape);
/// Round shapes are truly round, unless they are stretched; then they collide as they are drawn.
std::vector<std::shared_ptr<const Collider>> solidsOf(const ShapeGeometry &shape);

} // namespace dryfire
