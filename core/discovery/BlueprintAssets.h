#pragma once

#include "core/discovery/GameSearch.h"
#include "core/unreal/values/CppDefaults.h"

namespace dryfire {

/// Turns a game's projectile and character Blueprints into assets. Its functions take a Blueprint's default object,
/// and throw FileException.
class BlueprintAssets
{
public:
    BlueprintAssets(const GameFolder &game, unreal::GameConfig config)
        : m_config(std::move(config))
        , m_cpp(game)
    {
    }

    bool recognises(const unreal::Object &blueprint) const;
    /// A projectile gives one asset, and a character gives its climb settings and a unit type.
    std::vector<FoundAsset> assetsOf(const unreal::Object &blueprint);

private:
    /// A setting, the property of the engine's that it stands for, and that property's default.
    struct EngineSetting
    {
        const char *key;
        const char *property;
        double byDefault;
    };

    FoundAsset projectileOf(const unreal::Object &blueprint, const std::string &movement);
    std::vector<FoundAsset> characterOf(const unreal::Object &blueprint);
    void addCollision(FoundAsset &found, const unreal::Object &blueprint);
    /// Gives nothing where the part cannot be read.
    std::optional<FoundSetting> settingOf(const unreal::Object &blueprint, const std::string &part,
                                          const EngineSetting &setting, double factor = 1);
    void addSettings(FoundAsset &found, const unreal::Object &blueprint, const std::string &part,
                     const std::vector<EngineSetting> &settings, double factor = 1);
    std::string presentNameOf(const unreal::Lineage &lineage) const;

    unreal::GameConfig m_config;
    unreal::CppDefaults m_cpp;
};

} // namespace dryfire
