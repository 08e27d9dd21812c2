#pragma once

namespace dryfire {

enum class SquadRules { Classic, Robust, Walkable };

/// Which way members look: as the spawner does, away from it, or towards it.
enum class SquadFacing { Forward, Outward, Inward };

struct SquadSettings
{
    SquadRules rules = SquadRules::Classic;
    /// The gap between neighbouring capsules, in centimetres.
    double padding = 5;
    /// How far below the spawner's height ground is looked for, in centimetres.
    double maxGroundDistance = 100;
    /// A group gives up after this many steps of its spiral. More reaches further from the spawner.
    int maxSteps = 400;
    /// The steepest ground that a member may stand on, in degrees. Classic rules ignore it.
    double maxSlope = 44.77;
    /// The highest step that a member walks up or down, in centimetres.
    double stepHeight = 45;
    SquadFacing facing = SquadFacing::Forward;

    bool operator==(const SquadSettings &) const = default;
};

} // namespace dryfire
