#pragma once

#include "core/analysis/Issue.h"
#include "core/analysis/audit/Reach.h"

namespace dryfire {

struct RoutePoint
{
    Vector feet;
    /// The move that leads here, and how far it rises over the point before.
    MoveKind move = MoveKind::Walk;
    double rise = 0;
};

/// One thing to fix.
struct AuditFinding
{
    IssueCode code = IssueCode::Trap;
    /// A few words that tell it from the level's other findings.
    std::string title;
    std::string object;
    /// It says what is wrong, and what to change.
    std::string message;
    /// Where a character confirms it: its feet, and the way that it faces.
    Vector position = Vector::Zero();
    double yaw = 0;
    /// All the points at which the fault shows.
    std::vector<Vector> stretch = {};
    /// It leads from a start to the fault, or is the flight of a throw.
    std::vector<RoutePoint> route = {};
    /// Among the findings of one code, a greater one is worse.
    double weight = 0;
};

/// Begins a finding at a place, with the way there from a start.
AuditFinding findingAt(IssueCode code, const Reach &reach, Reach::Index place);
/// Adds a move to a route that ends where the move begins.
void extendRoute(std::vector<RoutePoint> &route, const Reach &reach, const Reach::Move &move);

/// The codes that an audit can give, with the gravest first.
std::span<const IssueCode> auditCodes();
/// A few words, such as "Way out".
std::string_view labelOfFinding(IssueCode code);
std::string_view wordOfMove(MoveKind move);
/// Gives a text such as "120, -40, 0 cm".
std::string describePlace(const Vector &point);
/// The console command that puts the player of a running game where a finding is confirmed.
std::string bugItGoLine(const AuditFinding &finding, const Player &player);
/// The whole finding as lines of text, for a bug report.
std::string reportOf(const AuditFinding &finding, const Player &player);

} // namespace dryfire
