#include "core/analysis/level/Player.h"

#include "core/model/Names.h"

namespace dryfire {

namespace {

const ClimbSettingsAsset *settingsOfPlayer(const Scene &scene)
{
    for (const Character *character : scene.placed<Character>()) {
        if (const auto *settings = scene.project.find<ClimbSettingsAsset>(character->settings))
            return settings;
    }
    const std::vector<const ClimbSettingsAsset *> candidates = scene.project.all<ClimbSettingsAsset>();
    for (const ClimbSettingsAsset *settings : candidates) {
        if (scene.level->map && isPlayerOf(*scene.level->map, *settings))
            return settings;
    }
    return candidates.size() == 1 ? candidates.front() : nullptr;
}

} // namespace

bool isPlayerOf(const GameMap &map, const ClimbSettingsAsset &settings)
{
    return !settings.links.empty()
        && equalIgnoringCase(settings.links.begin()->second.address.package, map.playerBlueprint);
}

Player playerOf(const Scene &scene)
{
    const ClimbSettingsAsset *settings = settingsOfPlayer(scene);
    Player player = settings ? Player{*settings, settings->id} : Player();
    constexpr double highestJump = 10'000;
    if (const double speed = player.settings.jumpSpeed; speed > 0)
        player.settings.jumpHeight = std::min(speed * speed / (2 * std::max(scene.gravity(), 1.0)), highestJump);
    return player;
}

Scene seenByPlayer(const Scene &scene, const Player &player)
{
    Character character;
    character.settings = player.settingsId;
    return scene.seenBy(character);
}

} // namespace dryfire
