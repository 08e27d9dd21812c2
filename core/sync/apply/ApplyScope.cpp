#include "core/sync/apply/ApplyScope.h"

#include "core/analysis/spray/RecoilModel.h"
#include "core/discovery/RowValues.h"
#include "core/model/GameRows.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

namespace {

bool isWritable(const Binding &binding)
{
    return binding.access == Access::ReadWrite && (!binding.local || binding.local->locality == Locality::OnRequest);
}

bool isPending(const Binding &binding)
{
    return isWritable(binding) && binding.merge.state != ChangeState::Same
        && binding.merge.state != ChangeState::Theirs;
}

/// An edit to a curve is made for a weapon's model only if that model plays the curve.
bool isPlayedBy(const Project &project, AssetId curve, const Binding &user)
{
    const auto *weapon = project.find<Weapon>(user.id);
    return !weapon || weapon->playsPattern() || std::ranges::count(modelOf(*weapon).sprayCurves(*weapon), curve) > 0;
}

} // namespace

ApplyScope::ApplyScope(const Project &project, const Bindings &bindings, const ApplyRequest &request,
                       const std::vector<Issue> &errors)
    : m_bindings(bindings)
    , m_request(request)
{
    std::set<AssetId> unplayable;
    for (const auto &binding : bindings) {
        if (binding->isUnplayable || (binding->local && std::ranges::count(binding->merge.ours, "model") > 0))
            unplayable.insert(binding->id);
    }
    // The errors of a model that stays out of the game are no danger to it.
    std::vector<Issue> dangers = errors;
    std::erase_if(dangers, [&](const Issue &error) { return unplayable.contains(error.asset); });
    for (const auto &binding : bindings) {
        if (binding->isCurveFile()) {
            m_curvesById[binding->id] = binding.get();
            m_curvesByPath.emplace(addressOfCurve(*project.find<CurveAsset>(binding->id)), binding.get());
        }
        if (isWritable(*binding))
            findBlocker(*binding, dangers);
    }
    for (const auto &binding : bindings) {
        if (binding->ours && isWritable(*binding) && (binding->address.isOfRow() || !binding->curves.empty()))
            findNeeds(project, *binding);
    }
    tieSettingsToAssets();
    for (const auto &binding : bindings) {
        if (request.only ? binding->isAmong(*request.only) : !binding->local && !m_owned.contains(binding.get()))
            m_asked.insert(binding.get());
    }
    m_covered = withNeeds(m_asked);
}

void ApplyScope::findBlocker(const Binding &binding, const std::vector<Issue> &errors)
{
    const bool isConfirmed = binding.isAmong(m_request.confirmed);
    const auto error = std::ranges::find(errors, binding.id, &Issue::asset);
    if (binding.merge.state == ChangeState::Both)
        block(binding, Blocker::Conflict,
              binding.merge.cause == ConflictCause::Return
                  ? "The game has gone back to what it had before your apply. Choose which version to keep."
                  : "It was changed both here and in the game. Choose which version to keep.");
    else if ((isPending(binding) || binding.isUnplayable) && !binding.obstacle.empty())
        block(binding, Blocker::Obstacle, binding.obstacle);
    else if (error != errors.end() && (isPending(binding) || binding.address.isOfRow()))
        block(binding, Blocker::Obstacle, fmt::format("It has an error, which Issues lists: {}", error->message));
    else if (binding.isRemoval() && !isConfirmed)
        block(binding, Blocker::Question, "It was deleted here, and stays in the game until you confirm its removal.");
    else if (binding.merge.state == ChangeState::Missing && !isConfirmed)
        block(binding, Blocker::Question,
              "The game no longer has it. Apply it by name to write it again, or delete it here too.");
}

void ApplyScope::findNeeds(const Project &project, const Binding &user)
{
    const auto tieToUser = [&](const Binding &curve) {
        if (user.theirs && curve.theirs && isPending(curve) && isPlayedBy(project, curve.id, user))
            m_needs[&curve].insert(&user);
    };
    for (const auto &[key, id] : user.curves) {
        const bool isNewUse = !user.theirs || std::ranges::count(user.merge.ours, key) > 0;
        const auto found = m_curvesById.find(id);
        if (found == m_curvesById.end()) {
            if (isNewUse && !m_blocked.contains(&user))
                block(user, Blocker::Obstacle,
                      fmt::format("It uses {}, which neither the project nor the game has. Choose another curve.",
                                  std::get<std::string>(user.ours->at(key))));
            continue;
        }
        const Binding &curve = *found->second;
        const bool isOnlyMissing =
            curve.merge.state == ChangeState::Missing && agree(*curve.ours, curve.ancestor->values);
        if (isPending(curve) && (isNewUse || !isOnlyMissing))
            m_needs[&user].insert(&curve);
        if (curve.merge.state == ChangeState::New && !user.local)
            m_owned.insert(&curve);
        tieToUser(curve);
    }
    for (const auto &[key, path] : curvePathsIn(user.theirs.value_or(GameValues()))) {
        if (const auto found = m_curvesByPath.find({path}); found != m_curvesByPath.end())
            tieToUser(*found->second);
    }
}

void ApplyScope::tieSettingsToAssets()
{
    std::map<AssetName, Items> byAsset;
    for (const auto &binding : m_bindings) {
        // A link that leads nowhere changes nothing in the game, and so blocks nothing else.
        const bool isPart =
            binding->address.isOfRow() ? binding->ours && !binding->local : isPending(*binding) && binding->theirs;
        if (isPart && isWritable(*binding))
            byAsset[binding->asset].insert(binding.get());
    }
    for (const auto &[asset, parts] : byAsset) {
        for (const Binding *part : parts) {
            // A weapon's numbers mean the same whatever its model, so they do not wait for a row that cannot be played.
            std::ranges::copy_if(parts, std::inserter(m_needs[part], m_needs[part].end()),
                                 [](const Binding *need) { return !need->isUnplayable; });
        }
    }
}

void ApplyScope::block(const Binding &binding, Blocker cause, const std::string &reason)
{
    m_blocked.insert_or_assign(&binding, NotApplied{binding.asset, cause, reason, binding.file});
}

ApplyScope::Items ApplyScope::withNeeds(const Items &items) const
{
    Items all = items;
    for (std::vector<const Binding *> open(items.begin(), items.end()); !open.empty();) {
        const auto needs = m_needs.find(open.back());
        open.pop_back();
        if (needs != m_needs.end())
            std::ranges::copy_if(needs->second, std::back_inserter(open),
                                 [&](const Binding *need) { return all.insert(need).second; });
    }
    return all;
}

std::vector<const Binding *> ApplyScope::inOrder(const Items &items) const
{
    std::vector<const Binding *> ordered;
    for (const auto &binding : m_bindings) {
        if (items.contains(binding.get()))
            ordered.push_back(binding.get());
    }
    return ordered;
}

const Binding *ApplyScope::blockerOf(const Binding &binding) const
{
    Items blocked = m_blocked.empty() ? Items() : withNeeds({&binding});
    std::erase_if(blocked, [&](const Binding *need) { return !m_blocked.contains(need); });
    return blocked.empty() ? nullptr : inOrder(blocked).front();
}

bool ApplyScope::hasConflict() const
{
    return std::ranges::any_of(m_covered, [](const Binding *binding) {
        return isPending(*binding) && binding->merge.state == ChangeState::Both;
    });
}

std::vector<const Binding *> ApplyScope::chosen() const
{
    Items free = m_asked;
    std::erase_if(free, [&](const Binding *binding) { return blockerOf(*binding) != nullptr; });
    Items pending = withNeeds(free);
    std::erase_if(pending, [](const Binding *binding) { return !isPending(*binding); });
    return inOrder(pending);
}

std::vector<NotApplied> ApplyScope::leftOut() const
{
    const std::vector<const Binding *> all = chosen();
    const Items taken(all.begin(), all.end());
    const bool isStopped = hasConflict();
    std::vector<NotApplied> left;
    for (const Binding *binding : inOrder(m_covered)) {
        if (!isPending(*binding) || (taken.contains(binding) && !isStopped))
            continue;
        if (const auto held = m_blocked.find(binding); held != m_blocked.end()) {
            left.push_back(held->second);
        } else if (taken.contains(binding)) {
            left.push_back(
                {binding->asset, Blocker::Waiting, "Nothing is applied until the conflict is settled.", binding->file});
        } else {
            // What is left and has no blocker of its own was needed by something that has one.
            const Binding *blocker = blockerOf(*binding);
            for (const Binding *asked : blocker ? std::vector<const Binding *>() : inOrder(m_asked)) {
                if (!blocker && withNeeds({asked}).contains(binding))
                    blocker = blockerOf(*asked);
            }
            const NotApplied &cause = m_blocked.at(blocker);
            const bool isObstacle = cause.cause == Blocker::Obstacle;
            left.push_back({binding->asset, isObstacle ? Blocker::Obstacle : Blocker::Waiting,
                            fmt::format("It belongs with {}, which is not applied.{}", cause.asset.name,
                                        isObstacle ? ' ' + cause.reason : ""),
                            binding->file});
        }
    }
    return left;
}

} // namespace dryfire
