#pragma once

#include "core/model/AuditAssets.h"
#include "core/world/Bounds.h"

#include <QPointF>
#include <QSizeF>

namespace dryfire {

struct Ray
{
    Vector origin;
    /// A unit vector.
    Vector direction;

    Vector at(double distance) const { return origin + distance * direction; }
    /// Gives nothing where the plane is behind the ray or nearly edge on.
    std::optional<Vector> meetPlane(const Vector &point, const Vector &normal) const;
};

/// Looks at a target from a distance. In an orthographic view the distance sets the zoom.
struct Camera
{
    Vector target = Vector::Zero();
    double distance = 1500;
    /// The direction in which the perspective view looks.
    Rotator facing{-32, -60, 0};
    Projection projection = Projection::Perspective;
    /// The view's size in pixels.
    QSizeF size{1, 1};
    /// The tangent of half the vertical field of view, which is 40 degrees by default.
    double halfViewTangent = 0.364;
    /// The level is shaded lighter above this height and darker below it. Framing sets it.
    double middleHeight = 100;

    bool isPerspective() const { return projection == Projection::Perspective; }
    /// The columns are forward, right and up.
    Matrix axes() const;
    Vector eye() const { return target - distance * axes().col(0); }
    /// The nearest and furthest depths that are drawn, from the eye.
    Span depthRange() const;
    /// Maps a point relative to the eye to OpenGL's clip space.
    Eigen::Matrix4d viewProjection() const;

    /// Gives nothing for a point behind the eye.
    std::optional<QPointF> project(const Vector &point) const;
    bool sees(const Vector &point) const;
    Ray rayAt(QPointF pixel) const;
    /// The centimetres that one pixel covers at a point.
    double pixelSizeAt(const Vector &point) const;

    void frame(const Bounds &bounds);
    /// Turns the camera about the target.
    void orbit(QPointF pixels);
    /// Turns the camera about the eye.
    void look(QPointF pixels);
    /// What is at the depth of `grabbed` follows the mouse.
    void pan(QPointF pixels, const Vector &grabbed);
    /// The point stays where it is on screen. A factor below 1 goes closer.
    void zoom(const Vector &point, double factor);
};

} // namespace dryfire
