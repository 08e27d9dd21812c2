#pragma once

#include "core/world/MeshFile.h"

#include <QString>

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace dryfire {

/// Triangles on a file's own axes. Several instances may share them.
struct SourceGeometry
{
    std::vector<Triangle> triangles;
    QString material = {};

    /// Cuts a face into triangles. Points and lines give none. Throws FileException for too many corners.
    void addFace(std::span<const Vector> corners);
};

/// One object of a level file, as any of the formats gives it.
struct SourceMesh
{
    /// It is empty where the file gives none.
    QString name;
    std::vector<std::shared_ptr<const SourceGeometry>> geometries = {};
    Eigen::Matrix4d transform = Eigen::Matrix4d::Identity();
};

/// Throws FileException if a level has more triangles than the limit.
void checkTriangleCount(std::int64_t count);

/// Places the meshes, and builds what is drawn and what collides by Unreal's naming rules. Throws FileException.
MeshFile assembleMeshes(std::vector<SourceMesh> meshes);

} // namespace dryfire
