#pragma once

#include "core/analysis/drawing/DrawList.h"
#include "core/analysis/level/Level.h"
#include "core/model/ScenarioAssets.h"

namespace dryfire {

/// Shapes and meshes, with outlines around the selected ones.
DrawList drawLevel(const Level &level, const std::vector<AssetId> &selected, double opacity);
/// The launchers, characters or spawners, as `kind` says.
DrawList drawMarkers(const Scene &scene, AssetKind kind, const std::vector<AssetId> &selected);
/// A person 180 cm tall, for scale.
DrawList drawFigure(const Vector &feet, double yaw);
/// Metre lines around the origin, for a level that has nothing in it.
DrawList drawEmptyFloor();

/// What framing a placed asset should show. Empty for other assets.
Bounds boundsOf(const Scene &scene, const Asset &asset);

} // namespace dryfire
