#include "core/model/KickShapes.h"

#include <algorithm>
#include <cmath>

namespace dryfire {
namespace {

struct ShapeKey
{
    float time;
    float value;
    float slope;
};

Curve smoothCurve(const std::vector<ShapeKey> &shape, double inputScale)
{
    // Adding zero turns -0 into 0, which would otherwise show up in files.
    const auto orient = [&](float number) { return (inputScale < 0 ? -number : number) + 0.0F; };
    Curve curve;
    for (const ShapeKey &key : shape) {
        curve.keys.push_back({.time = key.time,
                              .value = orient(key.value),
                              .interpolation = Interpolation::Cubic,
                              .tangentMode = TangentMode::User,
                              .arriveTangent = orient(key.slope),
                              .leaveTangent = orient(key.slope)});
    }
    return curve;
}

} // namespace

VectorCurve kickCurve(KickShape shape, const Rotator &inputScale)
{
    std::vector<ShapeKey> rise{{0, 0, 16}, {0.12F, 1, 0}, {0.55F, 0.35F, -1.5F}, {1, 0, 0}};
    if (shape == KickShape::Heavy)
        rise = {{0, 0, 6}, {0.3F, 1, 0}, {0.6F, 0.8F, -1.4F}, {1, 0, 0}};
    if (shape == KickShape::Rise)
        rise = {{0, 0, 2.5F}, {1, 1, 0}};
    std::vector<ShapeKey> side = rise;
    if (shape == KickShape::Circle) {
        // The aim goes round a circle of radius 0.5 about (0.5, 0.5): quickly up one side, and slowly down the other.
        // Both axes peak early, since one that is still rising at the next shot needs keys that swing ever wider.
        rise = {{0, 0, 0},    {0.03F, 0, 0},         {0.08F, 0.5F, 10},
                {0.2F, 1, 0}, {0.42F, 0.85F, -1.2F}, {0.68F, 0.5F, -1.5F},
                {1, 0, -1.5F}};
        side = {{0, 0, 17},    {0.03F, 0.5F, 17}, {0.08F, 1, 0}, {0.2F, 0.5F, -3}, {0.42F, 0.15F, -1.2F},
                {0.68F, 0, 0}, {1, 0, 0}};
    }
    const std::vector<ShapeKey> twist{{0, 0, 8}, {0.2F, 1, 0}, {0.6F, -0.2F, 0}, {1, 0, 0}};
    return {
        {smoothCurve(rise, inputScale.pitch), smoothCurve(side, inputScale.yaw), smoothCurve(twist, inputScale.roll)}};
}

Curve orientedLike(Curve shape, const Curve &replaced)
{
    const auto peak = [](const Curve &curve) {
        const auto key = std::ranges::max_element(curve.keys, {}, [](const CurveKey &k) { return std::abs(k.value); });
        return key == curve.keys.end() ? 0 : key->value;
    };
    if (peak(shape) * peak(replaced) >= 0)
        return shape;
    for (CurveKey &key : shape.keys) {
        for (float *number : {&key.value, &key.arriveTangent, &key.leaveTangent})
            *number = 0 - *number;
    }
    return shape;
}

} // namespace dryfire
