#pragma once

#include "core/model/KeyEdits.h"
#include "core/model/Project.h"

namespace dryfire {

struct Selection
{
    /// The last is the one whose details are shown.
    std::vector<AssetId> assets;
    /// The curve that the keys belong to.
    AssetId curve = AssetId::None;
    KeySet keys;
    /// Bullet holes that were picked on the wall, in rising order.
    std::vector<std::size_t> holes;

    static Selection of(AssetId asset) { return {{asset}}; }
    AssetId current() const { return assets.empty() ? AssetId::None : assets.back(); }
    /// Without whatever the project does not have.
    Selection within(const Project &project) const;
    bool operator==(const Selection &) const = default;
};

} // namespace dryfire
