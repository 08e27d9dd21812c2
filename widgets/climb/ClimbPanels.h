#pragma once

class QWidget;

namespace dryfire {

class ClimbPreview;

/// The level cut through the character and seen from the side, with the probes and their dimensions.
QWidget *makeElevation(ClimbPreview &preview);
/// Which boxes can be vaulted, by height and depth.
QWidget *makeVaultChart(ClimbPreview &preview);
QWidget *makeProbeTable(ClimbPreview &preview);

} // namespace dryfire
