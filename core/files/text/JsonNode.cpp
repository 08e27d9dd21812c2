#include "core/files/text/JsonNode.h"

#include "core/files/Text.h"
#include "core/model/Names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace dryfire {

namespace {

bool isSameKey(std::string_view a, std::string_view b)
{
    return a.size() == b.size() && (a == b || equalIgnoringCase(a, b));
}

} // namespace

JsonNode::JsonNode(const Json &value, std::string place)
    : m_value(&value)
    , m_place(std::move(place))
{
}

const Json *JsonNode::member(std::string_view key) const
{
    if (!m_value->is_object())
        fail("This is not an object.", "Write it between { and }.");
    for (const auto &[name, value] : m_value->get_ref<const Json::object_t &>()) {
        if (isSameKey(name, key))
            return &value;
    }
    return nullptr;
}

std::string JsonNode::placeOf(std::string_view key) const
{
    return m_place.empty() ? std::string(key) : (m_place + '.').append(key);
}

bool JsonNode::has(std::string_view key) const
{
    return member(key) != nullptr;
}

JsonNode JsonNode::operator[](std::string_view key) const
{
    const Json *found = member(key);
    if (!found)
        fail(fmt::format("\"{}\" is missing.", key), "Add it.");
    return JsonNode(*found, placeOf(key));
}

std::vector<JsonNode> JsonNode::items() const
{
    if (!m_value->is_array())
        fail("This is not a list.", "Write it between [ and ].");
    std::vector<JsonNode> nodes;
    nodes.reserve(m_value->size());
    for (const Json &item : *m_value)
        nodes.emplace_back(item, m_place + '[' + std::to_string(nodes.size()) + ']');
    return nodes;
}

void JsonNode::allowOnly(const std::vector<std::string_view> &keys) const
{
    if (!m_value->is_object())
        fail("This is not an object.", "Write it between { and }.");
    for (auto item = m_value->begin(); item != m_value->end(); ++item) {
        if (std::ranges::none_of(keys, [&](std::string_view key) { return isSameKey(key, item.key()); })) {
            throw FileException(placeOf(item.key()),
                                "This version of Dryfire does not know this field, and would lose it on saving.",
                                fmt::format("Update Dryfire, or correct it to one of: {}.", fmt::join(keys, ", ")));
        }
    }
}

double JsonNode::number() const
{
    if (m_value->is_number())
        return m_value->get<double>();
    if (m_value->is_string()) {
        if (const std::optional<double> quoted = parseNumber(toQString(text())))
            return *quoted;
        if (const std::string question = askAboutComma(toQString(text())); !question.empty())
            fail(fmt::format("\"{}\" is ambiguous.", text()), question);
    }
    fail("This is not a number.", "Write a number such as 0.5.");
}

float JsonNode::floatNumber() const
{
    constexpr double largest = std::numeric_limits<float>::max();
    // The largest float is often written rounded up.
    if (std::abs(number()) > largest * (1 + 1e-6))
        fail("This number is too large for a curve.", "Use a smaller one.");
    return float(std::clamp(number(), -largest, largest));
}

std::string JsonNode::text() const
{
    if (!m_value->is_string())
        fail("This is not text.", "Write it between double quotes.");
    return m_value->get<std::string>();
}

void JsonNode::fail(const std::string &problem, const std::string &remedy) const
{
    throw FileException(m_place, problem, remedy);
}

} // namespace dryfire
