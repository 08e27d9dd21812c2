#pragma once

#include <core/mechanics/Collision.h>

#include <algorithm>
#include <optional>
#include <vector>

/// The game's own collision: upright boxes, which a sphere is taken to hit only on their faces.
class BoxWorld : public dryfire::CollisionWorld
{
public:
    using Vector = dryfire::Vector;

    struct Box
    {
        Vector low;
        Vector high;
    };

    explicit BoxWorld(std::vector<Box> boxes)
        : m_boxes(std::move(boxes))
    {
    }

    std::optional<dryfire::Hit> traceLine(const Vector &start, const Vector &end,
                                          const dryfire::QueryFilter &filter) const override
    {
        return sweepSphere(start, end, 0, filter);
    }

    std::optional<dryfire::Hit> sweepSphere(const Vector &start, const Vector &end, double radius,
                                            const dryfire::QueryFilter &) const override
    {
        const Vector move = end - start;
        std::optional<dryfire::Hit> first;
        for (const Box &box : m_boxes) {
            for (int axis = 0; axis < 3; ++axis) {
                const Vector normal = (move[axis] > 0 ? -1 : 1) * Vector::Unit(axis);
                const double gap = (start - (move[axis] > 0 ? box.low : box.high)).dot(normal) - radius;
                if (std::abs(move[axis]) < 1e-9 || gap < -1e-6 || gap > std::abs(move[axis]))
                    continue;
                const double time = std::max(gap, 0.0) / std::abs(move[axis]);
                const Vector point = start + time * move - radius * normal;
                if ((point - nearestIn(box, point)).norm() < 1e-5 && (!first || time < first->time))
                    first = dryfire::Hit{time, start + time * move, point, normal, normal};
            }
        }
        return first;
    }

    std::optional<dryfire::Overlap> overlapCapsule(const Vector &centre, const dryfire::Capsule &capsule,
                                                   const dryfire::QueryFilter &) const override
    {
        const Vector half(0, 0, capsule.halfAxis());
        for (const Box &box : m_boxes) {
            const Vector point = nearestIn({box.low - half, box.high + half}, centre);
            if (const double depth = capsule.radius - (centre - point).norm(); depth > dryfire::overlapTolerance)
                return dryfire::Overlap{{}, depth, point};
        }
        return {};
    }

private:
    static Vector nearestIn(const Box &box, const Vector &point) { return point.cwiseMax(box.low).cwiseMin(box.high); }

    std::vector<Box> m_boxes;
};
