#include "core/formats/level/SourceMesh.h"

#include "core/files/FileException.h"
#include "core/model/Limits.h"
#include "core/world/ConvexHull.h"
#include "core/world/Polygon.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

namespace dryfire {
namespace {

double nearestFloat(double number)
{
    // The variable is volatile, since GCC 12's vectoriser otherwise drops the rounding.
    const volatile auto single = float(number);
    return single;
}

void addPlacedTriangles(const SourceMesh &mesh, TriangleMesh &target)
{
    const Matrix linear = mesh.transform.topLeftCorner<3, 3>();
    const Vector offset = mesh.transform.topRightCorner<3, 1>();
    const bool isMirrored = cross(linear.col(0), linear.col(1)).dot(linear.col(2)) < 0;
    const auto placed = [&](const Vector &vertex) -> Vector {
        const Vector point = linear * vertex + offset;
        if (!point.allFinite() || point.cwiseAbs().maxCoeff() > 1e12)
            throw FileException(mesh.name.toStdString(), "A vertex has no usable position.", "Export the level again.");
        // The file has only floats, and a mesh that keeps to them is quicker to trace. Far out they would lose detail.
        const Vector kept = offset.norm() < 1000 ? Vector(point.unaryExpr(&nearestFloat)) : point;
        return {kept.x(), kept.z(), kept.y()};
    };
    for (const auto &geometry : mesh.geometries) {
        for (const Triangle &own : geometry->triangles) {
            // Swapping two axes is a mirror too, which turns the winding round.
            const Triangle triangle{placed(own.a), placed(isMirrored ? own.b : own.c),
                                    placed(isMirrored ? own.c : own.b)};
            // Rounding could give a flat one a sliver of area that faces anywhere.
            if (own.hasArea())
                target.add(triangle);
        }
    }
}

/// A flat mesh has no hull, and keeps its triangles.
void addHull(const SourceMesh &mesh, TriangleMesh &target)
{
    TriangleMesh own;
    addPlacedTriangles(mesh, own);
    if (own.triangles().empty())
        return;
    std::vector<Vector> points;
    for (const Triangle &triangle : own.triangles())
        points.insert(points.end(), {triangle.a, triangle.b, triangle.c});
    const Vector normal = cross(points[1] - points[0], points[2] - points[0]).normalized();
    const bool isFlat = std::ranges::all_of(points, [&](const Vector &point) {
        return std::abs((point - points[0]).dot(normal)) < 1e-5 * own.bounds().size().norm();
    });
    const std::shared_ptr<const ConvexHull> hull = isFlat ? nullptr : ConvexHull::around(points);
    for (const Triangle &triangle : (hull ? hull->mesh() : own).triangles())
        target.add(triangle);
}

QRegularExpressionMatch matchCollisionName(const QString &name)
{
    static const QRegularExpression form(R"(^U(?:BX|SP|CP|CX)_((.*?)(?:[_.]\d+)*)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return form.match(name);
}

/// Gives "wall" for Wall and for Wall_LOD0.
QString ownerNameOf(const QString &name)
{
    static const QRegularExpression detailLevel(R"(_lod\d+(?=([_.]\d+)*$))");
    return name.toLower().remove(detailLevel);
}

void dropCoarserLevelsOfDetail(std::vector<SourceMesh> &meshes)
{
    static const QRegularExpression finest(R"(_lod0+([_.]\d+)*$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression coarser(R"(_lod0*[1-9]\d*([_.]\d+)*$)", QRegularExpression::CaseInsensitiveOption);
    std::set<QString> detailed;
    for (const SourceMesh &mesh : meshes) {
        if (mesh.name.contains(finest))
            detailed.insert(ownerNameOf(mesh.name));
    }
    std::erase_if(meshes, [&](const SourceMesh &mesh) {
        return mesh.name.contains(coarser) && detailed.contains(ownerNameOf(mesh.name));
    });
}

/// A mesh named as in UCX_Wall or UCX_Wall_01 collides in place of Wall.
std::set<QString> findReplacedNames(const std::vector<SourceMesh> &meshes)
{
    std::set<QString> drawn;
    for (const SourceMesh &mesh : meshes)
        drawn.insert(ownerNameOf(mesh.name));
    std::set<QString> replaced;
    for (const SourceMesh &mesh : meshes) {
        const QRegularExpressionMatch match = matchCollisionName(ownerNameOf(mesh.name));
        if (!match.hasMatch())
            continue;
        // The longest name wins, so that UCX_Wall_01 belongs to Wall_01 where there is one.
        QString owner = match.captured(1);
        while (!drawn.contains(owner) && owner.size() > match.capturedLength(2))
            owner.truncate(std::max(owner.lastIndexOf(u'_'), owner.lastIndexOf(u'.')));
        replaced.insert(owner);
    }
    return replaced;
}

std::size_t countTriangles(const SourceMesh &mesh)
{
    std::size_t count = 0;
    for (const auto &geometry : mesh.geometries)
        count += geometry->triangles.size();
    return count;
}

struct PartedTree
{
    std::shared_ptr<const MeshTree> tree;
    std::shared_ptr<const MeshParts> parts;
};

PartedTree makeTree(const std::vector<SourceMesh> &meshes, std::size_t mostTriangles,
                    const std::function<bool(const QString &)> &takesName)
{
    TriangleMesh whole;
    whole.reserve(mostTriangles);
    const auto parts = std::make_shared<MeshParts>();
    for (const SourceMesh &mesh : meshes) {
        if (!takesName(mesh.name))
            continue;
        if (matchCollisionName(mesh.name).hasMatch()) {
            addHull(mesh, whole);
            parts->push_back({mesh.name.toStdString(), std::uint32_t(whole.triangles().size())});
            continue;
        }
        MeshPart &part = parts->emplace_back(MeshPart{mesh.name.toStdString()});
        for (const auto &geometry : mesh.geometries) {
            addPlacedTriangles({mesh.name, {geometry}, mesh.transform}, whole);
            part.materials.push_back({geometry->material.toStdString(), std::uint32_t(whole.triangles().size())});
        }
        part.triangleEnd = std::uint32_t(whole.triangles().size());
    }
    return {std::make_shared<MeshTree>(std::move(whole)), parts};
}

} // namespace

void SourceGeometry::addFace(std::span<const Vector> corners)
{
    if (corners.size() > limits::faceCorners)
        throw FileException(
            {}, fmt::format("A face has {} corners, and the limit is {}.", corners.size(), limits::faceCorners),
            "Export the level with its faces cut into triangles.");
    if (corners.size() == 3) {
        triangles.push_back({corners[0], corners[1], corners[2]});
        return;
    }
    for (const auto &[a, b, c] : triangulate(corners))
        triangles.push_back({corners[a], corners[b], corners[c]});
}

void checkTriangleCount(std::int64_t count)
{
    if (count > limits::triangles)
        throw FileException({},
                            fmt::format("It has at least {} triangles, and the limit is {}.", count, limits::triangles),
                            "Export a part of the level, or only its collision.");
}

MeshFile assembleMeshes(std::vector<SourceMesh> meshes)
{
    dropCoarserLevelsOfDetail(meshes);
    std::size_t triangles = 0;
    for (const SourceMesh &mesh : meshes)
        triangles += countTriangles(mesh);
    checkTriangleCount(std::int64_t(triangles));

    const std::set<QString> replaced = findReplacedNames(meshes);
    const PartedTree collision = makeTree(meshes, triangles, [&](const QString &name) {
        return replaced.empty() || !replaced.contains(ownerNameOf(name));
    });
    if (collision.tree->mesh().triangles().empty())
        throw FileException({}, "It holds no triangles.", "Export the level with its meshes.");
    PartedTree drawn = replaced.empty()
        ? collision
        : makeTree(meshes, triangles, [](const QString &name) { return !matchCollisionName(name).hasMatch(); });
    if (drawn.tree->mesh().triangles().empty())
        drawn = collision;
    return {
        .drawn = drawn.tree, .collision = collision.tree, .drawnParts = drawn.parts, .collisionParts = collision.parts};
}

} // namespace dryfire
