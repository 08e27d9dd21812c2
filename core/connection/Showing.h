#pragma once

#include "core/analysis/level/Level.h"
#include "core/connection/RunningEditor.h"

namespace dryfire {

/// Where Unreal's camera should go.
struct UnrealSpot
{
    Vector eye = Vector::Zero();
    Rotator facing = {};
    /// The label of the actor to select. It may be empty.
    std::string actor = {};

    /// Looks at a point along a direction, from as near as nothing is in the way.
    static UnrealSpot lookingAt(const Scene &scene, const Vector &point, const Rotator &facing, ObjectId object);
    /// The command that goes there when it is pasted into Unreal's console.
    std::string consoleCommand() const;
};

/// The package of a level's map. It fails for a level without one.
Result<std::string> mapPackageOf(const Scene &scene);
/// Gives a sentence that says what Unreal did.
Result<std::string> showInUnreal(const Scene &scene, const UnrealSpot &spot, const Patience &patience = {},
                                 const Progress &progress = {});

} // namespace dryfire
