#pragma once

#include <functional>

namespace dryfire {

/// Told how far a long job has come, from 0 to 1. Returning false cancels the job. May be empty.
using Progress = std::function<bool(double)>;

} // namespace dryfire
