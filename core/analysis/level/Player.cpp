#include "core/analysis/level/Player.h"

#include "core/model/Names.h"
#include "core/model/RecoilAssets.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// The Blueprint that the settings were imported from, if they were.
std::string blueprintOf(const ClimbSettingsAsset &settings)
{
    return settings.links.empty() ? std::string() : settings.links.begin()->second.address.package;
}

ClimbSettingsData engineCharacter()
{
    ClimbSettingsData settings;
    settings.capsule = {34, 88};
    settings.jumpSpeed = 420;
    settings.vault.isEnabled = false;
    return settings;
}

Player playerOfMap(const Project &project, const GameMap &map)
{
    Player guess{engineCharacter(), AssetId::None, Player::Origin::Guess};
    int bestRank = 0;
    for (const ClimbSettingsAsset *settings : project.all<ClimbSettingsAsset>()) {
        if (settings->links.empty())
            continue;
        if (equalIgnoringCase(blueprintOf(*settings), map.playerBlueprint))
            return {*settings, settings->id, Player::Origin::Game};
        const auto isNamed = [&](const char *pattern) { return matchesPattern(settings->name, pattern); };
        const int rank = isNamed("*player*") || isNamed("*hero*")        ? 3
            : isNamed("*person*")                                        ? 2
            : isNamed("*enemy*") || isNamed("*bot*") || isNamed("*npc*") ? 0
                                                                         : 1;
        if (rank > bestRank) {
            bestRank = rank;
            guess = {*settings, settings->id, Player::Origin::Guess};
        }
    }
    return guess;
}

} // namespace

Capsule Player::lowestCapsule() const
{
    const Capsule &upright = settings.capsule;
    return {upright.radius,
            settings.crouchedHalfHeight > 0
                ? std::min(upright.halfHeight, std::max(settings.crouchedHalfHeight, upright.radius))
                : upright.halfHeight};
}

bool Player::canStandAt(const CollisionWorld &world, const Footing &footing) const
{
    return !canCrouch()
        || !world.overlapCapsule(bottomAt(footing) + (settings.capsule.reach() + 0.1) * Vector::UnitZ(),
                                 settings.capsule, levelOnly);
}

Vector Player::eyeOver(const Vector &feet, const Capsule &capsule) const
{
    // A crouch lowers the eye by as much as it lowers the top of the head.
    const double underTop = settings.capsule.reach() - settings.eyeHeight;
    return feet + std::max(2 * capsule.reach() - underTop, capsule.reach()) * Vector::UnitZ();
}

AssetId chosenPlayerOf(const Project &project, AssetId level)
{
    const auto *owner = project.find<LevelAsset>(level);
    return owner ? owner->player : settingsOf(project).player;
}

void choosePlayer(Project &project, AssetId level, AssetId settings)
{
    if (level == AssetId::None)
        project.update<ProjectSettings>(Project::settingsId,
                                        [&](ProjectSettings &changed) { changed.player = settings; });
    else
        project.update<LevelAsset>(level, [&](LevelAsset &changed) { changed.player = settings; });
}

AssetId makePlayerEditable(Project &project, AssetId level, const Player &player)
{
    ClimbSettingsAsset settings;
    static_cast<ClimbSettingsData &>(settings) = player.settings;
    settings.name = "Player";
    const AssetId id = project.add(settings);
    choosePlayer(project, level, id);
    return id;
}

Player playerOf(const Scene &scene)
{
    const std::vector<const ClimbSettingsAsset *> all = scene.project.all<ClimbSettingsAsset>();
    const auto *settings = scene.project.find<ClimbSettingsAsset>(chosenPlayerOf(scene.project, scene.level->id));
    if (!settings && !scene.level->map && !all.empty())
        settings = std::ranges::min(all, {}, &ClimbSettingsAsset::id);
    Player player = settings ? Player{*settings, settings->id}
        : scene.level->map   ? playerOfMap(scene.project, *scene.level->map)
                             : Player();
    player.jump = jumpOf(player.settings, scene.gravity());
    return player;
}

std::string describePlayer(const Project &project, const Player &player)
{
    const Asset *asset = project.find(player.settingsId);
    const ClimbSettingsData &settings = player.settings;
    const bool isGuess = player.origin == Player::Origin::Guess;
    return fmt::format(
        "{}{} runs at {:.0f} cm/s, jumps {:.0f} cm high and {:.0f} cm far{}, {}, {}and {}.",
        isGuess ? "No file says who plays this map. " : "",
        asset         ? asset->name
            : isGuess ? "The engine's default character"
                      : "Dryfire's default character",
        settings.runSpeed, player.jump.height(),
        settings.jumpLength > 0 ? std::min(settings.jumpLength, player.jump.length()) : player.jump.length(),
        settings.gravityScale == 1 ? "" : fmt::format(" under {:g} times the gravity", settings.gravityScale),
        player.canCrouch() ? "crouches" : "does not crouch", settings.climbsWalls ? "climbs walls, " : "",
        settings.vault.isEnabled ? "vaults" : "does not vault");
}

Scene seenByPlayer(const Scene &scene, const Player &player)
{
    Character character;
    character.settings = player.settingsId;
    return scene.seenBy(character);
}

} // namespace dryfire
