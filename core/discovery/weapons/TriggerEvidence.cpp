#include "core/discovery/weapons/TriggerEvidence.h"

#include "core/model/UnknownNumbers.h"

#include <algorithm>

namespace dryfire {

namespace {

bool isOverwrittenAtStart(const GameOutline &outline, const Holder &holder, const std::string &variable)
{
    return holder.setAtStart.contains(variable) || std::ranges::any_of(holder.blueprints, [&](const std::string &path) {
               const auto graph = outline.graphs.find({path});
               return graph != outline.graphs.end() && graph->second.setAtStart.contains(variable);
           });
}

} // namespace

void addTrigger(const GameOutline &outline, const Evidence &evidence, const std::vector<Reached> &reached,
                FoundWeapon &weapon)
{
    std::map<double, std::vector<const TriggerSign *>> byDistance;
    for (const Reached &place : reached) {
        for (const TriggerSign &sign : place.holder->triggers) {
            if (!place.isFired && !isOverwrittenAtStart(outline, *place.holder, sign.variable)
                && !(sign.leaf && evidence.isDeadSwitch(*sign.leaf, *place.holder)))
                byDistance[place.distance].push_back(&sign);
        }
    }
    if (byDistance.empty())
        return;
    const std::vector<const TriggerSign *> &nearest = byDistance.begin()->second;
    const TriggerSign &sign = *nearest.front();
    if (!sign.mode || std::ranges::count(nearest, sign.mode, &TriggerSign::mode) < std::ssize(nearest))
        return;
    // An edit would reach only one of several switches.
    if (sign.leaf && nearest.size() == 1) {
        const unreal::ListedNumber &stored = sign.leaf->number;
        weapon.settings.push_back({triggerKey, {stored.address, sign.conversion, stored.source}, stored.value});
    } else {
        weapon.values[triggerKey] = std::string(sign.mode == FireMode::Auto ? "auto" : "semi");
    }
}

} // namespace dryfire
