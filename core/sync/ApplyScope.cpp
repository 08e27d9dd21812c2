#include "core/sync/ApplyScope.h"

#include "core/analysis/spray/RecoilModel.h"
#include "core/model/AssetType.h"

#include <fmt/format.h>

#include <iterator>

namespace dryfire {
namespace {

bool isPending(const Comparison &item)
{
    return item.state != ChangeState::Same && item.state != ChangeState::Theirs;
}

} // namespace

ApplyScope::ApplyScope(const Project &project, const std::vector<Comparison> &items, const ApplyRequest &request)
    : m_items(items)
    , m_request(request)
{
    for (const Comparison &item : items) {
        if (item.isCurve()) {
            m_curvesById[item.id] = &item;
            m_curvesByPath.emplace(GameAddress{project.find<CurveAsset>(item.id)->gamePath}, &item);
        }
        findHoldUp(item);
    }
    for (const Comparison &item : items) {
        if (item.isRow() && item.ours)
            findNeeds(project, item);
    }
    tieSettingsToAssets();
    // A weapon's new curve goes in only with the weapon, unless it is asked for by name.
    for (const Comparison &item : items) {
        if (request.only ? request.only->contains(item.asset) : !m_owners.contains(&item))
            m_asked.insert(&item);
    }
    m_covered = withNeeds(m_asked);
}

void ApplyScope::findHoldUp(const Comparison &item)
{
    const bool isConfirmed = m_request.confirmed.contains(item.asset);
    if (item.state == ChangeState::Both)
        holdUp(item, HoldUp::Conflict, "It was changed both here and in the game. Choose which version to keep.");
    else if (isPending(item) && !item.obstacle.empty())
        holdUp(item, HoldUp::Obstacle, item.obstacle);
    else if (item.isRemoval() && !isConfirmed)
        holdUp(item, HoldUp::Question, "It was deleted here, and stays in the game until you confirm its removal.");
    else if (item.state == ChangeState::Missing && !isConfirmed)
        holdUp(item, HoldUp::Question,
               "The game no longer has it. Apply it by name to write it again, or delete it here too.");
}

void ApplyScope::findNeeds(const Project &project, const Comparison &row)
{
    const auto tieToRow = [&](const Comparison &curve) {
        if (row.theirs && curve.theirs && isPending(curve))
            m_needs[&curve].insert(&row);
    };
    for (const auto &[key, path] : curvePathsIn(*row.ours)) {
        const auto id = std::get<AssetId>(assetType(row.asset.kind).field(key)->get(*project.find(row.id)));
        const bool isNewUse = !row.theirs || std::ranges::count(row.fields.ours, key) > 0;
        const auto found = m_curvesById.find(id);
        if (found == m_curvesById.end()) {
            if (isNewUse && !m_heldUp.contains(&row))
                holdUp(
                    row, HoldUp::Obstacle,
                    fmt::format("It uses {}, which neither the project nor the game has. Choose another curve.", path));
            continue;
        }
        const Comparison &curve = *found->second;
        const bool isOnlyMissing = curve.state == ChangeState::Missing && agree(*curve.ours, curve.base->values);
        if (isPending(curve) && (isNewUse || !isOnlyMissing))
            m_needs[&row].insert(&curve);
        if (curve.state == ChangeState::New)
            m_owners.emplace(&curve, &row);
        tieToRow(curve);
    }
    // The new curves of a model that the row cannot hold are of no use to the game without it.
    const auto *weapon = project.find<Weapon>(row.id);
    for (const AssetId id : weapon ? modelOf(*weapon).sprayCurves(*weapon) : std::vector<AssetId>()) {
        if (const auto found = m_curvesById.find(id);
            found != m_curvesById.end() && found->second->state == ChangeState::New) {
            m_needs[&row].insert(found->second);
            m_owners.emplace(found->second, &row);
        }
    }
    for (const auto &[key, path] : curvePathsIn(row.theirs.value_or(GameValues()))) {
        if (const auto found = m_curvesByPath.find({path}); found != m_curvesByPath.end())
            tieToRow(*found->second);
    }
}

void ApplyScope::tieSettingsToAssets()
{
    std::map<AssetId, Items> byAsset;
    for (const Comparison &item : m_items) {
        // A link that leads nowhere changes nothing in the game, and so holds nothing else up.
        if (item.setting ? isPending(item) && item.theirs : item.isRow() && item.ours)
            byAsset[item.id].insert(&item);
    }
    for (const auto &[id, parts] : byAsset) {
        for (const Comparison *part : parts.size() > 1 ? parts : Items())
            m_needs[part].insert(parts.begin(), parts.end());
    }
}

void ApplyScope::holdUp(const Comparison &item, HoldUp cause, const std::string &reason)
{
    m_heldUp.insert_or_assign(&item, NotApplied{item.asset, cause, reason});
}

ApplyScope::Items ApplyScope::withNeeds(const Items &items) const
{
    Items all = items;
    for (std::vector<const Comparison *> open(items.begin(), items.end()); !open.empty();) {
        const auto needs = m_needs.find(open.back());
        open.pop_back();
        if (needs != m_needs.end())
            std::ranges::copy_if(needs->second, std::back_inserter(open),
                                 [&](const Comparison *need) { return all.insert(need).second; });
    }
    return all;
}

const Comparison *ApplyScope::blockerOf(const Comparison &item) const
{
    for (const Comparison *need : m_heldUp.empty() ? Items() : withNeeds({&item})) {
        if (m_heldUp.contains(need))
            return need;
    }
    return nullptr;
}

bool ApplyScope::hasConflict() const
{
    return std::ranges::any_of(m_covered, [](const Comparison *item) { return item->state == ChangeState::Both; });
}

std::vector<const Comparison *> ApplyScope::chosen() const
{
    Items free = m_asked;
    std::erase_if(free, [&](const Comparison *item) { return blockerOf(*item) != nullptr; });
    std::vector<const Comparison *> pending;
    std::ranges::copy_if(withNeeds(free), std::back_inserter(pending),
                         [](const Comparison *item) { return isPending(*item); });
    return pending;
}

std::vector<NotApplied> ApplyScope::leftOut() const
{
    const std::vector<const Comparison *> taken = chosen();
    const bool isStopped = hasConflict();
    std::vector<NotApplied> left;
    for (const Comparison &item : m_items) {
        const bool isTaken = std::ranges::binary_search(taken, &item);
        if (!covers(item) || !isPending(item) || (isTaken && !isStopped))
            continue;
        if (const auto held = m_heldUp.find(&item); held != m_heldUp.end()) {
            left.push_back(held->second);
        } else if (isTaken) {
            left.push_back({item.asset, HoldUp::Waiting, "Nothing is applied until the conflict is settled."});
        } else {
            // What is left and has no blocker of its own was needed by something that has one.
            const Comparison *blocker = blockerOf(item);
            const auto needer = std::ranges::find_if(
                m_asked, [&](const Comparison *asked) { return blocker || withNeeds({asked}).contains(&item); });
            left.push_back({item.asset, HoldUp::Waiting,
                            fmt::format("It belongs with {}, which is not applied.",
                                        (blocker ? blocker : blockerOf(**needer))->asset.name)});
        }
    }
    return left;
}

} // namespace dryfire
