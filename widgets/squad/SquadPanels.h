#pragma once

class QWidget;

namespace dryfire {

class SquadPreview;

/// The cells in the order in which they were tried, to step through.
QWidget *makeSearchTimeline(SquadPreview &preview);
/// Every cell with its verdict. Selecting one takes the playhead there.
QWidget *makeCellTable(SquadPreview &preview);

} // namespace dryfire
