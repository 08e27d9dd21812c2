#include "core/analysis/audit/Player.h"

#include "core/model/Names.h"

namespace dryfire {

namespace {

const ClimbProfile *profileOfPlayer(const Scene &scene)
{
    for (const Character *character : scene.placed<Character>()) {
        if (const auto *profile = scene.project.find<ClimbProfile>(character->settings))
            return profile;
    }
    const std::vector<const ClimbProfile *> profiles = scene.project.all<ClimbProfile>();
    for (const ClimbProfile *profile : profiles) {
        if (scene.level->map && !profile->links.empty()
            && equalIgnoringCase(profile->links.begin()->second.address.package, scene.level->map->playerBlueprint))
            return profile;
    }
    return profiles.size() == 1 ? profiles.front() : nullptr;
}

} // namespace

Player playerOf(const Scene &scene)
{
    const ClimbProfile *profile = profileOfPlayer(scene);
    Player player = profile ? Player{*profile, profile->id} : Player();
    constexpr double highestJump = 10'000;
    if (const double speed = player.settings.jumpSpeed; speed > 0)
        player.settings.jumpHeight = std::min(speed * speed / (2 * std::max(scene.gravity(), 1.0)), highestJump);
    return player;
}

Scene seenByPlayer(const Scene &scene, const Player &player)
{
    Character character;
    character.settings = player.profile;
    return scene.seenBy(character);
}

} // namespace dryfire
