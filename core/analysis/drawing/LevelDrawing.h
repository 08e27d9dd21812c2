#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/level/Level.h"
#include "core/model/ScenarioAssets.h"

namespace dryfire {

/// Draws a level's map, shapes and meshes. Their solids are kept from one call to the next while they stay the same.
class LevelDrawer
{
public:
    /// The selected objects get outlines, and so do the faces of a height cut.
    DrawList draw(const std::shared_ptr<const Level> &level, const std::vector<AssetId> &selected, double opacity,
                  std::optional<double> cutHeight = {});

private:
    std::shared_ptr<const Level> m_level;
    std::vector<AssetId> m_selectedObjects;
    double m_opacity = 1;
    FixedSolids m_objects;
    FixedSolids m_unresolved;
    std::map<const BodyGroup *, FixedSolids> m_groups;
    /// These are what the faces of the cut were drawn from.
    std::vector<FixedSolids> m_cutSolids;
    double m_cutHeight = 0;
    DrawList m_cutFaces;
};

/// The launchers, characters or spawners, as `kind` says.
DrawList drawMarkers(const Scene &scene, AssetKind kind, const std::vector<AssetId> &selected);
/// A person 180 cm tall, for scale.
DrawList drawFigure(const Vector &feet, double yaw);
/// What framing a whole level should show. Far scenery is left out where player starts tell it apart.
Bounds overviewOf(const Level &level);
/// What framing a placed asset or the level should show. Empty for other assets.
Bounds boundsOf(const Scene &scene, const Asset &asset);

} // namespace dryfire
