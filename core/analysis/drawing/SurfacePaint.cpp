#include "core/analysis/drawing/SurfacePaint.h"

#include <algorithm>

namespace dryfire {

void SurfacePaint::addTriangle(Colour colour, const Vector &point, const Vector &normal,
                               const std::array<Vector, 3> &corners)
{
    auto mesh = std::ranges::find(m_meshes, colour, &decltype(m_meshes)::value_type::first);
    if (mesh == m_meshes.end())
        mesh = m_meshes.insert(mesh, {colour, {}});
    constexpr double lift = 4;
    const Matrix wall = axesOf(rotatorFacing(normal));
    const auto laid = [&](const Vector &offset) -> Vector {
        return point + lift * normal
            + (std::abs(normal.z()) > 0.5 ? Vector(offset - offset.dot(normal) / normal.z() * Vector::UnitZ())
                                          : Vector(wall * Vector(0, offset.x(), offset.y())));
    };
    mesh->second.add({laid(corners[0]), laid(corners[1]), laid(corners[2])});
}

void SurfacePaint::addSquare(Colour colour, const Vector &point, const Vector &normal, double size, double turn)
{
    const Vector corner = axesOf({0, turn, 0}) * Vector(size / 2, size / 2, 0);
    const Vector next = cross(Vector::UnitZ(), corner);
    addTriangle(colour, point, normal, {corner, next, -corner});
    addTriangle(colour, point, normal, {corner, -corner, -next});
}

void SurfacePaint::moveInto(DrawList &list)
{
    for (auto &[colour, mesh] : std::exchange(m_meshes, {}))
        list.solids.push_back({{}, {}, colour, Finish::Paint, std::make_shared<TriangleMesh>(std::move(mesh))});
}

} // namespace dryfire
