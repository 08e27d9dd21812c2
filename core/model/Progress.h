#pragma once

#include <functional>

namespace dryfire {

/// A long job calls this, from any thread, with the share of its work that is done. Returning false cancels the job.
/// It may be empty.
using Progress = std::function<bool(double)>;

} // namespace dryfire
