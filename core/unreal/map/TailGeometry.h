#pragma once

#include "core/unreal/map/Transform.h"
#include "core/world/TriangleMesh.h"

#include <map>

// The geometry that a map's own objects keep after their properties. These functions throw FileException.

namespace dryfire::unreal {

/// The instances of an instanced mesh component, relative to it. A component that stores none has its archetype's.
std::vector<Transform> readInstances(const Object &component);
/// The solid surfaces of a level's finished BSP, in the level's coordinates, by the brush that made them. A surface
/// that names no brush is under a null object.
std::map<Object, TriangleMesh> readBsp(const Object &model);
/// How many triangles readLandscape() would give.
std::int64_t countLandscapeTriangles(const Object &component);
/// A landscape's collision component, in its own coordinates, without its painted holes.
TriangleMesh readLandscape(const Object &component);

} // namespace dryfire::unreal
