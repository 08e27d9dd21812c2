#include "core/editing/Motion.h"

#include "core/editing/Placing.h"
#include "core/model/AssetType.h"

namespace dryfire {

namespace {

void scaleField(Asset &asset, const Field &field, const Vector &factors, double step)
{
    auto parts = std::get<Triple>(field.get(asset));
    for (std::size_t axis = 0; axis < parts.size(); ++axis) {
        if (const double factor = factors[Eigen::Index(axis)]; factor != 1) {
            const double scaled = step > 0 ? std::max(1.0, std::round(parts[axis] * factor / step)) * step
                                           : std::round(parts[axis] * factor * 1e3) / 1e3;
            parts[axis] = std::clamp(scaled, field.minimum, field.maximum);
        }
    }
    field.set(asset, parts);
}

} // namespace

void applyMotion(const Scene &scene, Asset &asset, const Motion &motion)
{
    Placement *placement = placementOf(&asset);
    if (!placement)
        return;
    const AssetType &type = assetType(asset.kind());
    placement->location =
        tidyLocation(motion.pivot + motion.turn * (pivotOf(scene, asset) - motion.pivot) + motion.shift);
    if (type.field("rotation") && !motion.turn.isIdentity(1e-12))
        placement->rotation = tidyRotation(rotatorOf(motion.turn * axesOf(placement->rotation)));
    if (const Field *size = type.field("size"))
        scaleField(asset, *size, motion.factors, motion.sizeStep);
    if (const Field *scale = type.field("scale"))
        scaleField(asset, *scale, motion.factors, 0);
    settle(scene, asset);
}

} // namespace dryfire
