#pragma once

#include "core/discovery/weapons/GameOutline.h"

namespace dryfire {

/// An asset that belongs to a weapon.
struct Reached
{
    const Holder *holder = nullptr;
    /// What its numbers lose, in the units of a profile's weights, for being far from the weapon.
    double distance = 0;
    /// The weapon fires it, or it belongs to what the weapon fires.
    bool isFired = false;
    /// These include what it runs of its parents' graphs, each with the number of generations between.
    std::vector<std::pair<const Leaf *, int>> leaves = {};
    std::vector<const Reference *> references = {};
};

/// Follows references from a weapon to its data, its abilities, its projectile and their effects.
class WeaponReach
{
public:
    WeaponReach(const Profile &profile, const GameOutline &outline);

    /// The weapon itself is first, and the others follow by distance.
    std::vector<Reached> from(const Holder &weapon) const;
    /// Whether its name or its class says weapon or gun.
    bool isNamedAsWeapon(const Holder &holder) const;
    bool isProjectile(const Holder &holder) const;

private:
    Reached gather(const Holder &holder) const;
    void pairWithRows(const Holder &holder, const std::map<Address, std::vector<const Holder *>> &tables);
    /// Gives nothing where the target is no part of the weapon.
    std::optional<double> lengthOf(const Holder &weapon, const Holder &from, const Holder &to) const;

    const Profile &m_profile;
    const GameOutline &m_outline;
    /// The rows that an asset picks by some key, and the other way round.
    std::multimap<const Holder *, const Holder *> m_partners;
};

} // namespace dryfire
