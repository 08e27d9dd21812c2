#include "core/files/text/JsonLines.h"

#include "core/files/text/Json.h"
#include "core/model/Names.h"

#include <fmt/format.h>

#include <sstream>

namespace dryfire {

int lineOfPlace(const QString &text, const std::string &place)
{
    struct Open
    {
        std::string place;
        bool isArray = false;
        int items = 0;
    };
    const std::string bytes = text.toStdString();
    std::istringstream stream(bytes);
    std::vector<Open> open;
    std::string member;
    std::size_t longest = 0;
    std::streamoff offset = 0;
    const auto visit = [&](const std::string &reached) {
        const bool encloses = lowerCase(place).starts_with(lowerCase(reached))
            && (place.size() == reached.size() || place[reached.size()] == '.' || place[reached.size()] == '[');
        if (encloses && reached.size() > longest) {
            longest = reached.size();
            offset = stream.tellg();
        }
    };
    const auto onEvent = [&](int, Json::parse_event_t event, const Json &parsed) {
        using Event = Json::parse_event_t;
        if (event == Event::key) {
            member = open.back().place + (open.back().place.empty() ? "" : ".") + parsed.get<std::string>();
            visit(member);
        } else if (event == Event::object_end || event == Event::array_end) {
            open.pop_back();
        } else {
            if (!open.empty() && open.back().isArray)
                visit(member = fmt::format("{}[{}]", open.back().place, open.back().items++));
            if (event != Event::value)
                open.push_back({member, event == Event::array_start});
        }
        return true;
    };
    std::ignore = Json::parse(stream, onEvent, false);
    // The parser has read one character past a number.
    return 1 + int(std::count(bytes.begin(), bytes.begin() + std::max<std::streamoff>(offset - 1, 0), '\n'));
}

} // namespace dryfire
