#pragma once

class QWidget;

namespace dryfire {

class RecoilPreview;

/// The same trigger pulls at several frame rates and across a hitch.
QWidget *makeFrameRateTable(RecoilPreview &preview);
/// Hits on the figure at several ranges, beside those of the compared weapon.
QWidget *makeRangeTable(RecoilPreview &preview);

} // namespace dryfire
