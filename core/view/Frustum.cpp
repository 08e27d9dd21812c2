#include "core/view/Frustum.h"

#include <algorithm>

namespace dryfire {

Frustum::Frustum(const Camera &camera)
    : m_eye(camera.eye())
{
    const Eigen::Matrix4d toClip = camera.viewProjection();
    for (int side = 0; side < 4; ++side) {
        const Eigen::Vector4d plane = toClip.row(3) + (side % 2 == 0 ? 1 : -1) * toClip.row(side / 2);
        m_sides[std::size_t(side)] = plane / plane.head<3>().norm();
    }
}

bool Frustum::mayShow(const Vector &centre, double radius) const
{
    return std::ranges::all_of(
        m_sides, [&](const Eigen::Vector4d &side) { return side.head<3>().dot(centre - m_eye) + side.w() >= -radius; });
}

} // namespace dryfire
