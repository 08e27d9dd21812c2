#pragma once

class QWidget;

namespace dryfire {

class RecoilPreview;

/// Each shot's time and aim as numbers. Its selection is the wall's.
QWidget *makeShotTable(RecoilPreview &preview);

} // namespace dryfire
