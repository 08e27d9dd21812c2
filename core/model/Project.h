#pragma once

#include "core/model/Ancestors.h"
#include "core/model/Asset.h"

#include <functional>
#include <string_view>
#include <vector>

namespace dryfire {

/// Everything that is saved. A copy is cheap, since it shares the assets, and can be handed to another thread.
class Project
{
public:
    /// Every project has one ProjectSettings asset, with this id.
    static constexpr AssetId settingsId{1};

    Project();

    const Asset *find(AssetId id) const;
    const Asset *find(AssetKind kind, std::string_view name) const;
    /// As a person may type it: an exact name, or else the only one that differs just in letter case.
    const Asset *findTyped(AssetKind kind, std::string_view name) const;
    /// The assets are sorted by name, with numbers in names in numeric order.
    std::vector<const Asset *> all(AssetKind kind) const;
    /// In the order they were added.
    const std::vector<std::shared_ptr<const Asset>> &assets() const { return m_assets; }

    /// Gives a copy of the asset a new id, and a number after its name if the name is taken.
    AssetId add(const Asset &asset);
    /// The same for a name that is known to be free, which spares a search of all assets.
    AssetId addUnique(std::shared_ptr<Asset> asset);
    /// Leaves references to the asset dangling: see deleteAsset().
    void remove(AssetId id);
    /// Runs `change` on a copy, which replaces the asset only if it differs. Does nothing for an unknown id.
    void updateAsset(AssetId id, const std::function<void(Asset &)> &change);

    template <typename T>
    const T *find(AssetId id) const
    {
        const Asset *asset = find(id);
        return asset ? asset->as<T>() : nullptr;
    }

    template <typename T>
    const T *findNamed(std::string_view name) const
    {
        return static_cast<const T *>(find(T::staticKind, name));
    }

    template <typename T>
    std::vector<const T *> all() const
    {
        std::vector<const T *> typed;
        for (const Asset *asset : all(T::staticKind))
            typed.push_back(static_cast<const T *>(asset));
        return typed;
    }

    template <typename T, typename Change>
    void update(AssetId id, const Change &change)
    {
        if (find<T>(id))
            updateAsset(id, [&](Asset &asset) { change(static_cast<T &>(asset)); });
    }

    const Ancestors &ancestors() const { return *m_ancestors; }
    /// Gives null where there is none.
    const Ancestor *ancestor(const Origin &origin, const Address &address) const;
    /// Passing nothing forgets the ancestor.
    void setAncestor(const Origin &origin, const Address &address, std::optional<Ancestor> ancestor);

    /// Equal projects have the same ancestors, and the same assets with the same ids.
    bool operator==(const Project &other) const;

private:
    std::string unusedName(AssetKind kind, const std::string &wanted) const;
    std::ptrdiff_t indexOf(AssetId id) const;

    /// The assets are sorted by id.
    std::vector<std::shared_ptr<const Asset>> m_assets;
    /// Copies of the project share these until one of them changes.
    std::shared_ptr<Ancestors> m_ancestors = std::make_shared<Ancestors>();
    int m_nextId = int(settingsId);
};

} // namespace dryfire
