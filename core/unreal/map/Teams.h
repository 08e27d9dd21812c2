#pragma once

#include "core/unreal/objects/Object.h"
#include "core/world/GameMap.h"

namespace dryfire::unreal {

/// Works out the teams of a map's starts, which takes all of them: a value that equals its default is not stored.
class TeamRoster
{
public:
    /// Call it once for each start, in the order in which they are added to the map's layers. It throws FileException.
    void add(const Object &actor);
    void assignTo(GameMap &map) const;

private:
    struct Entry
    {
        /// The class that may declare a team, and the start's own.
        std::string baseClass;
        std::string className;
        /// It is empty unless a property or one of the actor's tags names a team.
        std::string team;
    };

    std::vector<Entry> m_entries;
    /// By base class, the team of the starts that store none where others do. The default of an enum or a name is not
    /// known,
    /// so it is empty here, and such a team is named after the start's class.
    std::map<std::string, std::string> m_defaultTeams;
};

} // namespace dryfire::unreal
