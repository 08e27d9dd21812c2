#pragma once

#include "core/model/Project.h"

#include <functional>
#include <optional>

namespace dryfire {

/// An error fails a build. An info is worth knowing and may well be meant.
enum class Severity { Error, Warning, Info };

/// Each code is explained in docs/checks.md.
enum class IssueCode {
    MissingReference,
    LoopOutsidePattern,
    StartedInside,
    KickStartNotZero,
    KickEndNotZero,
    LoopJump,
    SwayJump,
    KeysOffShots,
    ResetTripped,
    EndlessShake,
    KickNotHeld,
    BadScript,
    CornerBounce,
    PathBlocked,
    NoRoom,
    StartsInside,
    SquadLosesMembers,
    KeysNeverPlayed,
    UnresolvedCollision,
    UnreadableCurve,
    FrameRateRecoil,
    PositionHeld,
    VariantOfItself,
    SteepLanding,
    SealedIn,
    CutOff,
    // Only an audit finds these.
    LeavesPlayArea,
    Trap,
    CoverNotVaultable,
    LineUpMisses,
    SpawnSeen,
};

struct QuickFix
{
    std::string label;
    std::function<void(Project &)> apply;
};

struct Issue
{
    IssueCode code;
    Severity severity = Severity::Warning;
    AssetId asset = AssetId::None;
    std::string message = {};
    std::optional<QuickFix> fix = {};
};

/// The name that the command line reports, such as "loop_jump".
std::string_view keyOf(IssueCode code);
std::string_view keyOf(Severity severity);

} // namespace dryfire
