#pragma once

namespace dryfire {

/// Downwards, in cm/s².
constexpr double standardGravity = 980;

enum class BounceRules { Classic, Engine };

/// What becomes of a projectile that meets a pawn.
enum class PawnResponse { End, Bounce, Pass };

/// What only Unreal's stock projectile movement has.
struct EngineBounceSettings
{
    /// In cm/s; 0 is no limit.
    double maxSpeed = 0;
    /// Seconds. With gravity, a longer frame is flown in parts.
    double maxStep = 0.05;
    /// Sweeps in a frame. Time left after the last is lost.
    int iterations = 4;
    /// So many bounces in a frame do not use up an iteration.
    int extraBounceIterations = 1;
    bool angleAffectsFriction = false;
    double minFrictionFraction = 0;

    bool operator==(const EngineBounceSettings &) const = default;
};

struct ProjectileSettings
{
    /// Centimetres.
    double radius = 5;
    /// The share of the speed along the normal that a bounce keeps.
    double bounciness = 0.6;
    /// The share of the speed along the surface that a bounce loses.
    double friction = 0.2;
    double gravityScale = 1;
    /// Degrees from the surface. A steeper hit ends the flight. Classic only.
    double maxBounceAngle = 90;
    /// The hit after so many bounces ends the flight; -1 is no limit. Classic only.
    int maxBounces = -1;
    /// In cm/s.
    double stopSpeed = 5;
    BounceRules rules = BounceRules::Classic;
    EngineBounceSettings engine = {};
    /// Without this, the first hit ends the flight.
    bool shouldBounce = true;
    /// These two are for whoever launches it: its speed in cm/s, and its lifetime in seconds. 0 leaves one open.
    double initialSpeed = 0;
    double lifeSpan = 0;
    PawnResponse atPawn = PawnResponse::End;
    /// For whoever sets it off: the centimetres around its end within which it affects what it can see. 0 is none.
    double blastRadius = 0;

    bool operator==(const ProjectileSettings &) const = default;
};

} // namespace dryfire
