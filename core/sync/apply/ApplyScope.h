#pragma once

#include "core/analysis/Issue.h"
#include "core/sync/apply/ApplyPlan.h"

namespace dryfire {

/// Decides which of the differences an apply takes, so that half an edit never reaches the game.
///
/// Whatever refers to curves needs those that have changed. A changed curve needs the game's rows that use it, and so
/// their other curves. An asset and its linked settings go together.
class ApplyScope
{
public:
    /// The bindings and the request must outlive it. An asset that has one of the errors is held back.
    ApplyScope(const Project &project, const Bindings &bindings, const ApplyRequest &request,
               const std::vector<Issue> &errors);

    /// What would be written, in the order of the bindings, after all that is blocked has been left out.
    std::vector<const Binding *> chosen() const;
    void block(const Binding &binding, Blocker cause, const std::string &reason);
    bool hasConflict() const;
    std::vector<NotApplied> leftOut() const;

private:
    using Items = std::set<const Binding *>;

    void findNeeds(const Project &project, const Binding &user);
    void tieSettingsToAssets();
    void findBlocker(const Binding &binding, const std::vector<Issue> &errors);
    Items withNeeds(const Items &items) const;
    /// The first of its needs that is blocked, or null.
    const Binding *blockerOf(const Binding &binding) const;
    std::vector<const Binding *> inOrder(const Items &items) const;

    const Bindings &m_bindings;
    const ApplyRequest &m_request;
    std::map<Address, const Binding *> m_curvesByPath;
    std::map<AssetId, const Binding *> m_curvesById;
    std::map<const Binding *, Items> m_needs;
    /// These new curves go in only with what refers to them, unless they are asked for by name.
    Items m_owned;
    std::map<const Binding *, NotApplied> m_blocked;
    Items m_asked;
    Items m_covered;
};

} // namespace dryfire
