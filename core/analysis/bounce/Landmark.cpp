#include "core/analysis/bounce/Landmark.h"

#include "core/analysis/bounce/Throws.h"

#include <fmt/format.h>

namespace dryfire {

std::optional<Landmark> landmarkOf(const Level &level, const Vector &eye, const Vector &aim)
{
    constexpr double sightLength = 50'000;
    constexpr int bearings = 12;
    const World seen = level.collision.on({channels::drawnSolid});
    const auto lookAlong = [&](const Vector &direction) {
        return seen.traceLine(eye, eye + sightLength * direction, levelOnly);
    };
    const std::optional<Hit> middle = lookAlong(aim);
    for (const double angle : {0.5, 1.0, 2.0, 3.0}) {
        for (int bearing = 0; bearing < bearings; ++bearing) {
            const std::optional<Hit> beside = lookAlong(tilted(aim, angle, double(bearing) / bearings));
            const bool isSameFace = middle && beside && middle->impactNormal.dot(beside->impactNormal) > 0.9
                && std::abs((beside->location - middle->location).dot(middle->impactNormal)) < 10;
            if ((middle || beside) && !isSameFace)
                return Landmark{(!beside || (middle && middle->time < beside->time) ? middle : beside)->object, angle};
        }
    }
    return std::nullopt;
}

std::string describeLandmark(const Scene &scene, const std::optional<Landmark> &landmark)
{
    return landmark ? fmt::format("An edge of {} is within {:g}° of the crosshair.", scene.nameOf(landmark->object),
                                  landmark->angle)
                    : "There is nothing near the crosshair to line up on.";
}

} // namespace dryfire
