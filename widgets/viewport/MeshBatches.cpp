#include "widgets/viewport/MeshBatches.h"

namespace dryfire {

std::vector<MeshBatch> MeshBatcher::batch(const std::vector<DrawnSolid> &solids)
{
    auto earlier = std::exchange(m_meshes, {});
    std::vector<MeshBatch> batches;
    for (const DrawnSolid &solid : solids) {
        std::shared_ptr<const TriangleMesh> mesh = solid.mesh;
        Pose pose = solid.pose;
        if (!mesh) {
            const ShapeGeometry &shape = solid.shape;
            const int slenderness = shape.form == ShapeForm::Pawn
                ? int(std::clamp(100 * shape.size.z() / shape.size.x(), 100.0, 1e6))
                : 100;
            const ShapeGeometry unit{shape.form, {100, 100, double(slenderness)}, shape.steps};
            const Key key{shape.form, shape.form == ShapeForm::Stairs ? shape.steps : slenderness};
            m_meshes.insert(earlier.extract(key));
            if (!m_meshes.contains(key))
                m_meshes[key] = std::make_shared<TriangleMesh>(meshOf(unit));
            mesh = m_meshes[key];
            pose.scale = shape.size.cwiseQuotient(unit.size);
        }
        const bool isSeeThrough = solid.colour.alpha < 255;
        auto batch = std::ranges::find_if(
            batches, [&](const MeshBatch &other) { return other.mesh == mesh && other.isSeeThrough == isSeeThrough; });
        if (batch == batches.end())
            batch = batches.insert(batch, {mesh, isSeeThrough});
        batch->instances.push_back({pose, solid.colour, solid.finish});
    }
    return batches;
}

} // namespace dryfire
