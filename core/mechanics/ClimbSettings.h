#pragma once

#include "core/mechanics/Point.h"

// Distances are in centimetres, from the capsule's centre.

namespace dryfire {

constexpr int maxVaultProbes = 16;

struct VaultSettings
{
    bool isEnabled = true;
    int probeCount = 5;
    /// The probes start this far above the centre.
    double height = 100;
    /// Probe i starts i + 1 times this far ahead.
    double spacing = 100;
    /// Probe i is i + 1 times this long.
    double depthStep = 100;
    int startProbe = 0;
    int landProbe = 3;
    /// Kept between the vault's path and the higher of its ends. It affects only the warnings.
    double clearance = 2;

    bool operator==(const VaultSettings &) const = default;
};

struct DownLedgeSettings
{
    bool isEnabled = true;
    double walkableDistance = 100;
    double walkableDepth = 100;
    /// How far beyond the walkable probe the ledge probe starts, in centimetres.
    double ledgeOffset = 50;
    double ledgeDepth = 300;

    bool operator==(const DownLedgeSettings &) const = default;
};

struct ReachedLedgeSettings
{
    bool isEnabled = true;
    /// How far above the eye the probe starts, in centimetres.
    double eyeOffset = 20;
    double reach = 100;
    double depth = 100;
    /// In cm/s; the character must climb faster than this.
    double minClimbSpeed = 10;

    bool operator==(const ReachedLedgeSettings &) const = default;
};

struct ClimbSettings
{
    Capsule capsule;
    double eyeHeight = 64;
    /// A walking capsule floats this far above the floor.
    double floorGap = 2;
    VaultSettings vault;
    DownLedgeSettings downLedge;
    ReachedLedgeSettings reachedLedge;

    bool operator==(const ClimbSettings &) const = default;
};

enum class ClimbPreset { Standard, Compact };

constexpr ClimbSettings climbPreset(ClimbPreset preset)
{
    ClimbSettings settings;
    if (preset == ClimbPreset::Compact) {
        settings.vault.spacing = 80;
        settings.downLedge.ledgeDepth = 200;
        settings.reachedLedge.eyeOffset = 50;
    }
    return settings;
}

/// Keeps the character's own measures, and which checks are on.
constexpr void applyPreset(ClimbSettings &settings, ClimbPreset preset)
{
    const ClimbSettings before = settings;
    settings = climbPreset(preset);
    settings.capsule = before.capsule;
    settings.eyeHeight = before.eyeHeight;
    settings.floorGap = before.floorGap;
    settings.vault.isEnabled = before.vault.isEnabled;
    settings.downLedge.isEnabled = before.downLedge.isEnabled;
    settings.reachedLedge.isEnabled = before.reachedLedge.isEnabled;
}

} // namespace dryfire
