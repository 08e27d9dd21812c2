#include "core/unreal/map/Teams.h"

#include "core/model/Names.h"
#include "core/unreal/NameWords.h"
#include "core/unreal/objects/Member.h"

#include <fmt/format.h>

namespace dryfire::unreal {

void TeamRoster::add(const Object &actor)
{
    const Lineage &lineage = actor.lineage();
    Entry entry{lineage.endsInEngine() && !lineage.blueprints.empty() ? lineage.blueprints.back().name()
                                                                      : lineage.nativeClass,
                actor.className(),
                {}};
    const Member members = actor.members();
    for (const Member &tag : members["Tags"].items()) {
        if (const std::string text = tag.text().value_or(""); matchesPattern(text, "*team*"))
            entry.team = text;
    }
    for (const std::string &name : members.names()) {
        const Member value = members[name];
        if (!wordsInName(name).contains("team") || value.layers().front().value->as<Opaque>())
            continue;
        if (const std::optional<double> number = value.number()) {
            entry.team = fmt::format("Team {:g}", *number);
            m_defaultTeams[entry.baseClass] = "Team 0";
        } else if (const std::optional<std::string> text = value.text() ? value.text() : value["TagName"].text()) {
            entry.team = *text;
            m_defaultTeams[entry.baseClass] = {};
        }
    }
    m_entries.push_back(std::move(entry));
}

void TeamRoster::assignTo(GameMap &map) const
{
    // Many different tags name the starts themselves, as checkpoints do.
    constexpr std::size_t mostTeams = 4;
    std::set<std::string> tags;
    for (const MapLayer &layer : map.layers) {
        for (const PlayerStart &start : layer.playerStarts)
            tags.insert(lowerCase(start.tag));
    }
    tags.erase("");
    auto entry = m_entries.begin();
    for (MapLayer &layer : map.layers) {
        for (PlayerStart &start : layer.playerStarts) {
            if (const auto byDefault = m_defaultTeams.find(entry->baseClass); byDefault != m_defaultTeams.end())
                start.team = byDefault->second.empty() ? entry->className.substr(0, entry->className.rfind("_C"))
                                                       : byDefault->second;
            else if (tags.size() > 1 && tags.size() <= mostTeams)
                start.team = start.tag;
            if (!entry->team.empty())
                start.team = entry->team;
            ++entry;
        }
    }
}

} // namespace dryfire::unreal
