#include "core/model/GameValue.h"

#include "core/model/Names.h"

#include <algorithm>

namespace dryfire {

bool agree(const GameValue &a, const GameValue &b)
{
    if (a.index() != b.index())
        return false;
    const auto *number = std::get_if<double>(&a);
    return number ? float(*number) == float(std::get<double>(b))
                  : equalIgnoringCase(std::get<std::string>(a), std::get<std::string>(b));
}

bool agree(const GameValues &a, const GameValues &b)
{
    return a.size() == b.size()
        && std::ranges::all_of(a, [&](const auto &entry) { return holds(b, entry.first, entry.second); });
}

bool holds(const GameValues &values, const std::string &key, const GameValue &value)
{
    const auto found = values.find(key);
    return found != values.end() && agree(found->second, value);
}

} // namespace dryfire
