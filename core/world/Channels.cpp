#include "core/world/Channels.h"

#include <algorithm>
#include <cctype>

namespace dryfire {

std::optional<ChannelMask> ChannelNames::find(const std::string &name) const
{
    const auto isSpelled = [&](const std::string &spelling) {
        const auto fold = [](unsigned char letter) { return std::tolower(letter); };
        return std::ranges::equal(name, spelling, {}, fold, fold)
            || std::ranges::equal(name, "ECC_" + spelling, {}, fold, fold);
    };
    for (std::size_t slot = 0; slot < channels::count; ++slot) {
        if ((!m_names[slot].empty() && isSpelled(m_names[slot]))
            || (slot >= channels::firstOfGame
                && isSpelled("GameTraceChannel" + std::to_string(slot - channels::firstOfGame + 1))))
            return channels::inSlot(slot);
    }
    return std::nullopt;
}

std::vector<std::string> ChannelNames::namesOf(ChannelMask mask) const
{
    std::vector<std::string> names;
    for (std::size_t slot = 0; slot < channels::count; ++slot) {
        if (!m_names[slot].empty() && (mask & channels::inSlot(slot)))
            names.push_back(m_names[slot]);
    }
    return names;
}

ChannelMask ChannelNames::named() const
{
    ChannelMask mask = 0;
    for (std::size_t slot = 0; slot < channels::count; ++slot)
        mask |= m_names[slot].empty() ? 0 : channels::inSlot(slot);
    return mask;
}

} // namespace dryfire
