#pragma once

#include "core/discovery/weapons/Evidence.h"

namespace dryfire {

/// Tells the weapon whether it is automatic, if the nearest signs of that agree. A switch is linked, and an enum or a
/// tag is only read.
void addTrigger(const GameOutline &outline, const Evidence &evidence, const std::vector<Reached> &reached,
                FoundWeapon &weapon);

} // namespace dryfire
