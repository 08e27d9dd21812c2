#include "core/analysis/spray/RecoilModel.h"

#include "core/model/WeaponCurves.h"

#include <fmt/format.h>

namespace dryfire {

bool dependsOnFrameRate(const Project &project, const WeaponData &weapon)
{
    const RecoilData data = modelOf(weapon).recoilData(project, weapon);
    return data.curves && data.curves->isPerFrame();
}

AssetId curveToSolveInto(Project &project, AssetId weapon, AssetId WeaponData::*slot, SolveReport &report)
{
    const Weapon owner = *project.find<Weapon>(weapon);
    const AssetId curve = owner.*slot;
    if (!project.find(curve))
        return addStartingCurve(project, weapon, slotOf(slot));

    // The two axes of curve recoil may share a curve. Any other second use must not change with the holes.
    const auto isAxis = [](const auto member) {
        return member == &WeaponData::pitchCurve || member == &WeaponData::yawCurve;
    };
    const auto goesAlong = [&](const CurveSlot &other) {
        return other.member == slot || (isAxis(slot) && isAxis(other.member));
    };
    const bool hasSecondUse = std::ranges::any_of(curveSlots(), [&](const CurveSlot &other) {
        return owner.*other.member == curve && !goesAlong(other) && other.field().isShownFor(owner);
    });
    if (!hasSecondUse && !isSharedWithOthers(project, weapon, curve))
        return curve;

    if (!hasSecondUse && !canUseOwnCopy(project, owner, curve)) {
        if (const std::string note = describeSharing(project, weapon, curve);
            std::ranges::count(report.notes, note) == 0)
            report.notes.push_back(note);
        return curve;
    }
    const AssetId copy = giveOwnCopy(project, weapon, curve);
    project.update<Weapon>(weapon, [&](Weapon &changed) {
        for (const CurveSlot &other : curveSlots()) {
            if (!goesAlong(other))
                changed.*other.member = owner.*other.member;
        }
    });
    report.notes.push_back(fmt::format("{} is shared, so {} now has its own copy, {}.", project.find(curve)->name,
                                       owner.name, project.find(copy)->name));
    return copy;
}

Spray firePlainly(const Project &project, const Weapon &weapon, int shots)
{
    return fireWeapon(project, weapon, {.dueTimes = shotTimesOf(weapon, shots), .stance = {.isStill = true}});
}

} // namespace dryfire
