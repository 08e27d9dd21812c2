#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/audit/Audit.h"

namespace dryfire {

/// Paints the floor that can be reached, with traps and what lies outside the play area in their own colours.
DrawList drawReach(const Audit &audit);
std::vector<LegendEntry> legendOfReach();
Colour colourOfPlace(const Audit &audit, Reach::Index place);

/// Draws a finding as a single mark, for an overview.
DrawnMark markOf(const AuditFinding &finding, std::size_t number);
/// The stretch, the route to it, and a capsule where it can be confirmed.
DrawList drawFinding(const Audit &audit, const AuditFinding &finding);
/// What a view of the finding should have in clear sight.
std::vector<Vector> pointsOf(const AuditFinding &finding);

/// Draws walks as lines and other moves as arcs with their names.
void drawRoute(const std::vector<RoutePoint> &route, Colour colour, DrawList &list);

/// Outlines the play areas and the deadly boxes.
DrawList drawZones(const Scene &scene);
/// Draws the placed jump pads, ladders and teleporters, each with where it leads.
DrawList drawTraversals(const Scene &scene, const std::vector<AssetId> &selected);

} // namespace dryfire
