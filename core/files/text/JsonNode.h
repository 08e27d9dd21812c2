#pragma once

#include "core/files/text/Json.h"

namespace dryfire {

/// A value that knows where it is in its document. Asking it for what it is not throws FileException.
/// Members are found whatever their letter case.
class JsonNode
{
public:
    explicit JsonNode(const Json &value, std::string place = {});

    const Json &value() const { return *m_value; }
    const std::string &place() const { return m_place; }
    bool has(std::string_view key) const;
    JsonNode operator[](std::string_view key) const;
    std::vector<JsonNode> items() const;
    /// Refuses any other member, which in our own files would be lost on saving.
    void allowOnly(const std::vector<std::string_view> &keys) const;

    double number() const;
    float floatNumber() const;
    std::string text() const;

    [[noreturn]] void fail(const std::string &problem, const std::string &remedy) const;

private:
    const Json *member(std::string_view key) const;
    std::string placeOf(std::string_view key) const;

    const Json *m_value;
    std::string m_place;
};

} // namespace dryfire
