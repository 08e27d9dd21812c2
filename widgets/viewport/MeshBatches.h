#pragma once

#include "core/analysis/drawing/DrawList.h"

#include <map>

namespace dryfire {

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
    bool isSeeThrough = false;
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

} // namespace dryfire
