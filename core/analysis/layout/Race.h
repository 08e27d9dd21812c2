#pragma once

#include "core/analysis/audit/Audit.h"
#include "core/analysis/layout/RouteMap.h"

namespace dryfire {

/// How soon each team gets where, if all set out at once.
struct Race
{
    struct Team
    {
        /// It is empty where no start has a team, and all of them then count as one.
        std::string name;
        /// There is one for each place, from the team's nearest start.
        std::vector<float> seconds;

        std::string label() const { return name.empty() ? "Any start" : name; }
    };

    struct Objective
    {
        std::string name;
        Vector location;
        /// There is one for each team, which is absent if it cannot get there.
        std::vector<std::optional<double>> seconds = {};

        /// Says who is there first and by how much, or who cannot get there.
        std::string describe(const std::vector<Team> &teams) const;
    };

    struct Contact
    {
        Vector feet;
        double seconds = 0;
    };

    std::vector<Team> teams;
    std::vector<Objective> objectives = {};
    /// These pieces of line lie where two teams arrive at the same time.
    std::vector<Segment> front = {};
    std::optional<Contact> firstContact = {};

    /// The index of the team that is first at a place.
    std::size_t leaderAt(Reach::Index place) const;
    std::string describeContact() const;
    /// Its first row holds the headings.
    std::vector<std::vector<std::string>> table() const;
};

/// The objectives are the map's own, and those that the designer has placed.
Race raceOf(const Scene &scene, const Audit &audit, const RouteMap &routes);
/// Gives each start side 0 or 1, along the line on which they lie furthest apart. One in the middle has no side.
std::vector<std::optional<std::size_t>> sidesOf(const std::vector<PlayerStart> &starts);

} // namespace dryfire
