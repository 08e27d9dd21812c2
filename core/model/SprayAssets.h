#pragma once

#include "core/mechanics/Rotator.h"
#include "core/model/Asset.h"

#include <algorithm>
#include <vector>

// What a designer judges a weapon against. None of it goes to the game.

namespace dryfire {

/// A measured spray, in degrees up and right.
struct ReferenceSprayData
{
    std::vector<double> pitch;
    std::vector<double> yaw;
    /// The time of each shot in seconds. The list is empty if the table had no times.
    std::vector<double> times;

    std::vector<Rotator> holes() const
    {
        std::vector<Rotator> all(std::min(pitch.size(), yaw.size()));
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = {pitch[i], yaw[i]};
        return all;
    }

    bool operator==(const ReferenceSprayData &) const = default;
};

/// A screenshot behind the wall.
struct ScreenshotData
{
    std::string file;
    /// The angle across the whole picture, in degrees.
    double fieldOfView = 20;
    /// The point of aim, in percent from the left and from the top.
    double aimAcross = 50;
    double aimDown = 50;
    double opacity = 60;

    bool operator==(const ScreenshotData &) const = default;
};

struct TriggerScriptData
{
    std::string steps = "fire 4, wait 0.25, fire 4, wait 0.7, fire 4";
    AssetId punch = AssetId::None;
    AssetId otherWeapon = AssetId::None;

    bool operator==(const TriggerScriptData &) const = default;
};

using ReferenceSpray = AssetOf<ReferenceSprayData, AssetKind::ReferenceSpray>;
using Screenshot = AssetOf<ScreenshotData, AssetKind::Screenshot>;
using TriggerScript = AssetOf<TriggerScriptData, AssetKind::TriggerScript>;

} // namespace dryfire
