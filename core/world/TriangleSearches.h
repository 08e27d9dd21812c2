#pragma once

// These are shown the unscaled triangles that a search turns up, and return the time after which no more are wanted.

#include "core/world/Triangle.h"

namespace dryfire {

struct FirstTriangle
{
    const Sweep &sweep;
    const Vector &scale;
    Sides sides;
    double latest;
    std::optional<Contact> contact = {};

    double operator()(const Triangle &triangle, std::uint32_t index)
    {
        const std::optional<Contact> found = sweepTriangle(triangle.scaled(scale), sweep, sides, latest);
        // Ties go to the lower index, so that the answer does not depend on the order of the search.
        if (found
            && (!contact || found->isBefore(*contact) || (!contact->isBefore(*found) && index < contact->triangle))) {
            contact = found;
            contact->triangle = index;
            latest = contact->time;
        }
        return latest;
    }
};

struct NearestTriangle
{
    const Segment &segment;
    const Vector &scale;
    double reach;
    std::optional<ClosestPoint> closest = {};

    double operator()(const Triangle &triangle, std::uint32_t index)
    {
        if (const std::optional<ClosestPoint> found = nearestOnTriangleWithin(triangle.scaled(scale), segment, reach)) {
            closest = found;
            closest->triangle = index;
            reach = closest->distance;
        }
        return 1;
    }
};

} // namespace dryfire
