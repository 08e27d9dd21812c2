#pragma once

#include "core/model/GameValue.h"
#include "core/model/SettingLink.h"

#include <map>
#include <memory>
#include <set>
#include <string>

namespace dryfire {

/// Identifies an asset while its project is open. Files refer to assets by name instead.
enum class AssetId : int { None = 0 };

enum class AssetKind {
    Settings,
    Weapon,
    Modifier,
    AimPunch,
    Sway,
    Curve,
    ReferenceSpray,
    Screenshot,
    TriggerScript,
    Shape,
    LevelMesh,
    Projectile,
    Launcher,
    ClimbSettings,
    Character,
    UnitType,
    Spawner,
    Level,
    Start,
    Note,
    Surface,
    Bookmark,
    Traversal,
    Objective
};

/// Names an asset in a way that still holds when the project lacks it, as it does a weapon that was deleted.
struct AssetName
{
    AssetKind kind = AssetKind::Curve;
    std::string name;

    auto operator<=>(const AssetName &) const = default;
};

/// Anything in a project that has a name and fields. Immutable once it is in a project.
struct Asset
{
    AssetId id = AssetId::None;
    /// The name is unique among the assets of its kind.
    std::string name;
    /// The settings that are tied to values in the game, by their keys.
    std::map<std::string, SettingLink> links;
    /// What an import gave those of its settings that have no link, where that is not their default. An asset that no
    /// import has described, such as one that was made here, has nothing.
    std::optional<GameValues> asImported;
    /// Nobody has found out what the game has for these settings, so their values only stand in. See isUnknown().
    std::set<std::string> unknown;

    virtual ~Asset() = default;
    virtual AssetKind kind() const = 0;
    virtual std::shared_ptr<Asset> clone() const = 0;
    virtual bool equals(const Asset &other) const = 0;

    /// Returns null when the asset is of another kind.
    template <typename T>
    const T *as() const
    {
        return kind() == T::staticKind ? static_cast<const T *>(this) : nullptr;
    }
};

/// Makes an asset of a plain struct that has an operator==.
template <typename Data, AssetKind Kind>
struct AssetOf final : Asset, Data
{
    static constexpr AssetKind staticKind = Kind;

    AssetKind kind() const override { return Kind; }
    std::shared_ptr<Asset> clone() const override { return std::make_shared<AssetOf>(*this); }
    bool equals(const Asset &other) const override
    {
        const Data *data = other.as<AssetOf>();
        return data && name == other.name && links == other.links && asImported == other.asImported
            && unknown == other.unknown && *data == static_cast<const Data &>(*this);
    }
};

} // namespace dryfire
