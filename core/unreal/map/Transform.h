#pragma once

#include "core/unreal/objects/Member.h"
#include "core/world/Pose.h"

namespace dryfire::unreal {

/// Unreal's transform, whose scale may be negative.
struct Transform
{
    Vector location = Vector::Zero();
    Matrix rotation = Matrix::Identity();
    Vector scale = Vector::Ones();

    /// Reads a tagged Transform struct.
    static Transform of(const Member &stored);
    /// The columns are the scaled axes. A mirror image gets a negative scale along X.
    static Transform ofAxes(const Matrix &axes, const Vector &location);

    Vector apply(const Vector &point) const { return location + rotation * point.cwiseProduct(scale); }
    /// Composes as the engine does, without shear.
    Transform apply(const Transform &inner) const
    {
        return {apply(inner.location), rotation * inner.rotation, scale.cwiseProduct(inner.scale)};
    }
    /// A scale of zero becomes a very small one.
    Pose pose() const;
};

/// Where a component is, through all that it is attached to, in a level that is placed by `ofLevel`.
Transform transformOfComponent(const Object &component, const Transform &ofLevel);
/// The root among an actor's own components, or nothing.
Object rootComponentOf(const Object &actor);

} // namespace dryfire::unreal
