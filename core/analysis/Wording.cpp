#include "core/analysis/Wording.h"

#include <fmt/format.h>

#include <cmath>

namespace dryfire {

std::string rounded(double number)
{
    return fmt::format("{}", std::round(number * 10) / 10 + 0.0);
}

std::string counted(long long count, const std::string &noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace dryfire
