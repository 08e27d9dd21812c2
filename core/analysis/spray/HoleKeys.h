#pragma once

#include "core/analysis/spray/Spray.h"
#include "core/model/KeyEdits.h"

namespace dryfire {

/// One curve's keys that move a hole first: those that the shot before it plays, since a bullet leaves before
/// its own kick. Between keys that is both neighbours. The first hole has none.
KeySet keysOfHole(const Spray &spray, AssetId curve, std::size_t hole);

/// Gives the holes that these keys move, in rising order.
std::vector<std::size_t> holesOfKeys(const Spray &spray, AssetId curve, const KeySet &keys);

} // namespace dryfire
