#pragma once

#include "core/mechanics/Walking.h"

#include <array>
#include <limits>
#include <unordered_map>
#include <utility>
#include <vector>

namespace dryfire {

using PlaceIndex = std::uint32_t;
constexpr PlaceIndex noPlace = std::numeric_limits<PlaceIndex>::max();

/// Finds the places in a cell. Neighbouring cells share a tile, so that a search stays in the processor's cache.
class PlaceGrid
{
public:
    /// Places are numbered in the order in which they are added.
    void add(StrideCell cell)
    {
        const auto [tile, isNew] = m_tiles.try_emplace(keyOfTile(cell));
        if (isNew)
            tile->second.fill(noPlace);
        m_earlier.push_back(std::exchange(tile->second[slotInTile(cell)], PlaceIndex(m_earlier.size())));
    }

    /// Visits the places of a cell, from the latest to the first.
    template <typename Visit>
    void forEachIn(StrideCell cell, const Visit &visit) const
    {
        const auto tile = m_tiles.find(keyOfTile(cell));
        for (PlaceIndex place = tile == m_tiles.end() ? noPlace : tile->second[slotInTile(cell)]; place != noPlace;
             place = m_earlier[place])
            visit(place);
    }

private:
    static std::uint64_t keyOfTile(StrideCell cell) { return StrideCell{cell.x >> 4, cell.y >> 4}.key(); }
    static std::size_t slotInTile(StrideCell cell) { return 16 * std::size_t(cell.y & 15) + std::size_t(cell.x & 15); }

    std::unordered_map<std::uint64_t, std::array<PlaceIndex, 256>> m_tiles;
    /// For each place, the one that was added to its cell before it.
    std::vector<PlaceIndex> m_earlier;
};

} // namespace dryfire
