#pragma once

#include "core/mechanics/Curve.h"

#include <algorithm>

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

/// What a target can take. A hit gives the armour its share, as far as the armour lasts, and the health the rest.
struct Vitals
{
    double health = 100;
    double armour = 0;
    double armourAbsorbs = 1;

    double healthAfter(double damage) const { return health - damage + std::min(armour, damage * armourAbsorbs); }
    /// The least damage in all that kills. Games compute in 32-bit floats, so a millionth of the health counts as none.
    double damageToKill() const
    {
        const double lost = health * (1 - 1e-6);
        return armourAbsorbs < 1 ? std::min(lost + armour, lost / (1 - armourAbsorbs)) : lost + armour;
    }
    bool operator==(const Vitals &) const = default;
};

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
