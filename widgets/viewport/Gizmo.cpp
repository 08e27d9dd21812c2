#include "widgets/viewport/Gizmo.h"

#include "core/mechanics/Angles.h"
#include "core/model/Rounding.h"

#include <QLineF>

namespace dryfire {

namespace {

constexpr double gizmoPixels = 72;

Matrix turnAbout(const Vector &axis, double angle)
{
    Matrix turn;
    for (int column = 0; column < 3; ++column) {
        const Vector unit = Vector::Unit(column);
        turn.col(column) =
            unit.dot(axis) * axis + std::cos(angle) * alongPlane(unit, axis) + std::sin(angle) * cross(axis, unit);
    }
    return turn;
}

/// How far the mouse has gone within a plane through the pivot.
Vector travelInPlane(const Gizmo &gizmo, const Vector &normal, QPointF from, QPointF to)
{
    const std::optional<Vector> start = gizmo.camera.rayAt(from).meetPlane(gizmo.pivot, normal);
    const std::optional<Vector> end = gizmo.camera.rayAt(to).meetPlane(gizmo.pivot, normal);
    return start && end ? Vector(*end - *start) : Vector::Zero();
}

/// Gives the angle in radians.
double angleDragged(const Gizmo &gizmo, const Vector &axis, QPointF from, QPointF to)
{
    const Ray ray = gizmo.camera.rayAt(from);
    const std::optional<Vector> start = ray.meetPlane(gizmo.pivot, axis);
    const std::optional<Vector> end = gizmo.camera.rayAt(to).meetPlane(gizmo.pivot, axis);
    if (start && end && std::abs(ray.direction.dot(axis)) > 0.2)
        return std::atan2(cross(*start - gizmo.pivot, *end - gizmo.pivot).dot(axis),
                          (*start - gizmo.pivot).dot(*end - gizmo.pivot));
    // A ring seen edge on is rolled by its near side.
    const double radius = gizmoPixels * gizmo.camera.pixelSizeAt(gizmo.pivot);
    return travelInPlane(gizmo, ray.direction, from, to).dot(cross(ray.direction, axis).normalized()) / radius;
}

/// Each stands a little off its face, so that the one underneath does not hide behind the pivot's handle.
std::vector<GizmoHandle> faceHandles(const Gizmo &gizmo, const Bounds &box)
{
    constexpr double offsetPixels = 16;
    std::vector<GizmoHandle> found;
    for (int axis = 0; axis < 3; ++axis) {
        for (const GizmoHandle::Part face : {GizmoHandle::Part::LowFace, GizmoHandle::Part::HighFace}) {
            const bool isHigh = face == GizmoHandle::Part::HighFace;
            Vector own = box.centre();
            own[axis] = (isHigh ? box.high : box.low)[axis];
            const Vector middle = gizmo.pivot + gizmo.axes * own;
            const Vector outward = (isHigh ? 1 : -1) * gizmo.axes.col(axis);
            const std::optional<QPointF> from = gizmo.camera.project(middle);
            const std::optional<QPointF> to =
                gizmo.camera.project(middle + offsetPixels * gizmo.camera.pixelSizeAt(middle) * outward);
            if (from && to && std::abs(gizmo.camera.rayAt(*from).direction.dot(outward)) < 0.98)
                found.push_back({face, axis, {*from, *to}});
        }
    }
    return found;
}

Motion dragFace(const Gizmo &gizmo, const Bounds &box, const GizmoHandle &face, QPointF from, QPointF to, double step)
{
    const bool isHigh = face.part == GizmoHandle::Part::HighFace;
    const Vector axis = gizmo.axes.col(face.axis);
    Gizmo atBox = gizmo;
    atBox.pivot += gizmo.axes * box.centre();
    const double along =
        travelInPlane(atBox, alongPlane(gizmo.camera.rayAt(from).direction, axis).normalized(), from, to).dot(axis);
    const double size = box.size()[face.axis];
    const double factor =
        std::max(std::min(size, std::max(step, 1.0)), size + snapped(isHigh ? along : -along, step)) / size;
    Motion motion{.pivot = gizmo.pivot, .shift = (1 - factor) * (isHigh ? box.low : box.high)[face.axis] * axis};
    motion.factors[face.axis] = factor;
    return motion;
}

} // namespace

double distanceToLine(QPointF point, QPointF from, QPointF to)
{
    const auto lifted = [](QPointF flat) { return Vector(flat.x(), flat.y(), 0); };
    return (nearestOnSegment({lifted(from), lifted(to)}, lifted(point)) - lifted(point)).norm();
}

std::vector<GizmoHandle> Gizmo::handles() const
{
    using Part = GizmoHandle::Part;
    const std::optional<QPointF> centre = camera.project(pivot);
    if (!centre)
        return {};
    const double length = gizmoPixels * camera.pixelSizeAt(pivot);
    const auto pixel = [&](const Vector &offset) { return camera.project(pivot + length * offset).value_or(*centre); };
    std::vector<GizmoHandle> found = box ? faceHandles(*this, *box) : std::vector<GizmoHandle>();
    if (mode != GizmoMode::Rotate)
        found.push_back({Part::Centre, 0, {*centre, *centre}});
    for (int axis = hasOnlyYaw && mode == GizmoMode::Rotate ? 2 : 0; axis < 3; ++axis) {
        const Vector u = axes.col((axis + 1) % 3);
        const Vector v = axes.col((axis + 2) % 3);
        const double facing = std::abs(camera.rayAt(*centre).direction.dot(axes.col(axis)));
        if (mode == GizmoMode::Rotate) {
            QPolygonF ring;
            for (int angle = 0; angle <= 360; angle += 6)
                ring.push_back(pixel(std::cos(radians(angle)) * u + std::sin(radians(angle)) * v));
            found.push_back({Part::Axis, axis, ring});
            continue;
        }
        if (facing < 0.98)
            found.push_back({Part::Axis, axis, {pixel(0.2 * axes.col(axis)), pixel(axes.col(axis))}});
        if (mode == GizmoMode::Move && facing > 0.3)
            found.push_back({Part::Plane,
                             axis,
                             {pixel(0.28 * (u + v)), pixel(0.48 * u + 0.28 * v), pixel(0.48 * (u + v)),
                              pixel(0.28 * u + 0.48 * v)}});
    }
    return found;
}

std::optional<GizmoHandle> Gizmo::handleAt(QPointF pixel) const
{
    std::optional<GizmoHandle> nearest;
    double reach = 9;
    for (const GizmoHandle &handle : handles()) {
        if (handle.isFace()) {
            if (QLineF(handle.outline.back(), pixel).length() < 7)
                return handle;
            continue;
        }
        if (handle.part == GizmoHandle::Part::Plane && handle.outline.containsPoint(pixel, Qt::OddEvenFill))
            return handle;
        for (qsizetype i = 1; i < handle.outline.size(); ++i) {
            if (const double distance = distanceToLine(pixel, handle.outline[i - 1], handle.outline[i]);
                distance < reach) {
                reach = distance;
                nearest = handle;
            }
        }
    }
    return nearest;
}

Motion Gizmo::drag(const GizmoHandle &handle, QPointF from, QPointF to, const Snapping &snapping) const
{
    if (box && handle.isFace())
        return dragFace(*this, *box, handle, from, to, snapping.length);
    Motion motion{.pivot = pivot, .sizeStep = snapping.length};
    const Vector axis = axes.col(handle.axis);
    if (mode == GizmoMode::Rotate) {
        motion.turn = turnAbout(axis, radians(snapped(degrees(angleDragged(*this, axis, from, to)), snapping.angle)));
        return motion;
    }
    const double along =
        travelInPlane(*this, alongPlane(camera.rayAt(from).direction, axis).normalized(), from, to).dot(axis);
    if (mode == GizmoMode::Move) {
        const Vector shift =
            handle.part == GizmoHandle::Part::Axis ? Vector(along * axis) : travelInPlane(*this, axis, from, to);
        motion.shift = shift.unaryExpr([&](double part) { return snapped(part, snapping.length); });
    } else if (handle.part == GizmoHandle::Part::Axis) {
        motion.factors[handle.axis] = std::max(0.01, 1 + along / (gizmoPixels * camera.pixelSizeAt(pivot)));
    } else {
        motion.factors.setConstant(std::exp2((to.x() - from.x() + from.y() - to.y()) / (2 * gizmoPixels)));
    }
    return motion;
}

} // namespace dryfire
