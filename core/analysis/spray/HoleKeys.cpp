#include "core/analysis/spray/HoleKeys.h"

#include "core/analysis/spray/RecoilModel.h"

#include <algorithm>
#include <cmath>

namespace dryfire {

KeySet keysOfHole(const Spray &spray, AssetId curve, std::size_t hole)
{
    KeySet found;
    const VectorCurve *whole = curveOf(spray.project, curve);
    const auto *weapon =
        hole > 0 && hole < spray.shots.size() ? spray.project.find<Weapon>(spray.shots[hole - 1].weapon) : nullptr;
    if (!whole || !weapon)
        return found;
    for (const CurveRead &read : modelOf(*weapon).readsOfHole(spray, *weapon, hole)) {
        const std::size_t channel = read.channel;
        const std::vector<CurveKey> &keys = whole->channels[channel].keys;
        if (read.curve != curve || keys.empty())
            continue;
        const auto time = float(read.time);
        const auto firstFrom = std::size_t(std::ranges::lower_bound(keys, time, {}, &CurveKey::time) - keys.begin());
        const std::size_t after = std::min(firstFrom, keys.size() - 1);
        const std::size_t before = firstFrom > 0 ? firstFrom - 1 : 0;
        const auto distance = [&](std::size_t index) { return std::abs(keys[index].time - time); };
        const std::size_t nearest = distance(before) < distance(after) ? before : after;
        if (distance(nearest) < read.reach)
            found.insert({channel, nearest});
        else
            found.insert({{channel, before}, {channel, after}});
    }
    return found;
}

std::vector<std::size_t> holesOfKeys(const Spray &spray, AssetId curve, const KeySet &keys)
{
    std::vector<std::size_t> holes;
    for (std::size_t hole = 0; hole < spray.shots.size() && !keys.empty(); ++hole) {
        if (std::ranges::any_of(keysOfHole(spray, curve, hole), [&](KeyRef key) { return keys.contains(key); }))
            holes.push_back(hole);
    }
    return holes;
}

} // namespace dryfire
