#pragma once

#include "core/unreal/IniFile.h"
#include "core/unreal/objects/Member.h"
#include "core/world/Channels.h"

#include <map>

namespace dryfire::unreal {

/// How a component collides.
struct CollisionSetup
{
    /// Traces and sweeps see only a component that takes part in queries.
    bool isQueried = true;
    Blocking blocking;
    /// The channels that it notices without stopping them.
    ChannelMask overlaps = 0;
};

/// The engine's collision channels and presets, with a game's additions and changes.
class CollisionProfiles
{
public:
    CollisionProfiles()
        : CollisionProfiles(IniFile())
    {
    }
    /// Takes the game's DefaultEngine.ini.
    explicit CollisionProfiles(const IniFile &engine);

    const ChannelNames &channels() const { return m_channels; }
    /// The name must be that of one of the engine's presets.
    const CollisionSetup &preset(const std::string &name) const;
    /// Gives null for a name that neither the engine nor the game has.
    const CollisionSetup *findPreset(const std::string &name) const;
    /// What a component's BodyInstance says. `ofClass` fills in whatever it does not store.
    CollisionSetup setupOf(const Member &bodyInstance, const CollisionSetup &ofClass) const;

private:
    void addEnginePresets();
    void readPresets(const IniFile &engine);
    ChannelMask channelNamed(const std::string &name) const;
    /// A response that is not given means blocking.
    void respond(CollisionSetup &setup, const std::string &channel, const std::string &response) const;

    ChannelNames m_channels;
    ChannelMask m_blockedByDefault = channels::all;
    /// The keys of these three are in lower case.
    std::map<std::string, CollisionSetup> m_presets;
    std::map<std::string, std::string> m_renamedPresets;
    std::map<std::string, std::string> m_renamedChannels;
};

} // namespace dryfire::unreal
