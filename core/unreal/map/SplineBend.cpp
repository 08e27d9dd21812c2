#include "core/unreal/map/SplineBend.h"

#include <cmath>

namespace dryfire::unreal {

SplineBend::End SplineBend::endIn(const Member &parameters, const std::string &prefix, const Vector &defaultPosition)
{
    const auto pairOr = [&](const char *name, double byDefault) -> Eigen::Vector2d {
        const std::vector<double> reals = parameters[prefix + name].reals();
        return reals.size() == 2 ? Eigen::Vector2d(reals.data()) : Eigen::Vector2d(byDefault, byDefault);
    };
    return {parameters[prefix + "Pos"].vector().value_or(defaultPosition),
            parameters[prefix + "Tangent"].vector().value_or(Vector(100, 0, 0)), pairOr("Scale", 1),
            pairOr("Offset", 0), parameters[prefix + "Roll"].number().value_or(0)};
}

SplineBend::SplineBend(const Object &component, const Bounds &meshBounds)
    : m_start(endIn(component.member("SplineParams"), "Start", {0, 0, 0}))
    , m_end(endIn(component.member("SplineParams"), "End", {100, 0, 0}))
    , m_up(component.member("SplineUpDir").vector().value_or(Vector::UnitZ()))
    , m_stretch{component.member("SplineBoundaryMin").number().value_or(0),
                component.member("SplineBoundaryMax").number().value_or(0)}
    , m_easesRollAndScale(component.member("bSmoothInterpRollScale").isTrue())
{
    const std::string axis = component.member("ForwardAxis").text().value_or("X");
    m_forward = axis == "Z" ? 2 : axis == "Y" ? 1 : 0;
    if (m_stretch.begin == m_stretch.end)
        m_stretch = {meshBounds.low[m_forward], meshBounds.high[m_forward]};
}

Vector SplineBend::operator()(const Vector &point) const
{
    const double length = m_stretch.end - m_stretch.begin;
    const double t = length == 0 ? 0 : (point[m_forward] - m_stretch.begin) / length;
    // These are the coefficients of the cubic Hermite curve.
    const Vector chord = m_end.position - m_start.position;
    const Vector square = 3 * chord - 2 * m_start.tangent - m_end.tangent;
    const Vector cube = m_start.tangent + m_end.tangent - 2 * chord;
    const Vector centre = m_start.position + t * (m_start.tangent + t * (square + t * cube));
    const Vector ahead = (m_start.tangent + t * (2 * square + 3 * t * cube)).normalized();
    const Vector side = cross(m_up, ahead).normalized();
    const Vector above = cross(ahead, side);

    const double within = std::clamp(t, 0.0, 1.0);
    const double share = m_easesRollAndScale ? within * within * (3 - 2 * within) : t;
    const Eigen::Vector2d scale = m_start.scale + share * (m_end.scale - m_start.scale);
    const Eigen::Vector2d offset = m_start.offset + share * (m_end.offset - m_start.offset);
    const double roll = std::lerp(m_start.roll, m_end.roll, share);
    const double across = scale.x() * point[(m_forward + 1) % 3];
    const double up = scale.y() * point[(m_forward + 2) % 3];
    return centre + (offset.x() + across * std::cos(roll) + up * std::sin(roll)) * side
        + (offset.y() + up * std::cos(roll) - across * std::sin(roll)) * above;
}

} // namespace dryfire::unreal
