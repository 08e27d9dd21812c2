#pragma once

#include "core/analysis/drawing/FloorPaint.h"
#include "core/analysis/layout/LevelChanges.h"
#include "core/analysis/layout/Race.h"
#include "core/analysis/layout/Sightlines.h"
#include "core/mechanics/Squad.h"

namespace dryfire {

/// Colours for the floor, with what they mean. It refers to what it was made from.
struct FloorColours
{
    PlaceColours colourOf;
    std::vector<LegendEntry> legend;
};

/// Paints bands of time from one team's starts or, without a team, from those of whichever is first.
FloorColours coloursOfRace(const Audit &audit, const Race &race, std::optional<std::size_t> team);
FloorColours coloursOfExposure(const Audit &audit, const std::vector<Exposure> &exposure);
DrawList drawFloorIn(const Audit &audit, const FloorColours &colours);

/// The line on which the teams meet.
DrawList drawRace(const Race &race);
DrawList drawQuickestWay(const Route &route);
DrawList drawSightline(const Segment &line, Colour colour);
DrawList drawLookout(const Lookout &lookout);
/// A line with its length, and with its level and upright parts.
DrawList drawRuler(const Vector &from, const Vector &to);
/// Outlines where each thing is, and dashes where it was.
DrawList drawChanges(std::span<const LevelChange> changes);

/// Marks the members of a squad that can be seen, and says so in a sentence.
DrawList drawWhoShows(const Scene &scene, const Lookout &lookout, const std::vector<SquadMember> &members);

} // namespace dryfire
