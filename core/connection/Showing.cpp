#include "core/connection/Showing.h"

#include "core/files/Text.h"
#include "core/model/RecoilAssets.h"

#include <fmt/format.h>

namespace dryfire {

UnrealSpot UnrealSpot::lookingAt(const Scene &scene, const Vector &point, const Rotator &facing, ObjectId object)
{
    constexpr double nearest = 30;
    constexpr double farthest = 600;
    const Vector back = -axesOf(facing).col(0);
    const std::optional<Hit> wall = scene.level->visible.traceLine(point + nearest * back, point + farthest * back, {});
    const std::string *label = scene.level->map ? scene.level->map->labelOf(object) : nullptr;
    return {point + (wall && !wall->startsInside ? wall->time * (farthest - nearest) : farthest) * back, facing,
            label ? *label : ""};
}

std::string UnrealSpot::consoleCommand() const
{
    return fmt::format("BugItGo {:.1f} {:.1f} {:.1f} {:.1f} {:.1f} 0", eye.x(), eye.y(), eye.z(), facing.pitch,
                       facing.yaw);
}

Result<std::string> mapPackageOf(const Scene &scene)
{
    if (!scene.level->map)
        return failure({{}, {}, "This level is not one of the game's maps.", "Choose a map under Levels."});
    return scene.level->map->layers.front().name;
}

Result<std::string> showInUnreal(const Scene &scene, const UnrealSpot &spot, const Patience &patience,
                                 const Progress &progress)
{
    const auto ask = [&](const std::string &map) {
        return askAnyEditor(toQString(settingsOf(scene.project).gameFolder), "show",
                            {{"map", map},
                             {"eye", {spot.eye.x(), spot.eye.y(), spot.eye.z()}},
                             {"pitch", spot.facing.pitch},
                             {"yaw", spot.facing.yaw},
                             {"actor", spot.actor}},
                            patience, progress);
    };
    return readAnswer(mapPackageOf(scene).and_then(ask), [&](const JsonNode &answer) {
        if (spot.actor.empty())
            return std::string("Unreal's camera is there now.");
        return answer["selected"].value().get<bool>()
            ? fmt::format("Unreal's camera is there now, and {} is selected.", spot.actor)
            : fmt::format("Unreal's camera is there now. No actor called {} is loaded, so none was selected.",
                          spot.actor);
    });
}

} // namespace dryfire
