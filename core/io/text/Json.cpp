#include "core/io/text/Json.h"

#include "core/io/text/Text.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace dryfire {
namespace {

bool isSameKey(std::string_view a, std::string_view b)
{
    return a == b || (a.size() == b.size() && lowerCase(a) == lowerCase(b));
}

std::string dumpPlain(const Json &json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

enum class Layout { Indented, ItemPerLine, OneLine };

void appendJson(std::string &out, const Json &json, std::size_t depth, Layout layout)
{
    if (!json.is_structured() || json.empty()) {
        out += dumpPlain(json);
        return;
    }
    const bool isOneLine = layout == Layout::OneLine
        || (json.is_array()
            && std::none_of(json.begin(), json.end(), [](const Json &item) { return item.is_structured(); }));
    out += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            out += isOneLine ? ", " : ",";
        if (!isOneLine)
            out += '\n' + std::string(2 * (depth + 1), ' ');
        Layout inner = layout == Layout::Indented ? Layout::Indented : Layout::OneLine;
        if (json.is_object()) {
            out += dumpPlain(item.key()) + ": ";
            if (item.key() == "keys")
                inner = Layout::ItemPerLine;
        }
        appendJson(out, *item, depth + 1, inner);
    }
    if (!isOneLine)
        out += '\n' + std::string(2 * depth, ' ');
    out += json.is_array() ? ']' : '}';
}

/// Finds what the parser lets pass but we cannot keep, before any of it is built.
class JsonChecker : public Json::json_sax_t
{
public:
    explicit JsonChecker(std::string_view text)
        : m_text(text)
    {
    }

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t &) override { return true; }
    bool string(string_t &) override { return true; }
    bool binary(binary_t &) override { return true; }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t &name) override
    {
        constexpr std::size_t mostMembers = 1000;
        if (!m_members.back().insert(lowerCase(name)).second)
            throw ReadFailure(name, "This is given twice.", "Delete one of the two.");
        if (m_members.back().size() > mostMembers)
            throw ReadFailure(name, "An object has too many members.", "Check that it is the right file.");
        return true;
    }

    bool parse_error(std::size_t position, const std::string &token, const Json::exception &) override
    {
        const std::string_view before = m_text.substr(0, position > 0 ? position - 1 : 0);
        const std::string near = toQString(token).right(24).toStdString();
        throw ReadFailure(fmt::format("line {}", 1 + std::ranges::count(before, '\n')),
                          position > m_text.size() ? "The JSON ends too early."
                                                   : fmt::format("The JSON is broken at '{}'.", near),
                          "Correct it there, or restore the file from version control.");
    }

private:
    bool enter()
    {
        if (m_members.size() >= std::size_t(limits::nesting))
            throw ReadFailure({}, fmt::format("The JSON is nested more than {} deep.", limits::nesting),
                              "Check that it is the right file.");
        m_members.emplace_back();
        return true;
    }

    bool leave()
    {
        m_members.pop_back();
        return true;
    }

    std::string_view m_text;
    std::vector<std::set<std::string>> m_members;
};

} // namespace

Json parseJson(const QString &text)
{
    const std::string utf8 = text.toStdString();
    JsonChecker checker(utf8);
    Json::sax_parse(utf8, &checker);
    return Json::parse(utf8);
}

QByteArray formatJson(const Json &json)
{
    std::string out;
    appendJson(out, json, 0, Layout::Indented);
    return QByteArray::fromStdString(out + '\n');
}

Json jsonNumber(double number)
{
    return number == std::trunc(number) && std::abs(number) < 1e15 ? Json(std::int64_t(number)) : Json(number);
}

JsonNode::JsonNode(const Json &value, std::string place)
    : m_value(&value)
    , m_place(std::move(place))
{
}

const Json *JsonNode::member(std::string_view key) const
{
    if (!m_value->is_object())
        fail("This is not an object.", "Write it between { and }.");
    for (auto item = m_value->begin(); item != m_value->end(); ++item) {
        if (isSameKey(item.key(), key))
            return &*item;
    }
    return nullptr;
}

std::string JsonNode::placeOf(std::string_view key) const
{
    return fmt::format("{}{}{}", m_place, m_place.empty() ? "" : ".", key);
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
    for (const Json &item : *m_value)
        nodes.emplace_back(item, fmt::format("{}[{}]", m_place, nodes.size()));
    return nodes;
}

void JsonNode::allowOnly(const std::vector<std::string_view> &keys) const
{
    if (!m_value->is_object())
        fail("This is not an object.", "Write it between { and }.");
    for (auto item = m_value->begin(); item != m_value->end(); ++item) {
        if (std::ranges::none_of(keys, [&](std::string_view key) { return isSameKey(key, item.key()); })) {
            throw ReadFailure(placeOf(item.key()),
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
    throw ReadFailure(m_place, problem, remedy);
}

} // namespace dryfire
