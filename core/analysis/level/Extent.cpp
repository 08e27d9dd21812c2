#include "core/analysis/level/Extent.h"

namespace dryfire {

namespace {

void growAround(Bounds &whole, const TriangleMesh &mesh, const Pose &pose)
{
    const Bounds loose = pose.apply(mesh.bounds());
    if ((loose.low.array() >= whole.low.array()).all() && (loose.high.array() <= whole.high.array()).all())
        return;
    for (const auto &[a, b, c] : mesh.triangles()) {
        for (const Vector &corner : {a, b, c})
            whole.add(pose.apply(corner));
    }
}

} // namespace

Bounds exactBoundsOf(const Level &level, ChannelMask blocked)
{
    Bounds whole;
    const auto add = [&](const TriangleMesh *mesh, const ShapeGeometry &shape, const Pose &pose) {
        if (mesh)
            growAround(whole, *mesh, pose);
        else
            growAround(whole, meshOf(shape), pose);
    };
    for (const LevelObject &object : level.objects) {
        if (object.part.collides)
            add(object.file ? &object.file->collision->mesh() : nullptr, object.shape, object.pose);
    }
    for (const BodyGroup *group : level.groups) {
        for (std::size_t index = 0; index < group->solids.size(); ++index) {
            const MapSolid &solid = group->solids[index];
            if (group->bodies->bodies()[index].blocking.channels & blocked)
                add(solid.mesh.get(), solid.shape, solid.pose);
        }
    }
    return whole;
}

} // namespace dryfire
