#pragma once

#include "core/model/Asset.h"

#include <functional>

class QWidget;

namespace dryfire {

class LevelSession;

/// What an asset's form has besides its fields.
struct AssetCommands
{
    /// This is null for a kind that has nothing more.
    QWidget *widget = nullptr;
    std::function<void(const Asset &)> show = {};
};

AssetCommands makeAssetCommands(LevelSession &level, const Asset &asset);

} // namespace dryfire
