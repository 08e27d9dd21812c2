#pragma once

#include "core/analysis/audit/Finding.h"
#include "core/analysis/audit/Territory.h"
#include "core/model/Progress.h"

namespace dryfire {

struct Audit
{
    Reach reach;
    /// There is one for each place of the reach.
    std::vector<Standing> standings = {};
    /// The worst comes first.
    std::vector<AuditFinding> findings = {};

    /// Whether a place is part of the floor that is meant to be played on.
    bool isPlayed(Reach::Index place) const
    {
        return !reach.places[place].isOutside && standings[place] != Standing::Beyond;
    }
};

/// An `earlier` audit of the level makes it faster, and does not change the result.
Result<Audit> auditLevel(const Scene &level, const Progress &progress = {}, const Audit *earlier = nullptr);

/// Whether auditing one would give what auditing the other does, as when only a note has changed.
bool isSameAudit(const Scene &first, const Scene &second);

/// For each finding, the note that dismisses it, or None. A note dismisses only the one finding that is nearest to it.
std::vector<AssetId> dismissalsOf(const Scene &scene, const std::vector<AuditFinding> &findings);

/// A box around the floor that is meant to be played on. As a play area, it adds no finding and takes none away.
Bounds playedBoundsOf(const Audit &audit);
/// For example "About 1200 m² can be reached from 4 starts, with 3 findings."
std::string summaryOf(const Audit &audit);

} // namespace dryfire
