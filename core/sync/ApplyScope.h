#pragma once

#include "core/sync/ApplyPlan.h"

namespace dryfire {

/// Decides which of the differences an apply takes, so that half an edit never reaches the game.
///
/// A row needs its changed curves. A changed curve needs the game's rows that use it, and so their other curves.
/// An asset and its linked settings go together.
class ApplyScope
{
public:
    /// The comparisons must outlive it.
    ApplyScope(const Project &project, const std::vector<Comparison> &items, const ApplyRequest &request);

    /// What would be written, after all that is held up has been left out.
    std::vector<const Comparison *> chosen() const;
    void holdUp(const Comparison &item, HoldUp cause, const std::string &reason);
    bool hasConflict() const;
    /// Whether it was asked for, or is needed by something that was.
    bool covers(const Comparison &item) const { return m_covered.contains(&item); }
    std::vector<NotApplied> leftOut() const;

private:
    using Items = std::set<const Comparison *>;

    void findNeeds(const Project &project, const Comparison &row);
    void tieSettingsToAssets();
    void findHoldUp(const Comparison &item);
    Items withNeeds(const Items &items) const;
    /// The first of its needs that is held up, or null.
    const Comparison *blockerOf(const Comparison &item) const;

    const std::vector<Comparison> &m_items;
    const ApplyRequest &m_request;
    std::map<GameAddress, const Comparison *> m_curvesByPath;
    std::map<AssetId, const Comparison *> m_curvesById;
    std::map<const Comparison *, Items> m_needs;
    /// The first row that uses each new curve.
    std::map<const Comparison *, const Comparison *> m_owners;
    std::map<const Comparison *, NotApplied> m_heldUp;
    Items m_asked;
    Items m_covered;
};

} // namespace dryfire
