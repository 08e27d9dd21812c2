#pragma once

#include <string>

namespace dryfire {

/// A number for a sentence: at most one decimal, no trailing zero and never "-0".
std::string rounded(double number);
/// Gives "1 bounce" or "2 bounces".
std::string counted(long long count, const std::string &noun);

} // namespace dryfire
