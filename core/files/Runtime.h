#pragma once

namespace dryfire {

/// Works around faults of the compiler's runtime. Each program calls it first, before any thread starts.
void prepareRuntime();

} // namespace dryfire
