#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dryfire {

/// A set of Unreal's collision channels, with one bit for each.
using ChannelMask = std::uint64_t;

namespace channels {

constexpr std::size_t count = 32;
/// The slot of ECC_GameTraceChannel1. A game names the slots from here on.
constexpr std::size_t firstOfGame = 14;

constexpr ChannelMask inSlot(std::size_t slot)
{
    return ChannelMask{1} << slot;
}

constexpr ChannelMask worldStatic = inSlot(0);
constexpr ChannelMask worldDynamic = inSlot(1);
constexpr ChannelMask pawn = inSlot(2);
constexpr ChannelMask visibility = inSlot(3);
constexpr ChannelMask camera = inSlot(4);
constexpr ChannelMask ofEngine = inSlot(8) - 1;
constexpr ChannelMask all = inSlot(count) - 1;

// These are Dryfire's own. Picking asks on the first two, so that it finds what is drawn.
constexpr ChannelMask drawnSolid = inSlot(count);
constexpr ChannelMask drawnAsInvisibleWall = inSlot(count + 1);
constexpr ChannelMask drawnAsApproximate = inSlot(count + 2);

} // namespace channels

/// What a body stops.
struct Blocking
{
    ChannelMask channels = channels::all;
    /// The channel that says what kind of thing the body itself is.
    ChannelMask objectType = channels::all;
};

/// Who is asking. A moving body is stopped only where each side blocks the other.
struct QueryChannel
{
    ChannelMask channel = channels::pawn;
    /// The object types that the asker blocks in turn.
    ChannelMask stoppedBy = channels::all;

    bool isBlockedBy(const Blocking &body) const { return (body.channels & channel) && (body.objectType & stoppedBy); }
};

/// The engine's channels, and those that a game has added.
class ChannelNames
{
public:
    void name(std::size_t slot, const std::string &name) { m_names.at(slot) = name; }
    /// Ignores letter case, and also takes the names of Unreal's enum, such as ECC_Pawn and ECC_GameTraceChannel1.
    std::optional<ChannelMask> find(const std::string &name) const;
    std::vector<std::string> namesOf(ChannelMask mask = channels::all) const;
    /// The channels that have a name, and can therefore be asked on.
    ChannelMask named() const;

private:
    std::array<std::string, channels::count> m_names{"WorldStatic", "WorldDynamic", "Pawn",    "Visibility",
                                                     "Camera",      "PhysicsBody",  "Vehicle", "Destructible"};
};

} // namespace dryfire
