#pragma once

#include "core/analysis/level/Level.h"
#include "core/mechanics/Climb.h"
#include "core/model/ScenarioAssets.h"

namespace dryfire {

enum class ClimbCheck { Vault, DownLedge, ReachedLedge };
inline constexpr std::array climbChecks{ClimbCheck::Vault, ClimbCheck::DownLedge, ClimbCheck::ReachedLedge};

enum class ClimbWarningCode { PathBlocked, NoRoom, StartsInside, SteepLanding };

/// Where a check passes and a player would still be let down.
struct ClimbWarning
{
    ClimbWarningCode code;
    ClimbCheck check;
    ObjectId object;
    /// The point that is in the way or, for want of room, the centre of the capsule that does not fit.
    Vector at;
    /// For want of room: how deep the capsule would be in the object.
    double depth = 0;
    /// For a steep landing, this is its slope in degrees.
    double slope = 0;
};

/// All three checks of one character.
struct ClimbReview
{
    Climber climber;
    ClimbSettings settings;
    /// The height from which others are measured: of the ground under the character, or else of its feet.
    double floorHeight = 0;
    VaultCheck vault = {};
    DownLedgeCheck downLedge = {};
    ReachedLedgeCheck reachedLedge = {};
    std::optional<VaultPath> path = {};
    std::vector<ClimbWarning> warnings = {};

    bool passes(ClimbCheck check) const;
    bool isEnabled(ClimbCheck check) const;
    /// A character that is not climbing cannot reach a ledge, which is no fault of the level.
    bool isIdle(ClimbCheck check) const
    {
        return check == ClimbCheck::ReachedLedge && !passes(check) && reachedLedge.climbSpeed == 0;
    }
};

ClimbReview reviewClimb(const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings,
                        double maxSlope = ClimbSettingsData().maxSlope);
/// The character where it stands, with its own settings and on its own channel.
ClimbReview reviewClimb(const Scene &scene, const Character &character);
/// The verdict alone, which is quicker.
bool passesCheck(ClimbCheck check, const CollisionWorld &world, const Climber &climber, const ClimbSettings &settings);

} // namespace dryfire
