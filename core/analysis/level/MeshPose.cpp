#include "core/analysis/level/MeshPose.h"

#include "core/model/Limits.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

double unitLengthOf(const LevelMesh &mesh, const MeshFile &file)
{
    switch (mesh.units) {
    case LevelUnits::Metres:
        return 100;
    case LevelUnits::Centimetres:
        return 1;
    case LevelUnits::Custom:
        return mesh.centimetresPerUnit;
    case LevelUnits::FromFile:
        break;
    }
    return file.centimetresPerUnit;
}

} // namespace

Pose poseOf(const LevelMesh &mesh, const MeshFile &file)
{
    // The stored (x, z, y) is right for Y up, and Z up wants (x, -y, z).
    const Matrix upright =
        mesh.up == UpAxis::FromFile ? file.upright : axesOf({0, 0, mesh.up == UpAxis::Z ? -90.0 : 0.0});
    return {toVector(mesh.location), axesOf(mesh.rotation) * upright,
            upright.cwiseAbs().transpose() * toVector(mesh.scale) * unitLengthOf(mesh, file)};
}

Result<> checkExtent(const LevelMesh &mesh, const MeshFile &file)
{
    constexpr double centimetresPerKilometre = 1e5;
    Bounds own = file.drawn->mesh().bounds();
    own.add(file.collision->mesh().bounds());
    if (own.isEmpty())
        return {};
    const Bounds placed = poseOf(mesh, file).apply(own);
    const double farthest = std::max(placed.low.cwiseAbs().maxCoeff(), placed.high.cwiseAbs().maxCoeff());
    if (farthest <= limits::coordinate)
        return {};
    return failure(
        {mesh.file,
         {},
         fmt::format("It reaches {:.0f} km from the origin, and the limit is {:.0f} km.",
                     std::ceil(farthest / centimetresPerKilometre), limits::coordinate / centimetresPerKilometre),
         "Check its units and scale, or export it nearer to the origin."});
}

} // namespace dryfire
