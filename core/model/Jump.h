#pragma once

#include "core/model/ScenarioAssets.h"

#include <algorithm>
#include <cmath>

namespace dryfire {

/// The arc of a running jump. Heights count from the take-off, and lengths are in centimetres.
struct Jump
{
    /// It points down, and is above 0.
    double gravity = standardGravity;
    double upSpeed = 0;
    double runSpeed = 0;

    double heightAt(double seconds) const { return seconds * (upSpeed - gravity * seconds / 2); }
    double secondsToApex() const { return upSpeed / gravity; }
    double height() const { return heightAt(secondsToApex()); }
    /// The time until it comes down to a height, which must not be above its apex.
    double secondsDownTo(double landing) const
    {
        return secondsToApex() + std::sqrt(2 * std::max(0.0, height() - landing) / gravity);
    }
    double secondsUpTo(double ledge) const { return std::max(0.0, 2 * secondsToApex() - secondsDownTo(ledge)); }
    double length() const { return runSpeed * secondsDownTo(0); }
};

inline Jump jumpOf(const ClimbSettingsData &settings, double levelGravity)
{
    // Without these bounds, a weightless character would never land.
    constexpr double leastGravity = 10;
    constexpr double highestJump = 10'000;
    const double gravity = std::max(levelGravity * settings.gravityScale, leastGravity);
    const auto speedFor = [&](double height) { return std::sqrt(2 * gravity * height); };
    return {gravity,
            settings.jumpSpeed > 0 ? std::min(settings.jumpSpeed, speedFor(highestJump))
                                   : speedFor(settings.jumpHeight),
            settings.runSpeed};
}

} // namespace dryfire
