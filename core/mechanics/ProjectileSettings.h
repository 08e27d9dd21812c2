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
    /// The longest step in seconds. With gravity, a longer frame is flown in parts.
    double maxStep = 0.05;
    /// The most sweeps in a frame. Time left after the last is lost.
    int iterations = 4;
    /// This many bounces in a frame do not use up an iteration.
    int extraBounceIterations = 1;
    bool angleAffectsFriction = false;
    double minFrictionFraction = 0;

    bool operator==(const EngineBounceSettings &) const = default;
};

struct ProjectileSettings
{
    /// The sphere's radius in centimetres.
    double radius = 5;
    /// The share of the speed along the normal that a bounce keeps.
    double bounciness = 0.6;
    /// The share of the speed along the surface that a bounce loses.
    double friction = 0.2;
    double gravityScale = 1;
    /// A hit that is more degrees from the surface than this ends the flight. Only the classic rules use it.
    double maxBounceAngle = 90;
    /// The hit after this many bounces ends the flight; -1 is no limit. Classic only.
    int maxBounces = -1;
    /// A projectile that is slower than this, in cm/s, comes to rest.
    double stopSpeed = 5;
    BounceRules rules = BounceRules::Classic;
    EngineBounceSettings engine = {};
    /// Without this, the first hit ends the flight.
    bool shouldBounce = true;
    /// These two are for whoever launches it: its speed in cm/s, and its lifetime in seconds. 0 leaves one open.
    double initialSpeed = 0;
    double lifeSpan = 0;
    PawnResponse atPawn = PawnResponse::End;
    /// The blast affects what it can see within this many centimetres of where the flight ends, and 0 means no blast.
    /// Setting it off is left to the game.
    double blastRadius = 0;

    bool operator==(const ProjectileSettings &) const = default;
};

} // namespace dryfire
