#include "core/discovery/weapons/WeaponReach.h"

#include "core/model/Names.h"
#include "core/unreal/NameWords.h"

#include <algorithm>

namespace dryfire {

namespace {

constexpr double stepLength = 1.5;
constexpr double stepIntoPart = 0.2;
/// A weapon's row or data asset overwrites the defaults of its Blueprint, so it is nearer than those.
constexpr double stepIntoData = -2;
constexpr double stepAside = 3;
constexpr double farthest = 5.5;

bool isNumeral(const std::string &key)
{
    return key.find_first_not_of("0123456789") == std::string::npos;
}

bool hasNumberedSibling(const GameOutline &outline, const Holder &holder)
{
    return std::ranges::any_of(outline.holders, [&](const auto &entry) {
        return entry.second.family == holder.family && std::ranges::any_of(entry.second.keys, isNumeral);
    });
}

} // namespace

WeaponReach::WeaponReach(const Profile &profile, const GameOutline &outline)
    : m_profile(profile)
    , m_outline(outline)
{
    std::map<Address, std::vector<const Holder *>> tables;
    for (const auto &[address, holder] : outline.holders) {
        if (holder.definition.kind == Definition::Kind::Row)
            tables[{address.package}].push_back(&holder);
    }
    for (const auto &[address, holder] : outline.holders) {
        if (holder.role != Holder::Role::Unrelated)
            pairWithRows(holder, tables);
    }
}

void WeaponReach::pairWithRows(const Holder &holder, const std::map<Address, std::vector<const Holder *>> &tables)
{
    std::set<Address> referred;
    for (const Reference *reference : gather(holder).references)
        referred.insert(reference->target);
    const bool isGun = holder.definition.kind == Definition::Kind::Blueprint && holder.role == Holder::Role::Other
        && isNamedAsWeapon(holder);
    for (const auto &table : tables) {
        const std::vector<const Holder *> &rows = table.second;
        const bool isReferred = referred.contains(table.first);
        if (table.first.package == holder.definition.package
            || (!isReferred && !(isGun && isNamedAsWeapon(*rows.front()))))
            continue;
        // The first test that singles out one row decides.
        const std::array<std::function<bool(const Holder *)>, 6> tests{
            [&](const Holder *row) {
                return std::ranges::count(row->references, holder.address(), &Reference::target) > 0;
            },
            [&](const Holder *row) {
                return holder.keys.contains(lowerCase(row->definition.part)) && (isReferred || isGun);
            },
            [&](const Holder *row) {
                return std::ranges::any_of(row->keys, [&](const std::string &key) {
                    return holder.keys.contains(key) && (isReferred || !isNumeral(key));
                });
            },
            [&](const Holder *row) { return (u' ' + holder.name + u' ').contains(u' ' + row->name + u' '); },
            // Unreal does not save a key of 0, so only its siblings tell that it has one.
            [&](const Holder *row) {
                return row->definition.part == "0" && isGun && std::ranges::none_of(holder.keys, isNumeral)
                    && hasNumberedSibling(m_outline, holder);
            },
            [&](const Holder *) { return isReferred; }};
        const auto deciding =
            std::ranges::find_if(tests, [&](const auto &test) { return std::ranges::count_if(rows, test) == 1; });
        if (deciding == tests.end())
            continue;
        const Holder *row = *std::ranges::find_if(rows, *deciding);
        m_partners.emplace(&holder, row);
        if (isGun && !m_profile.has(Words::Abstract, holder.name))
            m_partners.emplace(row, &holder);
    }
}

bool WeaponReach::isNamedAsWeapon(const Holder &holder) const
{
    const QString words = holder.name + u' ' + holder.classes;
    return m_profile.has(Words::AnyWeapon, words) || m_profile.has(Words::Gun, words);
}

bool WeaponReach::isProjectile(const Holder &holder) const
{
    return holder.role == Holder::Role::Flying
        || (holder.role == Holder::Role::Other && holder.definition.kind == Definition::Kind::Blueprint
            && m_profile.has(Words::Fired, holder.classes) && !m_profile.has(Words::NotFired, holder.classes)
            && !m_profile.has(Words::Gun, holder.name) && !m_profile.has(Words::Part, holder.classes));
}

Reached WeaponReach::gather(const Holder &holder) const
{
    Reached reached{&holder};
    for (const Leaf &leaf : holder.leaves)
        reached.leaves.emplace_back(&leaf, 0);
    for (const Reference &reference : holder.references)
        reached.references.push_back(&reference);
    std::set<std::string> replaced;
    int generations = 0;
    for (const std::string &blueprint : holder.blueprints) {
        const auto graph = m_outline.graphs.find({blueprint});
        if (graph == m_outline.graphs.end())
            continue;
        for (const Leaf &literal : graph->second.literals) {
            if (!std::ranges::includes(replaced, literal.events))
                reached.leaves.emplace_back(&literal, generations);
        }
        for (const Reference &reference : graph->second.references) {
            if (!std::ranges::includes(replaced, reference.events))
                reached.references.push_back(&reference);
        }
        replaced.insert(graph->second.replaced.begin(), graph->second.replaced.end());
        ++generations;
    }
    return reached;
}

std::optional<double> WeaponReach::lengthOf(const Holder &weapon, const Holder &from, const Holder &to) const
{
    if (to.isPart() && to.definition.package == from.definition.package)
        return stepIntoPart;
    const bool isSibling = to.family == weapon.family && !isProjectile(to) && !m_profile.has(Words::Part, to.classes);
    if (to.role == Holder::Role::Pawn || to.role == Holder::Role::Unrelated || isSibling)
        return std::nullopt;
    if (&from != &weapon || !isNamedAsWeapon(to) || isProjectile(to))
        return stepLength;
    const bool isFromBlueprint = from.definition.kind == Definition::Kind::Blueprint;
    return isFromBlueprint == (to.definition.kind == Definition::Kind::Blueprint) ? stepLength
        : isFromBlueprint                                                         ? stepIntoData
                                                                                  : -stepIntoData;
}

std::vector<Reached> WeaponReach::from(const Holder &weapon) const
{
    constexpr std::size_t mostReached = 200;
    std::vector<Reached> reached;
    std::multimap<double, std::pair<const Holder *, bool>> open{{0, {&weapon, false}}};
    while (!open.empty() && reached.size() < mostReached) {
        const auto next = open.extract(open.begin());
        const Holder &holder = *next.mapped().first;
        if (std::ranges::count(reached, &holder, &Reached::holder) > 0)
            continue;
        Reached &here = reached.emplace_back(gather(holder));
        here.distance = next.key();
        here.isFired = next.mapped().second || (&holder != &weapon && isProjectile(holder));
        const auto step = [&](const Holder *to, const QString &context) {
            const std::optional<double> length = to ? lengthOf(weapon, holder, *to) : std::nullopt;
            if (!length)
                return;
            const bool isAside =
                m_profile.has(Words::Aside, context + u' ' + to->name) && !m_profile.has(Words::Aside, weapon.name);
            if (const double distance = std::max(here.distance, 0.0) + *length + (isAside ? stepAside : 0);
                distance <= farthest)
                open.emplace(distance, std::pair(to, here.isFired));
        };
        for (const Reference *reference : here.references) {
            if (reference->isInstantiation || !reference->targetClass.ends_with("GeneratedClass")
                || m_profile.has(Words::Firing, reference->context))
                step(m_outline.find(reference->target), reference->context);
        }
        for (auto [partner, last] = m_partners.equal_range(&holder); partner != last; ++partner)
            step(partner->second, {});
    }
    return reached;
}

} // namespace dryfire
