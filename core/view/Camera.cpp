#include "core/view/Camera.h"

#include <QRectF>

#include <array>

namespace dryfire {

namespace {

constexpr double leastDistance = 5;
constexpr double mostDistance = 5e6;

} // namespace

std::optional<Vector> Ray::meetPlane(const Vector &point, const Vector &normal) const
{
    const double closing = direction.dot(normal);
    if (std::abs(closing) < 0.02)
        return {};
    const double distance = (point - origin).dot(normal) / closing;
    return distance > 0 ? std::optional(at(distance)) : std::nullopt;
}

Matrix Camera::axes() const
{
    const std::array rotations{facing, Rotator{-90, 0, 0}, Rotator{0, -90, 0}, Rotator{0, 0, 0}};
    return axesOf(rotations[std::size_t(projection)]);
}

Span Camera::depthRange() const
{
    const double reach = 100'000 + 20 * distance;
    return isPerspective() ? Span{std::max(2.0, distance / 200), 20 * reach} : Span{-reach, reach};
}

Eigen::Matrix4d Camera::viewProjection() const
{
    const Matrix basis = axes();
    const auto [nearest, furthest] = depthRange();
    const double zoom = 1 / (halfViewTangent * (isPerspective() ? 1 : distance));
    Eigen::Matrix4d matrix = Eigen::Matrix4d::Zero();
    matrix.block<1, 3>(0, 0) = basis.col(1) * zoom * size.height() / size.width();
    matrix.block<1, 3>(1, 0) = basis.col(2) * zoom;
    if (isPerspective()) {
        matrix.block<1, 3>(2, 0) = basis.col(0) * (furthest + nearest) / (furthest - nearest);
        matrix(2, 3) = -2 * furthest * nearest / (furthest - nearest);
        matrix.block<1, 3>(3, 0) = basis.col(0);
    } else {
        matrix.block<1, 3>(2, 0) = basis.col(0) / furthest;
        matrix(3, 3) = 1;
    }
    return matrix;
}

std::optional<QPointF> Camera::project(const Vector &point) const
{
    const Vector seen = axes().transpose() * (point - eye());
    if (seen.x() < depthRange().begin)
        return {};
    return QPointF(size.width(), size.height()) / 2 + QPointF(seen.y(), -seen.z()) / pixelSizeAt(point);
}

bool Camera::sees(const Vector &point) const
{
    const std::optional<QPointF> pixel = project(point);
    return pixel && QRectF({}, size).contains(*pixel);
}

Ray Camera::rayAt(QPointF pixel) const
{
    const Matrix basis = axes();
    const Vector aside =
        basis * Vector(0, pixel.x() - size.width() / 2, size.height() / 2 - pixel.y()) * pixelSizeAt(target);
    if (isPerspective())
        return {eye(), (target + aside - eye()).normalized()};
    return {eye() + aside + depthRange().begin * basis.col(0), basis.col(0)};
}

double Camera::pixelSizeAt(const Vector &point) const
{
    const double depth = isPerspective() ? std::max(1.0, (point - eye()).dot(axes().col(0))) : distance;
    return 2 * halfViewTangent * depth / size.height();
}

void Camera::frame(const Bounds &bounds)
{
    if (bounds.isEmpty())
        return;
    constexpr double filledShare = 0.85;
    target = bounds.centre();
    middleHeight = target.z();
    distance = 10 * leastDistance;
    for (int corner = 0; corner < 8; ++corner) {
        const Vector seen = axes().transpose() * (bounds.corner(corner) - target);
        const double extent = std::max(std::abs(seen.y()) * size.height() / size.width(), std::abs(seen.z()));
        distance = std::max(distance, extent / (filledShare * halfViewTangent) - (isPerspective() ? seen.x() : 0));
    }
    distance = std::min(distance, mostDistance);
}

void Camera::orbit(QPointF pixels)
{
    constexpr double degreesPerPixel = 0.3;
    facing.yaw = std::remainder(facing.yaw + pixels.x() * degreesPerPixel, 360);
    facing.pitch = std::clamp(facing.pitch - pixels.y() * degreesPerPixel, -89.9, 89.9);
}

void Camera::look(QPointF pixels)
{
    const Vector before = eye();
    orbit(0.7 * pixels);
    target += before - eye();
}

void Camera::pan(QPointF pixels, const Vector &grabbed)
{
    target += axes() * Vector(0, -pixels.x(), pixels.y()) * pixelSizeAt(grabbed);
}

void Camera::zoom(const Vector &point, double factor)
{
    // Orbiting then turns about the depth of what was zoomed at.
    const Vector forward = axes().col(0);
    const double further = (point - target).dot(forward);
    target += further * forward;
    distance = std::max(1.0, distance + (isPerspective() ? further : 0));
    const double allowed = std::clamp(distance * factor, leastDistance, mostDistance) / distance;
    target = point + (target - point) * allowed;
    distance *= allowed;
}

} // namespace dryfire
