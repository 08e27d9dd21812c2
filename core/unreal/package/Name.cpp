#include "core/unreal/package/Name.h"

#include <charconv>
#include <limits>

namespace dryfire::unreal {

Name::Name(std::string_view text)
    : m_text(text)
{
    const std::size_t underscore = text.rfind('_');
    if (underscore == std::string_view::npos || underscore == 0)
        return;
    const std::string_view digits = text.substr(underscore + 1);
    std::int32_t suffix = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), suffix);
    if (suffix >= 0 && suffix < std::numeric_limits<std::int32_t>::max() && std::to_string(suffix) == digits)
        m_number = suffix + 1;
}

Name::Name(std::string_view entry, std::int32_t number)
    : m_text(entry)
    , m_number(number)
{
    if (number > 0)
        m_text += '_' + std::to_string(number - 1);
}

std::string_view Name::entry() const
{
    return std::string_view(m_text).substr(0, m_number > 0 ? m_text.rfind('_') : m_text.size());
}

} // namespace dryfire::unreal
