#include "core/analysis/audit/Finding.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

struct FindingKind
{
    IssueCode code;
    std::string_view label;
};

constexpr std::array findingKinds{FindingKind{IssueCode::LeavesPlayArea, "Way out"},
                                  FindingKind{IssueCode::Trap, "Trap"},
                                  FindingKind{IssueCode::SpawnSeen, "Start in sight"},
                                  FindingKind{IssueCode::SealedIn, "Sealed in"},
                                  FindingKind{IssueCode::CutOff, "Cut off"},
                                  FindingKind{IssueCode::LineUpMisses, "Line-up misses"},
                                  FindingKind{IssueCode::CoverNotVaultable, "Cover not vaultable"},
                                  FindingKind{IssueCode::PathBlocked, "Vault blocked"},
                                  FindingKind{IssueCode::NoRoom, "No room to land"},
                                  FindingKind{IssueCode::SteepLanding, "Steep landing"},
                                  FindingKind{IssueCode::StartsInside, "Vaults through walls"}};

} // namespace

AuditFinding findingAt(IssueCode code, const Reach &reach, Reach::Index place)
{
    AuditFinding finding{.code = code, .position = reach.feetAt(place)};
    const std::vector<Reach::Move> moves = reach.movesTo(place);
    finding.route.push_back({reach.feetAt(moves.empty() ? place : moves.front().from)});
    for (const Reach::Move &move : moves)
        extendRoute(finding.route, reach, move);
    return finding;
}

void extendRoute(std::vector<RoutePoint> &route, const Reach &reach, const Reach::Move &move)
{
    if (move.crossing == Reach::nowhere) {
        if (move.arrives())
            route.push_back({reach.feetAt(move.to)});
        return;
    }
    // Of a fall without an end, the first few metres are enough.
    constexpr double shownFall = 300;
    const Crossing &crossing = reach.crossings[move.crossing];
    Vector end = crossing.landing.feet;
    if (crossing.end == WalkEnd::Fell) {
        const Vector across = levelOffset(crossing.from, end);
        end -= across * std::max(0.0, 1 - 2 * shownFall / std::max(across.norm(), 1.0));
        end.z() = std::max(end.z(), crossing.from.z()) - shownFall;
    }
    route.insert(route.end(), {{crossing.from}, {end, move.kind, crossing.rise}});
}

std::span<const IssueCode> auditCodes()
{
    static constexpr auto codes = [] {
        std::array<IssueCode, findingKinds.size()> all{};
        std::ranges::transform(findingKinds, all.begin(), &FindingKind::code);
        return all;
    }();
    return codes;
}

std::string_view labelOfFinding(IssueCode code)
{
    return std::ranges::find(findingKinds, code, &FindingKind::code)->label;
}

std::string_view wordOfMove(MoveKind move)
{
    return std::array{
        "walk", "drop", "jump", "crouching jump", "vault", "climb", "launch", "teleport", "ladder"}[std::size_t(move)];
}

std::string describePlace(const Vector &point)
{
    return fmt::format("{}, {}, {} cm", std::lround(point.x()), std::lround(point.y()), std::lround(point.z()));
}

std::string bugItGoLine(const AuditFinding &finding, const Player &player)
{
    const Vector &feet = finding.position;
    return fmt::format("BugItGo {:.1f} {:.1f} {:.1f} 0 {:.1f} 0", feet.x(), feet.y(),
                       feet.z() + player.settings.capsule.reach() + player.settings.floorGap, finding.yaw);
}

std::string reportOf(const AuditFinding &finding, const Player &player)
{
    return fmt::format("{}: {}\n{}\nStand at {}, with yaw {}°.\n{}\n", labelOfFinding(finding.code), finding.title,
                       finding.message, describePlace(finding.position), std::lround(finding.yaw),
                       bugItGoLine(finding, player));
}

} // namespace dryfire
