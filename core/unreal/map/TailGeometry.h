#pragma once

#include "core/unreal/map/Transform.h"
#include "core/world/HeightField.h"

#include <map>
#include <variant>

// The geometry that a map's own objects keep after their properties. These functions throw FileException.

namespace dryfire::unreal {

/// The instances of an instanced mesh component, relative to it. A component that stores none has its archetype's.
std::vector<Transform> readInstances(const Object &component);
/// The solid surfaces of a level's finished BSP, in the level's coordinates, by the brush that made them. A surface
/// that names no brush is under a null object.
std::map<Object, TriangleMesh> readBsp(const Object &model);
/// How many triangles a landscape's component has, at most.
std::int64_t countLandscapeTriangles(const Object &component);
/// A landscape's collision component, in its own coordinates, without its painted holes. One that was retopologised is
/// no regular grid.
std::variant<HeightField::Samples, TriangleMesh> readLandscape(const Object &component);

} // namespace dryfire::unreal
