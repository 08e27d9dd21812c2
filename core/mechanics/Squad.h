#pragma once

#include "core/mechanics/Collision.h"
#include "core/mechanics/SquadSettings.h"

#include <span>
#include <vector>

namespace dryfire {

struct SquadGroup
{
    Capsule capsule;
    int count = 0;
};

struct SquadMember
{
    /// Where the member's capsule has its centre.
    Vector centre = Vector::Zero();
    Capsule capsule;
    std::size_t group = 0;
};

enum class CellVerdict {
    Placed,
    NoGround,
    BlockedByLevel,
    BlockedByMember,
    /// Classic: the cell is free, but its group has given up.
    GivenUp,
    /// Classic rules give neither this verdict nor the next.
    TooSteep,
    Unreachable,
};

/// One try of the search.
struct SquadCell
{
    std::size_t group = 0;
    /// Steps along the group's spiral.
    int step = 0;
    /// Starts at the cursor.
    Probe ground;
    /// The centre of the capsule that was tried. It is set only where there is ground.
    Vector centre = Vector::Zero();
    CellVerdict verdict = CellVerdict::NoGround;
    /// What blocks the cell, is too steep, or cuts it off.
    ObjectId object = ObjectId::None;
    /// Who was placed here or is in the way, counting those who stood there before the squad first.
    std::size_t member = 0;
};

struct SquadPlacement
{
    std::vector<SquadMember> members;
    std::vector<SquadCell> cells;
    int unplaced = 0;
};

/// `earlier` are the members of squads that have already spawned, who block as this squad's own do.
SquadPlacement placeSquad(const CollisionWorld &world, const Vector &spawner, std::span<const SquadGroup> groups,
                          const SquadSettings &settings, std::span<const SquadMember> earlier = {});

/// The way that a member faces, in degrees. A member who stands on the spawner looks the way that it does.
double yawOf(const SquadMember &member, const Vector &spawner, double spawnerYaw, const SquadSettings &settings);

inline double cellSizeOf(const Capsule &capsule, const SquadSettings &settings)
{
    return 2 * capsule.radius + settings.padding;
}

} // namespace dryfire
