#pragma once

#include "core/view/Camera.h"

#include <array>

namespace dryfire {

/// The space between the four sides of a camera's view.
class Frustum
{
public:
    explicit Frustum(const Camera &camera);

    /// It is false only if no part of the sphere is in view.
    bool mayShow(const Vector &centre, double radius) const;
    bool operator==(const Frustum &) const = default;

private:
    Vector m_eye;
    /// Each has a unit normal that points inwards, and then its distance from the eye.
    std::array<Eigen::Vector4d, 4> m_sides;
};

} // namespace dryfire
