#include "core/sync/GameStatus.h"

#include "core/analysis/spray/RecoilModel.h"
#include "core/analysis/spray/Spray.h"
#include "core/sync/bindings/Compare.h"
#include "core/sync/merge/ChangeWording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dryfire {

namespace {

/// The hole that lies furthest from where the game puts it.
struct LargestMove
{
    std::size_t shot = 0;
    double degrees = 0;
};

class StatusWriter
{
public:
    StatusWriter(const Project &project, const Project &inGame)
        : m_project(project)
        , m_inGame(inGame)
    {
    }

    GameChange describe(const Binding &binding, ChangeState state)
    {
        GameChange change{binding.asset, binding.id, binding.file, state, summaryOf(binding, state)};
        change.cause = binding.merge.cause;
        const Weapon *weapon = mostAffectedWeapon(binding.id);
        change.weapon = weapon ? weapon->id : AssetId::None;
        constexpr double smallestShown = 0.005;
        if (state == ChangeState::Local)
            change.summary += ' ' + binding.local->reason;
        else if (const LargestMove move = weapon && binding.theirs ? moveOf(*weapon) : LargestMove();
                 move.degrees >= smallestShown)
            change.summary +=
                fmt::format(" Shot {}{} lands {:.2f}° from where the game puts it.", move.shot + 1,
                            binding.asset.kind == AssetKind::Curve ? " of " + weapon->name : "", move.degrees);
        return change;
    }

private:
    LargestMove moveOf(const Weapon &weapon)
    {
        const auto [entry, isNew] = m_moves.try_emplace(weapon.id);
        const auto *before = m_inGame.find<Weapon>(weapon.id);
        if (!isNew || !before)
            return entry->second;
        const std::vector<Rotator> ours = fireMagazine(m_project, weapon).holes();
        const std::vector<Rotator> theirs = fireMagazine(m_inGame, *before).holes();
        for (std::size_t shot = 0; shot < std::min(ours.size(), theirs.size()); ++shot) {
            const double degrees = std::hypot(ours[shot].pitch - theirs[shot].pitch, ours[shot].yaw - theirs[shot].yaw);
            if (degrees > entry->second.degrees)
                entry->second = {shot, degrees};
        }
        return entry->second;
    }

    const Weapon *mostAffectedWeapon(AssetId id)
    {
        const Weapon *most = m_project.find<Weapon>(id);
        for (const Weapon *weapon : most || id == AssetId::None ? std::vector<const Weapon *>() : m_weapons) {
            if ((std::ranges::count(modelOf(*weapon).sprayCurves(*weapon), id) > 0 || weapon->kick == id)
                && (!most || moveOf(*weapon).degrees > moveOf(*most).degrees))
                most = weapon;
        }
        return most;
    }

    const Project &m_project;
    const Project &m_inGame;
    const std::vector<const Weapon *> m_weapons = m_project.all<Weapon>();
    std::map<AssetId, LargestMove> m_moves;
};

} // namespace

GameStatus statusOf(const Project &project, const LinkedGame &game, Referrers &referrers, Referrers::Search search)
{
    const Bindings bindings = compareWithGame(project, game);
    GameStatus status{.inGame = project};
    pull(status.inGame, bindings, {Take::FreshImport});
    StatusWriter writer(project, status.inGame);
    SideEffectFinder finder(project, game, bindings, referrers, search);
    ApplyRequest everything;
    for (const auto &binding : bindings) {
        everything.confirmed.insert(binding->asset);
        const ChangeState state = binding->state();
        if (state != ChangeState::Same && (state != ChangeState::Local || !binding->local->isImplied)) {
            GameChange &change = status.changes.emplace_back(writer.describe(*binding, state));
            if (state == ChangeState::Ours || state == ChangeState::Both)
                change.alsoChanges = finder.sideEffectsOf(*binding);
        }
        if (binding->merge.state == ChangeState::Ours && !binding->merge.theirs.empty())
            status.changes.push_back(writer.describe(*binding, ChangeState::Theirs));
    }
    // Some obstacles show only when the files are built.
    for (const NotApplied &held : planApply(project, game, bindings, everything).notApplied) {
        for (GameChange &change : status.changes) {
            if (held.cause == Blocker::Obstacle && change.asset == held.asset && change.file == held.file
                && change.obstacle.empty() && change.state != ChangeState::Theirs && change.state != ChangeState::Local)
                change.obstacle = held.reason;
        }
    }
    return status;
}

GameStatus statusOf(const Project &project, const LinkedGame &game)
{
    Referrers referrers;
    return statusOf(project, game, referrers, Referrers::Search::EveryFile);
}

PullReport pullFromGame(Project &project, const LinkedGame &game, const PullChoice &choice)
{
    return pull(project, compareWithGame(project, game), choice);
}

} // namespace dryfire
