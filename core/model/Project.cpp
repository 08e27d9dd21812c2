#include "core/model/Project.h"

#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"

#include <algorithm>
#include <unordered_set>

namespace dryfire {

Project::Project()
{
    ProjectSettings settings;
    settings.name = "Project settings";
    add(settings);
}

std::ptrdiff_t Project::indexOf(AssetId id) const
{
    const auto found = std::ranges::lower_bound(m_assets, id, {}, [](const auto &asset) { return asset->id; });
    return found != m_assets.end() && (*found)->id == id ? found - m_assets.begin() : -1;
}

const Asset *Project::find(AssetId id) const
{
    const std::ptrdiff_t index = indexOf(id);
    return index < 0 ? nullptr : m_assets[index].get();
}

const Asset *Project::find(AssetKind kind, std::string_view name) const
{
    const auto found =
        std::ranges::find_if(m_assets, [&](const auto &asset) { return asset->name == name && asset->kind() == kind; });
    return found == m_assets.end() ? nullptr : found->get();
}

const Asset *Project::findTyped(AssetKind kind, std::string_view name) const
{
    if (const Asset *exact = find(kind, name))
        return exact;
    const auto matches = [kind, wanted = lowerCase(name)](const auto &asset) {
        return asset->name.size() == wanted.size() && asset->kind() == kind && lowerCase(asset->name) == wanted;
    };
    return std::ranges::count_if(m_assets, matches) == 1 ? std::ranges::find_if(m_assets, matches)->get() : nullptr;
}

std::vector<const Asset *> Project::all(AssetKind kind) const
{
    std::vector<const Asset *> found;
    for (const auto &asset : m_assets) {
        if (asset->kind() == kind)
            found.push_back(asset.get());
    }
    std::ranges::sort(found, [](const Asset *a, const Asset *b) { return isNameBefore(a->name, b->name); });
    return found;
}

std::string Project::unusedName(AssetKind kind, const std::string &wanted) const
{
    if (!find(kind, wanted))
        return wanted;
    std::unordered_set<std::string_view> taken;
    for (const auto &asset : m_assets) {
        if (asset->kind() == kind)
            taken.insert(asset->name);
    }
    return numberedName(wanted, [&](const std::string &name) { return taken.contains(name); });
}

AssetId Project::add(const Asset &asset)
{
    std::shared_ptr<Asset> added = asset.clone();
    added->name = unusedName(asset.kind(), asset.name);
    return addUnique(std::move(added));
}

AssetId Project::addUnique(std::shared_ptr<Asset> asset)
{
    asset->id = AssetId{m_nextId++};
    return m_assets.emplace_back(std::move(asset))->id;
}

void Project::remove(AssetId id)
{
    if (const std::ptrdiff_t index = indexOf(id); index >= 0 && id != settingsId)
        m_assets.erase(m_assets.begin() + index);
}

void Project::updateAsset(AssetId id, const std::function<void(Asset &)> &change)
{
    const Asset *current = find(id);
    if (!current)
        return;
    const std::shared_ptr<Asset> changed = current->clone();
    change(*changed);
    if (!changed->equals(*current))
        m_assets[indexOf(id)] = changed;
}

const Ancestor *Project::ancestor(const Origin &origin, const Address &address) const
{
    const auto known = m_ancestors->find(origin);
    if (known == m_ancestors->end())
        return nullptr;
    const auto found = known->second.find(address);
    return found == known->second.end() ? nullptr : &found->second;
}

void Project::setAncestor(const Origin &origin, const Address &address, std::optional<Ancestor> ancestor)
{
    if (const Ancestor *present = this->ancestor(origin, address); present ? ancestor == *present : !ancestor)
        return;
    if (m_ancestors.use_count() > 1)
        m_ancestors = std::make_shared<Ancestors>(*m_ancestors);
    const auto known = m_ancestors->try_emplace(origin).first;
    if (ancestor)
        known->second.insert_or_assign(address, std::move(*ancestor));
    else
        known->second.erase(address);
    if (known->second.empty())
        m_ancestors->erase(known);
}

bool Project::operator==(const Project &other) const
{
    const auto areSame = [](const auto &a, const auto &b) { return a == b || (a->id == b->id && a->equals(*b)); };
    return std::ranges::equal(m_assets, other.m_assets, areSame)
        && (m_ancestors == other.m_ancestors || *m_ancestors == *other.m_ancestors);
}

} // namespace dryfire
