#pragma once

#include "core/world/Bounds.h"

#include <cstdint>

namespace dryfire {

/// A line may miss an edge or fall short of a face by this many centimetres, so that rounding opens no cracks.
constexpr double lineTolerance = 1e-4;
/// A sphere must cut this many centimetres into a surface to hit it, so that it glides along what it only touches.
constexpr double graze = 1e-6;

/// The sides of a triangle that stop a trace.
enum class Sides { Front, Both };

/// A line when the radius is 0.
struct Sweep
{
    Vector start;
    Vector move;
    double radius = 0;
    /// With Both, it meets even the backs of a mesh that is one-sided.
    Sides sides = Sides::Front;

    Vector at(double time) const { return start + time * move; }
};

struct Contact
{
    double time = 0;
    Vector point;
    Vector normal;
    Vector faceNormal;
    /// How far inside the sweep starts, when that is more than touching.
    double depth = 0;
    /// In a mesh, this is the index of the triangle that was hit.
    std::uint32_t triangle = 0;

    bool isBefore(const Contact &other) const { return time != other.time ? time < other.time : depth > other.depth; }
};

/// The point of a surface that is nearest to something.
struct ClosestPoint
{
    Vector point;
    /// The normal points away from the surface.
    Vector normal;
    /// The distance is negative inside a solid.
    double distance = 0;
    /// In a mesh, this is the index of the nearest triangle.
    std::uint32_t triangle = 0;
};

struct Segment
{
    Vector from;
    Vector to;
};

/// Geometry in its own frame, at its final size.
class Collider
{
public:
    virtual ~Collider() = default;

    virtual Bounds bounds() const = 0;
    /// Whether every query is sure to get the same answer from both.
    virtual bool isSameAs(const Collider &other) const { return this == &other; }
    /// A contact after the time `latest` may be left out.
    virtual std::optional<Contact> sweep(const Sweep &sweep, double latest) const = 0;
    /// Gives nothing when the segment is further away than `reach`.
    virtual std::optional<ClosestPoint> nearestWithin(const Segment &segment, double reach) const = 0;
};

} // namespace dryfire
