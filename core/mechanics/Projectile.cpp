#include "core/mechanics/ProjectileMover.h"

namespace dryfire {

void advanceProjectile(ProjectileState &state, const ProjectileSettings &settings, const ProjectileTick &tick,
                       const CollisionWorld &world, ProjectileListener &listener)
{
    if (state.end)
        return;
    const double ageAfter = state.age + tick.duration;
    const ProjectileMover mover{state, settings, tick, world, listener};
    if (settings.rules == BounceRules::Classic)
        advanceByClassicRules(mover);
    else
        advanceByEngineRules(mover);
    if (!state.end)
        state.age = ageAfter;
}

} // namespace dryfire
