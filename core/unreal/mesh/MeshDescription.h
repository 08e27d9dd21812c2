#pragma once

#include "core/world/Triangle.h"

#include <QByteArray>

#include <functional>

namespace dryfire::unreal {

/// The ways in which Unreal has stored the triangles that a static mesh was imported with.
enum class MeshLayout { RawMesh, Unreal4, Unreal5 };

/// Gets a triangle, whose corners are in the order that gives it Unreal's front, and the index of its section.
using TriangleReceiver = std::function<void(const Triangle &, std::int32_t)>;

/// Reads unpacked mesh data. It throws FileException.
void readMeshDescription(const QByteArray &data, MeshLayout layout, const TriangleReceiver &receive);

} // namespace dryfire::unreal
