#include "core/files/text/Json.h"

#include "core/files/Text.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>

namespace dryfire {
namespace {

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

/// A number that was pasted from a document may have a typographic minus. Quoted text stays as it is.
QString withPlainMinusSigns(QString text)
{
    if (!text.contains(u'−') && !text.contains(u'–'))
        return text;
    bool isQuoted = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text.at(i);
        if (c == u'\\')
            ++i;
        else if (c == u'"')
            isQuoted = !isQuoted;
        else if (!isQuoted && (c == u'−' || c == u'–'))
            text[i] = u'-';
    }
    return text;
}

/// Builds the values as the parser finds them, and stops at the first thing that the parser lets pass but we cannot
/// keep.
class CheckedBuilder : public Json::json_sax_t
{
public:
    explicit CheckedBuilder(std::string_view text)
        : m_text(text)
    {
    }

    Json takeResult() { return std::move(m_values.back()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t &) override { return add(value); }
    bool binary(binary_t &) override { return false; }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }

    bool end_object() override
    {
        // The keys are known to differ, so they are appended without the search that inserting would make.
        const auto [firstValue, firstKey] = m_open.back();
        Json::object_t members;
        members.reserve(m_keys.size() - firstKey);
        for (std::size_t index = firstKey; index < m_keys.size(); ++index)
            members.emplace_back(std::move(m_keys[index].text), std::move(m_values[firstValue + index - firstKey]));
        return leave(std::move(members));
    }

    bool end_array() override
    {
        const auto first = m_values.begin() + std::ptrdiff_t(m_open.back().firstValue);
        return leave(Json::array_t(std::make_move_iterator(first), std::make_move_iterator(m_values.end())));
    }

    bool string(string_t &text) override
    {
        if (text.size() > limits::textBytes)
            throw FileException(m_latestKey, fmt::format("A text is longer than {} bytes.", limits::textBytes),
                                "Shorten it.");
        return add(text);
    }

    bool key(string_t &name) override
    {
        constexpr std::size_t mostMembers = 1000;
        constexpr std::size_t longestKey = 1000;
        if (name.size() > longestKey)
            throw FileException(m_latestKey, "The next member's name is too long.", "Check that it is the right file.");
        m_latestKey = name;
        const Key added{name, std::hash<std::string>()(lowerCase(name))};
        const std::span siblings = std::span(m_keys).subspan(m_open.back().firstKey);
        if (std::ranges::any_of(siblings, [&](const Key &other) {
                return other.hash == added.hash && equalIgnoringCase(other.text, name);
            }))
            throw FileException(name, "This is given twice.", "Delete one of the two.");
        if (siblings.size() >= mostMembers)
            throw FileException(name, "An object has too many members.", "Check that it is the right file.");
        m_keys.push_back(added);
        return true;
    }

    bool parse_error(std::size_t position, const std::string &token, const Json::exception &) override
    {
        const std::string_view before = m_text.substr(0, position > 0 ? position - 1 : 0);
        // The parser spells out line ends and tabs.
        static const QRegularExpression control("<U\\+000[9AD]>");
        const std::string context =
            toQString(token).right(200).replace(control, " ").simplified().right(24).toStdString();
        throw FileException(fmt::format("line {}", 1 + std::ranges::count(before, '\n')),
                            position > m_text.size() ? "The JSON ends too early."
                                                     : fmt::format("The JSON is broken at '{}'.", context),
                            "Correct it there, or restore the file from version control.");
    }

private:
    struct Key
    {
        std::string text;
        /// This ignores letter case.
        std::size_t hash = 0;
    };

    /// Where the contents of an object or an array that is not closed yet start.
    struct Container
    {
        std::size_t firstValue = 0;
        std::size_t firstKey = 0;
    };

    bool add(Json value)
    {
        m_values.push_back(std::move(value));
        if (++m_count > limits::jsonValues)
            throw FileException(m_latestKey, fmt::format("The JSON has more than {} values.", limits::jsonValues),
                                "Check that it is the right file, or split it.");
        return true;
    }

    bool enter()
    {
        if (m_open.size() >= std::size_t(limits::nesting))
            throw FileException({}, fmt::format("The JSON is nested more than {} deep.", limits::nesting),
                                "Check that it is the right file.");
        m_open.push_back({m_values.size(), m_keys.size()});
        return true;
    }

    bool leave(Json container)
    {
        m_values.resize(m_open.back().firstValue);
        m_keys.resize(m_open.back().firstKey);
        m_open.pop_back();
        return add(std::move(container));
    }

    std::string_view m_text;
    std::vector<Container> m_open;
    std::vector<Json> m_values;
    std::vector<Key> m_keys;
    std::string m_latestKey;
    std::int64_t m_count = 0;
};

} // namespace

Json parseJson(const QString &text)
{
    const std::string utf8 = withPlainMinusSigns(text).toStdString();
    CheckedBuilder builder(utf8);
    Json::sax_parse(utf8, &builder);
    return builder.takeResult();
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

} // namespace dryfire
