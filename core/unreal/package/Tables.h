#pragma once

#include "core/unreal/package/Package.h"

namespace dryfire::unreal {

/// Brings the names, imports, dependency lists and searchable names of an edited package into line with its bodies.
///
/// When every export is understood to its last byte, the tables are rebuilt as Unreal would write them, except that an
/// entry that nothing used in `original` is kept. Otherwise no index moves, and new entries go last.
void deriveTables(Package &edited, const Package &original);

} // namespace dryfire::unreal
