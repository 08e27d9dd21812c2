#pragma once

class QWidget;

namespace dryfire {

class BouncePreview;

/// Makes a chart of speed over time, with the hits and the playhead.
QWidget *makeFlightTimeline(BouncePreview &preview);
/// A row for each hit and one for the ending. Selecting one frames it.
QWidget *makeHitTable(BouncePreview &preview);

} // namespace dryfire
