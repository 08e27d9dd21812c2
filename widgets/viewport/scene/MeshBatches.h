#pragma once

#include "core/analysis/DrawList.h"

#include <map>

namespace dryfire {

/// Only what is solid level gets its creases and corners shaded. An invisible wall's top is that, and its sides are
/// not.
enum class BatchLayer { Level, InvisibleWall, Opaque, SeeThrough, Tint };

/// One mesh, drawn many times.
struct MeshBatch
{
    struct Instance
    {
        Pose pose;
        Colour colour;
        Finish finish;
    };

    std::shared_ptr<const TriangleMesh> mesh;
    BatchLayer layer = BatchLayer::Level;
    std::vector<Instance> instances = {};
};

/// Groups solids by mesh. Shapes that differ only in size share one, which stays the same from call to call.
class MeshBatcher
{
public:
    std::vector<MeshBatch> batch(const std::vector<DrawnSolid> &solids);

private:
    /// The form, with the steps of stairs or the slenderness of a pawn in hundredths.
    using Key = std::pair<ShapeForm, int>;

    std::map<Key, std::shared_ptr<const TriangleMesh>> m_meshes;
};

/// Whoever is given the same list again need not look at it again.
using BatchList = std::shared_ptr<const std::vector<MeshBatch>>;

/// Batches a drawing's loose solids for each frame, and each list of its fixed solids only when that is replaced.
class DrawingBatcher
{
public:
    std::vector<BatchList> batch(const DrawList &drawing);

private:
    struct Kept
    {
        FixedSolids solids;
        MeshBatcher batcher;
        BatchList batches;
    };

    MeshBatcher m_loose;
    std::vector<Kept> m_fixed;
};

} // namespace dryfire
