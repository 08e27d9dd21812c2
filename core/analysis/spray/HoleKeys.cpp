#include "core/analysis/spray/HoleKeys.h"

#include <algorithm>
#include <cmath>

namespace dryfire {

KeySet keysOfHole(const Spray &spray, const VectorCurve &pattern, std::size_t hole)
{
    KeySet found;
    if (hole == 0 || hole >= spray.shots.size())
        return found;
    const auto time = float(spray.shots[hole - 1].kick.step.time);
    for (const std::size_t channel : {0U, 1U}) {
        const std::vector<CurveKey> &keys = pattern.channels[channel].keys;
        if (keys.empty())
            continue;
        const auto firstFrom = std::size_t(std::ranges::lower_bound(keys, time, {}, &CurveKey::time) - keys.begin());
        const std::size_t after = std::min(firstFrom, keys.size() - 1);
        const std::size_t before = firstFrom > 0 ? firstFrom - 1 : 0;
        const auto distance = [&](std::size_t index) { return std::abs(keys[index].time - time); };
        const std::size_t nearest = distance(before) < distance(after) ? before : after;
        if (distance(nearest) < 0.5F)
            found.insert({channel, nearest});
        else
            found.insert({{channel, before}, {channel, after}});
    }
    return found;
}

std::vector<std::size_t> holesOfKeys(const Spray &spray, const VectorCurve &pattern, const KeySet &keys)
{
    std::vector<std::size_t> holes;
    for (std::size_t hole = 0; hole < spray.shots.size() && !keys.empty(); ++hole) {
        if (std::ranges::any_of(keysOfHole(spray, pattern, hole), [&](KeyRef key) { return keys.contains(key); }))
            holes.push_back(hole);
    }
    return holes;
}

} // namespace dryfire
