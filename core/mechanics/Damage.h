#pragma once

#include "core/mechanics/Curve.h"

namespace dryfire {

enum class HitZone { None, Limb, Body, Head };

struct DamageSettings
{
    /// What one pellet does to the body, before the falloff.
    double perPellet = 25;
    double headMultiplier = 2;
    double limbMultiplier = 0.75;
    /// The range in centimetres. A pellet does nothing beyond it.
    double maxRange = 25'000;

    bool operator==(const DamageSettings &) const = default;
};

/// A target with no more health than this is dead.
constexpr double deadHealth = 1e-6;

struct DamageData
{
    DamageSettings settings;
    /// It is not owned. Its first channel multiplies the damage, over the distance in centimetres.
    const VectorCurve *falloff = nullptr;

    double multiplierOf(HitZone zone) const
    {
        return std::array{0.0, settings.limbMultiplier, 1.0, settings.headMultiplier}[std::size_t(zone)];
    }

    /// What one pellet does.
    double damageAt(double distance, HitZone zone = HitZone::Body) const
    {
        const double share = distance > settings.maxRange ? 0 : falloff ? falloff->channels[0].evaluate(distance) : 1;
        return share > 0 ? settings.perPellet * share * multiplierOf(zone) : 0;
    }
};

} // namespace dryfire
