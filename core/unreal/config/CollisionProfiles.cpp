#include "core/unreal/config/CollisionProfiles.h"

#include "core/model/Names.h"
#include "core/unreal/ObjectText.h"

#include <bit>

namespace dryfire::unreal {

namespace {

constexpr auto profileSection = "/Script/Engine.CollisionProfile";

struct EnginePreset
{
    const char *name;
    const char *objectType;
    /// The engine's channels that it does not block.
    const char *passed;
};

constexpr auto everyEngineChannel = "WorldStatic,WorldDynamic,Pawn,Visibility,Camera,PhysicsBody,Vehicle,Destructible";

constexpr std::array<EnginePreset, 19> enginePresets{
    {{"NoCollision", "WorldStatic", "Visibility,Camera"},
     {"BlockAll", "WorldStatic", ""},
     {"OverlapAll", "WorldStatic", everyEngineChannel},
     {"BlockAllDynamic", "WorldDynamic", ""},
     {"OverlapAllDynamic", "WorldDynamic", everyEngineChannel},
     {"IgnoreOnlyPawn", "WorldDynamic", "Pawn,Vehicle"},
     {"OverlapOnlyPawn", "WorldDynamic", "Pawn,Vehicle,Camera"},
     {"Pawn", "Pawn", "Visibility"},
     {"Spectator", "Pawn", "WorldDynamic,Pawn,Visibility,Camera,PhysicsBody,Vehicle,Destructible"},
     {"CharacterMesh", "Pawn", "Pawn,Vehicle,Visibility"},
     {"PhysicsActor", "PhysicsBody", ""},
     {"Destructible", "Destructible", ""},
     {"InvisibleWall", "WorldStatic", "Visibility"},
     {"InvisibleWallDynamic", "WorldDynamic", "Visibility"},
     {"Trigger", "WorldDynamic", everyEngineChannel},
     {"Ragdoll", "PhysicsBody", "Pawn,Visibility"},
     {"Vehicle", "Vehicle", ""},
     {"UI", "WorldDynamic", "WorldStatic,WorldDynamic,Pawn,Camera,PhysicsBody,Vehicle,Destructible"},
     {"WaterBodyCollision", "WorldStatic", "WorldDynamic,Pawn,Visibility,Camera,PhysicsBody,Vehicle,Destructible"}}};

bool takesPartInQueries(const std::string &collisionEnabled)
{
    return lowerCase(collisionEnabled).find("query") != std::string::npos;
}

void readRenames(const IniFile &engine, const QString &key, std::map<std::string, std::string> &renames)
{
    for (const QString &line : engine.values(profileSection, key)) {
        const TextFields fields = parseStructText(line);
        renames[lowerCase(fields["OldName"].toStdString())] = fields["NewName"].toStdString();
    }
}

std::string renamed(const std::map<std::string, std::string> &renames, const std::string &name)
{
    const auto found = renames.find(lowerCase(name));
    return found == renames.end() ? name : found->second;
}

} // namespace

CollisionProfiles::CollisionProfiles(const IniFile &engine)
    : m_renamedPresets{{"blockingvolume", "InvisibleWall"},
                       {"interpactor", "IgnoreOnlyPawn"},
                       {"staticmeshcomponent", "BlockAllDynamic"},
                       {"skeletalmeshactor", "PhysicsActor"},
                       {"invisibleactor", "InvisibleWallDynamic"}}
    , m_renamedChannels{{"static", "WorldStatic"},
                        {"dynamic", "WorldDynamic"},
                        {"vehiclemovement", "Vehicle"},
                        {"pawnmovement", "Pawn"}}
{
    for (const QString &line : engine.values(profileSection, "DefaultChannelResponses")) {
        const TextFields fields = parseStructText(line);
        const ChannelMask channel = ChannelNames().find(fields["Channel"].toStdString()).value_or(0);
        if (channel < channels::inSlot(channels::firstOfGame))
            continue;
        m_channels.name(std::size_t(std::countr_zero(channel)), fields["Name"].toStdString());
        if (fields.value("DefaultResponse", "ECR_Block") != "ECR_Block")
            m_blockedByDefault &= ~channel;
    }
    readRenames(engine, "ProfileRedirects", m_renamedPresets);
    readRenames(engine, "CollisionChannelRedirects", m_renamedChannels);
    addEnginePresets();
    readPresets(engine);
}

void CollisionProfiles::addEnginePresets()
{
    for (const auto &[name, objectType, passed] : enginePresets) {
        const bool isOverlapping = matchesPattern(name, "Overlap*") || matchesPattern(name, "Trigger");
        CollisionSetup &setup = m_presets[lowerCase(name)];
        setup = {std::string_view(name) != "NoCollision", {m_blockedByDefault, channelNamed(objectType)}};
        for (const std::string &channel : namesIn(passed))
            respond(setup, channel, isOverlapping ? "ECR_Overlap" : "ECR_Ignore");
    }
}

void CollisionProfiles::readPresets(const IniFile &engine)
{
    const auto addResponses = [&](CollisionSetup &setup, const TextFields &fields) {
        for (const TextFields &response : parseStructListText(fields["CustomResponses"]))
            respond(setup, response["Channel"].toStdString(), response["Response"].toStdString());
    };
    for (const QString &line : engine.values(profileSection, "Profiles")) {
        const TextFields fields = parseStructText(line);
        const ChannelMask objectType = channelNamed(fields["ObjectTypeName"].toStdString());
        CollisionSetup &setup = m_presets[lowerCase(fields["Name"].toStdString())];
        setup = {takesPartInQueries(fields["CollisionEnabled"].toStdString()),
                 {m_blockedByDefault, objectType != 0 ? objectType : channels::worldStatic}};
        addResponses(setup, fields);
    }
    for (const QString &line : engine.values(profileSection, "EditProfiles")) {
        const TextFields fields = parseStructText(line);
        if (const auto edited = m_presets.find(lowerCase(fields["Name"].toStdString())); edited != m_presets.end())
            addResponses(edited->second, fields);
    }
}

ChannelMask CollisionProfiles::channelNamed(const std::string &name) const
{
    return m_channels.find(name).value_or(m_channels.find(renamed(m_renamedChannels, name)).value_or(0));
}

void CollisionProfiles::respond(CollisionSetup &setup, const std::string &channel, const std::string &response) const
{
    setup.overlaps =
        (setup.overlaps & ~channelNamed(channel)) | (response == "ECR_Overlap" ? channelNamed(channel) : 0);
    if (response.empty() || response == "ECR_Block")
        setup.blocking.channels |= channelNamed(channel);
    else
        setup.blocking.channels &= ~channelNamed(channel);
}

const CollisionSetup &CollisionProfiles::preset(const std::string &name) const
{
    return m_presets.at(lowerCase(name));
}

const CollisionSetup *CollisionProfiles::findPreset(const std::string &name) const
{
    for (const std::string &candidate : {name, renamed(m_renamedPresets, name)}) {
        if (const auto known = m_presets.find(lowerCase(candidate)); known != m_presets.end())
            return &known->second;
    }
    return nullptr;
}

CollisionSetup CollisionProfiles::setupOf(const Member &bodyInstance, const CollisionSetup &ofClass) const
{
    const std::optional<std::string> name = bodyInstance["CollisionProfileName"].text();
    if (!name)
        return ofClass;
    if (const CollisionSetup *known = findPreset(*name))
        return *known;
    CollisionSetup setup = ofClass;
    if (const std::optional<std::string> enabled = bodyInstance["CollisionEnabled"].text())
        setup.isQueried = takesPartInQueries(*enabled);
    if (const ChannelMask objectType = channelNamed(bodyInstance["ObjectType"].text().value_or("")))
        setup.blocking.objectType = objectType;
    if (const Member responses = bodyInstance["CollisionResponses"]["ResponseArray"]; responses.isStored()) {
        setup.blocking.channels = m_blockedByDefault;
        setup.overlaps = 0;
        for (const Member &item : responses.items())
            respond(setup, item["Channel"].text().value_or(""), item["Response"].text().value_or(""));
    }
    return setup;
}

} // namespace dryfire::unreal
