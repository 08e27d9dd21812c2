#include "core/sync/apply/SideEffects.h"

#include "core/files/FileException.h"
#include "core/model/AssetEdits.h"
#include "core/model/GameRows.h"
#include "core/model/Names.h"
#include "core/model/Variants.h"
#include "core/unreal/graph/Graph.h"
#include "core/unreal/values/StoredValues.h"

#include <algorithm>

namespace dryfire {

namespace {

bool hasPackage(const std::vector<std::string> &packages, const std::string &wanted)
{
    return std::ranges::any_of(packages,
                               [&](const std::string &package) { return equalIgnoringCase(package, wanted); });
}

bool derivesFrom(unreal::PackageStore &store, const std::string &package, const std::string &parent)
{
    const auto derives = [&] {
        const unreal::LoadedPackage *loaded = store.load(package);
        const unreal::Object asset = loaded ? loaded->mainObject() : unreal::Object();
        return asset && std::ranges::any_of(asset.lineage().blueprints, [&](const unreal::Object &each) {
                   return equalIgnoringCase(each.package().path, parent);
               });
    };
    return catchErrors({}, derives).value_or(false);
}

} // namespace

SideEffectFinder::SideEffectFinder(const Project &project, const LinkedGame &game, const Bindings &bindings,
                                   Referrers &referrers, Referrers::Search search)
    : m_project(project)
    , m_game(game)
    , m_bindings(bindings)
    , m_referrers(referrers)
    , m_search(search)
{
}

const std::set<std::string> &SideEffectFinder::referrersOf(const std::string &package)
{
    if (m_answers.empty() && m_game.folder())
        m_referrers.update(*m_game.folder(), m_search);
    const auto [answer, isNew] = m_answers.try_emplace(lowerCase(package));
    if (isNew && m_game.folder())
        answer->second = m_referrers.of(*m_game.folder(), package);
    return answer->second;
}

SideEffects SideEffectFinder::ofCurve(const Binding &curve)
{
    std::set<std::string> users;
    std::set<Address> accountedFor;
    for (const Asset *user : usersOf(m_project, curve.id)) {
        if (!user->as<Weapon>() || !user->as<Weapon>()->isVariant())
            users.insert(user->name);
    }
    // A data asset is named by its rows, and a Blueprint by the weapon that is linked to it.
    for (const auto &binding : m_bindings) {
        if (binding->address.isOfRow() || users.contains(binding->asset.name))
            accountedFor.insert({binding->address.package});
    }
    std::set<std::string> referrers;
    if (curve.isCurveFile() && curve.theirs) {
        for (const std::string &package : referrersOf(curve.address.package)) {
            if (!accountedFor.contains({package}))
                referrers.insert(assetNameOf(package));
        }
    }
    const bool isUserOfGame = std::ranges::any_of(usersOf(m_project, curve.id),
                                                  [](const Asset *user) { return user->asImported.has_value(); });
    const bool isShared = users.size() > 1 || referrers.size() > (isUserOfGame ? 0 : 1);
    users.merge(referrers);
    return {{users.begin(), users.end()}, isShared};
}

void SideEffectFinder::addHeirs(const Binding &changed, std::set<std::string> &names)
{
    std::set<Address> seen{{changed.address.package}};
    std::set<Address> linked;
    for (const auto &heir : m_bindings) {
        if (!nearestParentOf(*heir, {&changed}))
            continue;
        linked.insert({heir->address.package});
        // An edit of its own becomes an override.
        if (heir->merge.state != ChangeState::Ours)
            names.insert(heir->asset.name);
    }
    for (std::vector<std::string> open{changed.address.package}; !open.empty();) {
        const std::string parent = open.back();
        open.pop_back();
        for (const std::string &package : referrersOf(parent)) {
            if (seen.contains({package}) || !derivesFrom(m_game.packages(), package, parent))
                continue;
            seen.insert({package});
            open.push_back(package);
            const Address address{package, changed.address.part, changed.address.property};
            if (unreal::isAddressOfPin(address)
                || (!linked.contains({package})
                    && hasPackage(readStoredValue(m_game.packages(), address, unreal::StoredKind::Number).inheritsFrom,
                                  changed.address.package)))
                names.insert(assetNameOf(package));
        }
    }
}

SideEffects SideEffectFinder::sideEffectsOf(const Binding &changed)
{
    if (changed.asset.kind == AssetKind::Curve)
        return ofCurve(changed);
    std::set<std::string> names;
    for (const AssetName &sharer : changed.sharers)
        names.insert(sharer.name);
    if (changed.access == Access::ReadWrite && !changed.address.property.empty())
        addHeirs(changed, names);
    names.erase(changed.asset.name);
    return {{names.begin(), names.end()}, !names.empty()};
}

const Binding *nearestParentOf(const Binding &heir, const std::vector<const Binding *> &candidates)
{
    for (const std::string &package : heir.inheritsFrom) {
        const Address address{package, heir.address.part, heir.address.property};
        if (const auto parent = std::ranges::find(candidates, address, &Binding::address); parent != candidates.end())
            return *parent;
    }
    return nullptr;
}

} // namespace dryfire
