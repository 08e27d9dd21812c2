#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace dryfire::unreal {

/// Unreal's FName. A package stores "CV_2" as the table entry "CV" with the number 3, and 0 stands for no number.
class Name
{
public:
    Name() = default;
    /// Splits off a number as the engine does: "CV_2" has one, and "CV_02" has none.
    explicit Name(std::string_view text);
    Name(std::string_view entry, std::int32_t number);

    const std::string &text() const { return m_text; }
    /// The part that stands in the package's name table.
    std::string_view entry() const;
    std::int32_t number() const { return m_number; }

    bool isNone() const { return m_text == "None"; }
    bool operator==(std::string_view other) const { return m_text == other; }

private:
    std::string m_text = "None";
    std::int32_t m_number = 0;
};

} // namespace dryfire::unreal
