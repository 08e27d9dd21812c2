#include "widgets/viewport/scene/MeshBatches.h"

namespace dryfire {

namespace {

BatchLayer layerOf(const DrawnSolid &solid)
{
    if (solid.finish == Finish::Tint)
        return BatchLayer::Tint;
    if (solid.colour.alpha < 255)
        return BatchLayer::SeeThrough;
    if (solid.finish == Finish::InvisibleWall)
        return BatchLayer::InvisibleWall;
    return solid.finish == Finish::Level || solid.finish == Finish::Block ? BatchLayer::Level : BatchLayer::Opaque;
}

} // namespace

std::vector<MeshBatch> MeshBatcher::batch(const std::vector<DrawnSolid> &solids)
{
    auto earlier = std::exchange(m_meshes, {});
    std::vector<MeshBatch> batches;
    std::map<std::pair<const TriangleMesh *, BatchLayer>, std::size_t> indices;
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
        const BatchLayer layer = layerOf(solid);
        const auto [entry, isNew] = indices.try_emplace({mesh.get(), layer}, batches.size());
        if (isNew)
            batches.push_back({mesh, layer});
        batches[entry->second].instances.push_back({pose, solid.colour, solid.finish});
    }
    return batches;
}

std::vector<BatchList> DrawingBatcher::batch(const DrawList &drawing)
{
    std::vector<BatchList> lists{std::make_shared<std::vector<MeshBatch>>(m_loose.batch(drawing.solids))};
    m_fixed.resize(drawing.fixedSolids.size());
    for (std::size_t index = 0; index < m_fixed.size(); ++index) {
        Kept &kept = m_fixed[index];
        if (kept.solids != drawing.fixedSolids[index]) {
            kept.solids = drawing.fixedSolids[index];
            kept.batches = std::make_shared<std::vector<MeshBatch>>(kept.batcher.batch(*kept.solids));
        }
        lists.push_back(kept.batches);
    }
    return lists;
}

} // namespace dryfire
