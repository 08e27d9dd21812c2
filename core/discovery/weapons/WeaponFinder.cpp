#include "core/discovery/weapons/WeaponFinder.h"

#include "core/discovery/weapons/TriggerEvidence.h"
#include "core/model/Names.h"
#include "core/model/UnknownNumbers.h"
#include "core/unreal/NameWords.h"

#include <algorithm>

namespace dryfire {

namespace {

constexpr std::array mainKeys{"fire_rate", "magazine", "damage"};

bool reaches(const std::vector<Reached> &reached, const Holder *holder)
{
    return std::ranges::count(reached, holder, &Reached::holder) > 0;
}

bool derivesFrom(const Holder &child, const Holder &parent)
{
    return &child != &parent && parent.definition.part.empty()
        && std::ranges::count(child.blueprints, parent.definition.package) > 0;
}

} // namespace

WeaponFinder::WeaponFinder(const Profile &profile, const GameOutline &outline, Rotator inputScale)
    : m_profile(profile)
    , m_outline(outline)
    , m_reach(profile, outline)
    , m_evidence(profile, outline)
    , m_aim(profile, outline, m_evidence, inputScale)
{
    const auto note = [&](const std::vector<Reference> &references) {
        for (const Reference &reference : references) {
            if (reference.isInstantiation)
                m_instantiated.insert(reference.target);
        }
    };
    for (const auto &[address, holder] : outline.holders)
        note(holder.references);
    for (const auto &[address, graph] : outline.graphs)
        note(graph.references);
}

bool WeaponFinder::hasGunNumbers(const Holder &holder) const
{
    const auto clarityOf = [&](const char *key) {
        double best = 0;
        for (const Leaf &leaf : holder.leaves) {
            if (const Clue *clue = leaf.number.value > 0 ? m_evidence.clueIn(key, leaf.name) : nullptr)
                best = std::max(best, clue->weight);
        }
        return best;
    };
    constexpr double fair = 6;
    constexpr double clear = 9;
    const double rate = clarityOf("fire_rate");
    const double magazine = clarityOf("magazine");
    return (rate >= fair && magazine >= fair) || (clarityOf("damage") >= fair && std::max(rate, magazine) >= clear);
}

bool WeaponFinder::mayBeWeapon(const Holder &holder) const
{
    if (holder.role == Holder::Role::Unrelated || m_reach.isProjectile(holder))
        return false;
    // A component that changes nothing is only its class once more.
    if (holder.isPart()
        && (holder.leaves.empty()
            || (!holder.blueprints.empty() && std::ranges::none_of(holder.leaves, [](const Leaf &leaf) {
                   return leaf.number.source == ValueSource::Stored;
               }))))
        return false;
    if (m_profile.has(Words::NotWeapon, holder.name))
        return false;
    if (m_profile.has(Words::NotWeapon, holder.classes))
        return hasGunNumbers(holder) && m_reach.isNamedAsWeapon(holder);
    return m_reach.isNamedAsWeapon(holder) || hasGunNumbers(holder);
}

bool WeaponFinder::needsMoreProof(const Holder &holder) const
{
    const bool isInPickup =
        holder.isPart() && m_profile.has(Words::NotWeapon, m_outline.find({holder.definition.package})->name);
    return isInPickup || holder.role == Holder::Role::Pawn || m_profile.has(Words::Part, holder.classes)
        || !m_reach.isNamedAsWeapon(holder);
}

WeaponFinder::Suspect WeaponFinder::examine(const Holder &holder) const
{
    const Definition &definition = holder.definition;
    Suspect suspect{&holder,
                    m_reach.from(holder),
                    {definition.kind == Definition::Kind::Row ? definition.part : assetNameOf(definition.package),
                     definition, holder.file, holder.family}};
    for (const char *key : mainKeys) {
        m_evidence.decide(key, suspect.reached, suspect.weapon);
        if (const FoundSetting *setting = suspect.weapon.setting(key)) {
            const Address &address = setting->link.address;
            suspect.numbers.insert(address);
            suspect.ownNumbers += int(address.package == definition.package);
        }
    }
    const auto fired = std::ranges::find(suspect.reached, Holder::Role::Flying,
                                         [](const Reached &place) { return place.holder->role; });
    if (fired != suspect.reached.end())
        suspect.weapon.projectile = fired->holder->definition.package;
    return suspect;
}

bool WeaponFinder::isAbstract(const Suspect &suspect, const std::vector<Suspect> &all) const
{
    const Holder &holder = *suspect.holder;
    const bool isParent = std::ranges::any_of(m_outline.holders, [&](const auto &entry) {
        return derivesFrom(entry.second, holder) && (!entry.second.isPart() || mayBeWeapon(entry.second));
    });
    const bool isUsed = m_instantiated.contains(holder.address());
    if (m_profile.has(Words::Abstract, holder.name))
        return isParent
            || ((!isUsed || suspect.numbers.size() < 2) && all.size() > 1 && !m_profile.has(Words::Gun, holder.name));
    return isParent && !isUsed && !m_profile.has(Words::Gun, holder.name);
}

bool WeaponFinder::isPartOf(const Suspect &part, const Suspect &whole) const
{
    const bool isReached = reaches(whole.reached, part.holder);
    // A pickup or a character carries an instance of what is a weapon already.
    if (const Holder *owner = m_outline.find({part.holder->definition.package});
        part.holder->isPart() && !whole.holder->isPart() && part.holder->family == whole.holder->family)
        return owner->role == Holder::Role::Pawn || m_profile.has(Words::NotWeapon, owner->name);
    const bool isSpawned = part.holder->role == Holder::Role::Pawn
        && std::ranges::count(whole.holder->references, part.holder->address(), &Reference::target) > 0;
    if (&part == &whole || (!isReached && !isSpawned && !reaches(part.reached, whole.holder)))
        return false;
    // A character that carries a weapon is not one too.
    if (part.holder->role == Holder::Role::Pawn || whole.holder->role == Holder::Role::Pawn)
        return part.holder->role == Holder::Role::Pawn && whole.holder->role != Holder::Role::Pawn;
    if (isReached && m_profile.has(Words::Part, part.holder->classes)
        && !m_profile.has(Words::Part, whole.holder->classes))
        return true;
    if (!std::ranges::includes(whole.numbers, part.numbers))
        return isReached && whole.holder->definition.kind != Definition::Kind::Blueprint
            && whole.ownNumbers > part.ownNumbers;
    // Of two views of one weapon, the one that holds its numbers defines it.
    const auto claimOf = [&](const Suspect &suspect) {
        return std::tuple(suspect.numbers.size(), !m_profile.has(Words::Part, suspect.holder->classes),
                          suspect.ownNumbers, !suspect.holder->isPart(), suspect.holder->address());
    };
    return claimOf(whole) > claimOf(part);
}

FoundWeapon WeaponFinder::finish(const Suspect &suspect) const
{
    FoundWeapon weapon = suspect.weapon;
    complete(weapon);
    m_aim.addSpread(suspect.reached, weapon);
    m_aim.addRecoil(suspect.reached, weapon);
    // A row that has only a number for a name goes by its Blueprint's.
    if (weapon.name.starts_with("NewRow") || weapon.name.find_first_not_of("0123456789") == std::string::npos) {
        const auto blueprint = std::ranges::find_if(suspect.reached, [&](const Reached &place) {
            return place.holder->definition.kind == Definition::Kind::Blueprint && !place.isFired
                && m_reach.isNamedAsWeapon(*place.holder);
        });
        weapon.name = blueprint == suspect.reached.end() ? assetNameOf(weapon.definition.package) + '.' + weapon.name
                                                         : assetNameOf(blueprint->holder->definition.package);
    }
    return weapon;
}

std::vector<FoundWeapon> WeaponFinder::findAll() const
{
    std::vector<Suspect> suspects;
    const auto consider = [&](const Holder &holder, std::size_t fewestNumbers) {
        Suspect suspect = examine(holder);
        const bool isGun = fewestNumbers == 1 && m_profile.has(Words::Gun, holder.name) && !holder.isPart()
            && (!suspect.weapon.projectile.empty() || suspect.weapon.candidates.size() > 1);
        if (suspect.numbers.size() >= fewestNumbers || isGun)
            suspects.push_back(std::move(suspect));
    };
    for (const auto &[address, holder] : m_outline.holders) {
        if (mayBeWeapon(holder))
            consider(holder, needsMoreProof(holder) ? 2 : 1);
    }
    // A gun that has all its numbers from somewhere unseen is still one, if its siblings are.
    for (const auto &entry : m_outline.holders) {
        const Holder &holder = entry.second;
        const auto isSibling = [&](const Suspect &other) {
            return other.holder->family == holder.family && other.weapon.definition.kind == Definition::Kind::Blueprint;
        };
        if (holder.definition.part.empty() && holder.role == Holder::Role::Other
            && m_profile.has(Words::Gun, holder.name) && mayBeWeapon(holder)
            && !m_profile.has(Words::Part, holder.classes)
            && m_profile.has(Words::AnyWeapon, spokenName(assetNameOf(holder.family)))
            && std::ranges::count(suspects, &holder, &Suspect::holder) == 0 && std::ranges::any_of(suspects, isSibling))
            consider(holder, 0);
    }
    // In the smallest games the character is the gun.
    if (suspects.empty()) {
        for (const auto &[address, holder] : m_outline.holders) {
            if (holder.role == Holder::Role::Pawn && !m_profile.has(Words::Aside, holder.classes))
                consider(holder, 2);
        }
    }
    std::vector<const Suspect *> real;
    for (const Suspect &suspect : suspects) {
        if (!isAbstract(suspect, suspects))
            real.push_back(&suspect);
    }
    std::vector<FoundWeapon> weapons;
    for (const Suspect *suspect : real) {
        if (std::ranges::none_of(real, [&](const Suspect *other) { return isPartOf(*suspect, *other); }))
            weapons.push_back(finish(*suspect));
    }
    return weapons;
}

void WeaponFinder::complete(FoundWeapon &weapon) const
{
    const Holder *holder = m_outline.find(weapon.definition.address());
    const std::vector<Reached> reached = holder ? m_reach.from(*holder) : std::vector<Reached>();
    for (const std::string_view gunKey : keysOfGunNumbers()) {
        if (const std::string key(gunKey);
            m_profile.vocabulary.contains(key) && !weapon.setting(key) && !weapon.candidates.contains(key))
            m_evidence.decide(key, reached, weapon);
    }
    for (const std::string_view optionalKey : keysOfOptionalNumbers()) {
        const std::string key(optionalKey);
        FoundWeapon trial;
        if (m_profile.vocabulary.contains(key) && !weapon.setting(key))
            m_evidence.decide(key, reached, trial);
        if (!trial.settings.empty() && trial.doubtful.empty())
            weapon.settings.push_back(trial.settings.front());
    }
    if (!weapon.setting(triggerKey) && !weapon.values.contains(triggerKey))
        addTrigger(m_outline, m_evidence, reached, weapon);
}

std::optional<FoundWeapon> WeaponFinder::describe(const Address &definition) const
{
    const Holder *holder = m_outline.find(definition);
    return holder ? std::optional(finish(examine(*holder))) : std::nullopt;
}

} // namespace dryfire
