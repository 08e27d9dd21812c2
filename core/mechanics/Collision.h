#pragma once

#include "core/mechanics/Vector.h"

#include <optional>

namespace dryfire {

/// The values are chosen by whoever implements CollisionWorld.
enum class ObjectId : int { None = 0 };
enum class ObjectClass { Level, Pawn };

/// Shapes that are no deeper in each other than this, in centimetres, only touch.
constexpr double overlapTolerance = 0.01;

/// Has the fields of Unreal's hit result.
struct Hit
{
    /// The fraction of the trace that was travelled.
    double time = 0;
    /// Where the sphere's centre is at the moment of contact.
    Vector location = Vector::Zero();
    Vector impactPoint = Vector::Zero();
    /// The direction from the impact point to the sphere's centre. Bounces use this one.
    Vector normal = Vector::UnitZ();
    /// The normal of the face, on the side that was hit.
    Vector impactNormal = Vector::UnitZ();
    /// The time is then 0, the location is the start, and moving by `depth` along the normal frees the shape.
    bool startsInside = false;
    double depth = 0;
    ObjectId object = ObjectId::None;
    ObjectClass objectClass = ObjectClass::Level;
};

struct Overlap
{
    ObjectId object = ObjectId::None;
    double depth = 0;
    /// The point of the object that is deepest inside the capsule.
    Vector point = Vector::Zero();
};

enum class Pawns { Block, Ignore };

struct QueryFilter
{
    Pawns pawns = Pawns::Block;
    ObjectId ignored = ObjectId::None;
};

constexpr QueryFilter levelOnly{Pawns::Ignore};

/// How an object's surface changes a projectile's own bounciness and friction. Both are multipliers.
struct SurfaceResponse
{
    double bounciness = 1;
    double friction = 1;

    bool operator==(const SurfaceResponse &) const = default;
};

/// All that the mechanics ask of a level. Queries may come from several threads at once.
class CollisionWorld
{
public:
    virtual ~CollisionWorld() = default;

    /// Both ends count. A line that starts inside a solid hits at its start; a triangle mesh has no inside.
    virtual std::optional<Hit> traceLine(const Vector &start, const Vector &end, const QueryFilter &filter) const = 0;
    /// A surface that the sphere touches at the start is hit, at time 0, only if the sphere moves into it.
    virtual std::optional<Hit> sweepSphere(const Vector &start, const Vector &end, double radius,
                                           const QueryFilter &filter) const = 0;
    /// The deepest overlap beyond the tolerance.
    virtual std::optional<Overlap> overlapCapsule(const Vector &centre, const Capsule &capsule,
                                                  const QueryFilter &filter) const = 0;
    /// A game whose surfaces differ can answer from the object's physical material.
    virtual SurfaceResponse surfaceOf(ObjectId) const { return {}; }
};

/// How far a round foot must rise over a point of a slope so as not to cut it. Nothing for what is nearly a wall.
inline double slopeLift(double radius, const Vector &normal)
{
    constexpr double leastCosine = 0.1;
    return normal.z() > leastCosine ? radius * (1 / normal.z() - 1) : 0;
}

/// A line trace and what it found.
struct Probe
{
    Vector start = Vector::Zero();
    Vector end = Vector::Zero();
    std::optional<Hit> hit;
};

/// Traces a line that ignores pawns.
inline Probe probeLevel(const CollisionWorld &world, const Vector &start, const Vector &move)
{
    return {start, start + move, world.traceLine(start, start + move, levelOnly)};
}

} // namespace dryfire
