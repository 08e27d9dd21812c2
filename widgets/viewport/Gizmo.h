#pragma once

#include "core/editing/Motion.h"
#include "core/view/Camera.h"

#include <QPolygonF>

namespace dryfire {

enum class GizmoMode { Move, Rotate, Scale };

/// A step of 0 does not snap.
struct Snapping
{
    double length = 10;
    double angle = 5;
};

struct GizmoHandle
{
    /// A plane is the one across its axis. The centre slides over surfaces when moving, and scales evenly. A face
    /// of a box moves along its axis, while the opposite face stays.
    enum class Part { Centre, Plane, Axis, LowFace, HighFace };

    Part part = Part::Centre;
    int axis = 0;
    /// The handle's outline in pixels.
    QPolygonF outline = {};

    bool isFace() const { return part == Part::LowFace || part == Part::HighFace; }
    bool isSameAs(const GizmoHandle &other) const { return part == other.part && axis == other.axis; }
};

/// The handles around a selection. It knows no widget: it turns pixels into motions.
struct Gizmo
{
    GizmoMode mode = GizmoMode::Move;
    Camera camera = {};
    Vector pivot = Vector::Zero();
    Matrix axes = Matrix::Identity();
    /// This is set for rotating what stays upright.
    bool hasOnlyYaw = false;
    /// The box whose faces can be dragged, along the axes and from the pivot.
    std::optional<Bounds> box = {};

    /// Those that can be used from where the camera is.
    std::vector<GizmoHandle> handles() const;
    std::optional<GizmoHandle> handleAt(QPointF pixel) const;
    Motion drag(const GizmoHandle &handle, QPointF from, QPointF to, const Snapping &snapping) const;
};

/// Gives the distance in pixels.
double distanceToLine(QPointF point, QPointF from, QPointF to);

} // namespace dryfire
