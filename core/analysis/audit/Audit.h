#pragma once

#include "core/analysis/Issue.h"
#include "core/analysis/audit/Reach.h"

namespace dryfire {

struct RoutePoint
{
    Vector feet;
    /// The move that leads here.
    MoveKind move = MoveKind::Walk;
};

/// One fault along one stretch of one object.
struct AuditFinding
{
    IssueCode code = IssueCode::Trap;
    std::string object;
    /// It says what is wrong, and what to change.
    std::string message;
    /// Where a character confirms it: its feet, and the way that it faces.
    Vector position = Vector::Zero();
    double yaw = 0;
    /// Points all along the stretch.
    std::vector<Vector> stretch = {};
    /// It leads from a start to the fault, or is the flight of a throw.
    std::vector<RoutePoint> route = {};
};

struct Audit
{
    Reach reach;
    /// They are sorted by their codes, with the gravest first, and then by their size.
    std::vector<AuditFinding> findings = {};
    /// For each place of the reach, whether no start can be reached from it.
    std::vector<bool> isTrapped = {};
};

/// Sets out from the level's starts. Where it has none, its characters and spawners stand in for them. An `earlier`
/// audit of the level makes it faster, and does not change the result.
Result<Audit> auditLevel(const Scene &level, const Progress &progress = {}, const Audit *earlier = nullptr);

/// Whether auditing one would give what auditing the other does, as when only a note has changed.
bool isSameAudit(const Scene &first, const Scene &second);

/// The note that dismisses a finding, or None.
AssetId dismissalOf(const Scene &scene, const AuditFinding &finding);

/// The codes that an audit can give, with the gravest first.
std::span<const IssueCode> auditCodes();
/// A few words, such as "Way out".
std::string_view titleOfFinding(IssueCode code);
std::string_view wordOfMove(MoveKind move);
/// For example "About 1200 m² can be reached from 4 starts, with 3 findings."
std::string summaryOf(const Audit &audit);

} // namespace dryfire
