#pragma once

#include "core/discovery/Referrers.h"
#include "core/sync/bindings/LinkedGame.h"
#include "core/sync/merge/Binding.h"

namespace dryfire {

/// The other assets, of the project or only of the game, that writing one binding would change.
struct SideEffects
{
    std::vector<std::string> names;
    /// It is false where they are only the one user that a curve was edited for.
    bool isShared = false;
};

class SideEffectFinder
{
public:
    /// All four must outlive it. The game's assets are searched when the first question needs that.
    SideEffectFinder(const Project &project, const LinkedGame &game, const Bindings &bindings, Referrers &referrers,
                     Referrers::Search search);

    SideEffects sideEffectsOf(const Binding &changed);

private:
    const std::set<std::string> &referrersOf(const std::string &package);
    SideEffects ofCurve(const Binding &curve);
    void addHeirs(const Binding &changed, std::set<std::string> &names);

    const Project &m_project;
    const LinkedGame &m_game;
    const Bindings &m_bindings;
    Referrers &m_referrers;
    Referrers::Search m_search;
    std::map<std::string, std::set<std::string>> m_answers;
};

/// Of these bindings, the one whose value the heir would inherit if all of them were written. It may be null.
const Binding *nearestParentOf(const Binding &heir, const std::vector<const Binding *> &candidates);

} // namespace dryfire
