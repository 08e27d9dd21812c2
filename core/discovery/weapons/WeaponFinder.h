#pragma once

#include "core/discovery/weapons/AimEvidence.h"

namespace dryfire {

/// Finds the weapons of a game that no rule describes, and the numbers that a rule leaves out.
class WeaponFinder
{
public:
    WeaponFinder(const Profile &profile, const GameOutline &outline, Rotator inputScale);

    std::vector<FoundWeapon> findAll() const;
    /// Adds the gun numbers that a weapon lacks, where there is evidence for them.
    void complete(FoundWeapon &weapon) const;
    /// Gives nothing if the game has no such asset.
    std::optional<FoundWeapon> describe(const Address &definition) const;

private:
    struct Suspect
    {
        const Holder *holder = nullptr;
        std::vector<Reached> reached;
        FoundWeapon weapon;
        /// Where its rate, its magazine and its damage are, and how many of those it holds itself.
        std::set<Address> numbers = {};
        int ownNumbers = 0;
    };

    Suspect examine(const Holder &holder) const;
    FoundWeapon finish(const Suspect &suspect) const;
    /// Whether its own numbers have names that only a gun would use.
    bool hasGunNumbers(const Holder &holder) const;
    bool mayBeWeapon(const Holder &holder) const;
    /// Whether one number is too little to make it a weapon.
    bool needsMoreProof(const Holder &holder) const;
    bool isAbstract(const Suspect &suspect, const std::vector<Suspect> &all) const;
    bool isPartOf(const Suspect &part, const Suspect &whole) const;

    const Profile &m_profile;
    const GameOutline &m_outline;
    WeaponReach m_reach;
    Evidence m_evidence;
    AimEvidence m_aim;
    std::set<Address> m_instantiated;
};

} // namespace dryfire
