#pragma once

namespace dryfire {

enum class SquadRules { Classic, Robust };

struct SquadSettings
{
    SquadRules rules = SquadRules::Classic;
    /// Centimetres between neighbouring capsules.
    double padding = 5;
    /// How far below the spawner's height ground is looked for, in centimetres.
    double maxGroundDistance = 100;
    /// A group gives up after so many steps of its spiral. More reaches further from the spawner.
    int maxSteps = 400;
    /// Degrees. Robust only.
    double maxSlope = 44.77;

    bool operator==(const SquadSettings &) const = default;
};

} // namespace dryfire
