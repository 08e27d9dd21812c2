#pragma once

#include "core/discovery/weapons/Evidence.h"

namespace dryfire {

/// Gives a weapon its spread and its recoil, where the game's code or references establish them.
class AimEvidence
{
public:
    AimEvidence(const Profile &profile, const GameOutline &outline, const Evidence &evidence, Rotator inputScale);

    void addSpread(const std::vector<Reached> &reached, FoundWeapon &weapon) const;
    void addRecoil(const std::vector<Reached> &reached, FoundWeapon &weapon) const;

private:
    bool addCurves(const std::vector<const Reference *> &references, FoundWeapon &weapon) const;
    void addOwnersCurves(FoundWeapon &weapon) const;
    void addReading(FoundWeapon &weapon) const;
    void addKick(const std::string &axis, double inputScale, const std::vector<Reached> &reached,
                 FoundWeapon &weapon) const;

    const Profile &m_profile;
    const GameOutline &m_outline;
    const Evidence &m_evidence;
    Rotator m_inputScale;
};

} // namespace dryfire
