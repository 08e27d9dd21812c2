#pragma once

#include "core/analysis/audit/Reach.h"

namespace dryfire {

/// What a place means for a player who has got there.
enum class Standing : std::uint8_t {
    /// A start can be reached again, or the player can die and so respawn.
    Home,
    Trapped,
    /// There is no way back, and the ground runs out or goes on and on: this is the world beyond the walls.
    Beyond,
};

struct Territory
{
    /// There is one for each place.
    std::vector<Standing> standings;
    /// For each place, whether it can be reached by walking, dropping and riding alone.
    std::vector<bool> needsNoJump;
    /// The floor that needs no jump has so long an open edge that the level is hardly meant to hold anyone in.
    bool isOpenMap = false;
};

Territory territoryOf(const Reach &reach, bool hasPlayArea);

/// The moves that leave or enter each place.
class MoveLists
{
public:
    /// Takes Move::from or Move::to.
    MoveLists(const Reach &reach, Reach::Index Reach::Move::*end);

    std::span<const Reach::Index> at(Reach::Index place) const
    {
        return std::span(m_moves).subspan(m_firsts[place], m_firsts[place + 1] - m_firsts[place]);
    }

private:
    std::vector<Reach::Index> m_firsts;
    std::vector<Reach::Index> m_moves;
};

/// Marks the seeds, and every place that moves which pass a test lead to from them.
std::vector<bool> spreadFrom(const Reach &reach, const MoveLists &leaving, std::vector<Reach::Index> seeds,
                             const std::function<bool(const Reach::Move &)> &passes);
std::vector<Reach::Index> startPlacesOf(const Reach &reach);
bool isAthletic(MoveKind move);

} // namespace dryfire
