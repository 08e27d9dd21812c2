#pragma once

#include "core/model/Asset.h"

#include <vector>

namespace dryfire {

/// A number of units of one type, as a spawner lists them.
struct UnitGroup
{
    static constexpr int maxCount = 2000;
    static constexpr int maxTeam = 255;

    AssetId unit = AssetId::None;
    int count = 1;
    int team = 1;

    bool operator==(const UnitGroup &) const = default;
};

using UnitGroups = std::vector<UnitGroup>;

} // namespace dryfire
