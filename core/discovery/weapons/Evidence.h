#pragma once

#include "core/discovery/weapons/FoundWeapon.h"
#include "core/discovery/weapons/WeaponReach.h"

namespace dryfire {

/// A number that might be one of a weapon's settings.
struct Candidate
{
    const Leaf *leaf = nullptr;
    const Reached *place = nullptr;
    /// It is null where only its use speaks for it.
    const Clue *clue = nullptr;
    double score = 0;
    /// It is absent where neither the name, the code nor the value tells the unit.
    std::optional<Conversion> conversion = {};
    /// Where it goes in the game's code.
    std::vector<Use> uses = {};

    FoundSetting asSetting(const std::string &key) const;
};

/// Weighs the words of a number's name, its value, its neighbours and its use in the game's code.
class Evidence
{
public:
    Evidence(const Profile &profile, const GameOutline &outline);

    /// The best is first.
    std::vector<Candidate> rank(const std::string &key, const std::vector<Reached> &weapon) const;
    /// Gives the weapon the best candidate if the evidence is enough, and notes the others and any doubt.
    void decide(const std::string &key, const std::vector<Reached> &reached, FoundWeapon &weapon) const;
    /// Gives null unless the name speaks for the setting.
    const Clue *clueIn(const std::string &key, const QString &name) const;
    /// Whether we see that nothing in the game reads this switch.
    bool isDeadSwitch(const Leaf &leaf, const Holder &holder) const;

private:
    std::optional<Candidate> weigh(const std::string &key, const Leaf &leaf, const Reached &place) const;
    /// Whether we see enough of the game's code to be sure that nothing reads it.
    bool isDead(const Leaf &unread) const;
    bool isSetOnSpawning(const Candidate &candidate, const std::vector<Reached> &weapon) const;
    std::optional<Conversion> unitOfRate(const Candidate &candidate) const;

    const Profile &m_profile;
    const GameOutline &m_outline;
    mutable std::map<std::pair<std::string, QString>, const Clue *> m_clues;
};

/// Gives null unless the name speaks for the setting.
const Clue *bestClueIn(const Vocabulary &vocabulary, const QString &name);
/// Gives null unless a number that ends up there speaks for the setting.
const Clue *clueAt(const Vocabulary &vocabulary, const Use &use);
/// The conversion from a stored number, given the one from what arrives at the use.
Conversion conversionThrough(const Use &use, const Conversion &atUse);
/// What the size of a fire rate says of its unit. No gun waits a minute, and none fires once a minute.
std::optional<Conversion> unitBySize(double least, double most);

} // namespace dryfire
