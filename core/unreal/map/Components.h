#pragma once

#include "core/unreal/map/CollisionShapes.h"

namespace dryfire::unreal {

/// What a component collides with. Generated stands for any geometry that Unreal makes and Dryfire does not read.
enum class ComponentKind { Other, Mesh, Instances, SplineMesh, Box, Sphere, Capsule, Brush, Landscape, Generated };

/// These throw FileException.
ComponentKind kindOfComponent(const Object &component);
/// The shapes of a box, a sphere, a capsule or a volume's brush.
CollisionShapes shapesOfComponent(const Object &component, ComponentKind kind);

} // namespace dryfire::unreal
