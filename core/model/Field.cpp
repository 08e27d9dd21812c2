#include "core/model/Field.h"

#include "core/model/Limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dryfire {

Result<> Field::validate(const FieldValue &value) const
{
    std::vector<double> numbers;
    if (type == FieldType::Number)
        numbers = {std::get<double>(value)};
    else if (type == FieldType::Integer)
        numbers = {double(std::get<int>(value))};
    else if (const auto *triple = std::get_if<Triple>(&value))
        numbers.assign(triple->begin(), triple->end());
    else if (type == FieldType::List)
        numbers = std::get<std::vector<double>>(value);
    if (std::ssize(numbers) > limits::shots || (isRising && !std::ranges::is_sorted(numbers)))
        return failure({{},
                        std::string(key),
                        fmt::format("{} are too many or out of order.", label),
                        fmt::format("Use {}.", describeValues())});

    for (const double number : numbers) {
        if (std::isnan(number) || number < minimum || number > maximum) {
            return failure({{},
                            std::string(key),
                            fmt::format("{} cannot be {}.", label, number),
                            fmt::format("Use {}.", describeValues())});
        }
    }
    return {};
}

std::string Field::describeValues() const
{
    const std::string range =
        fmt::format("from {} to {}{}", minimum, maximum, unit.empty() ? "" : fmt::format(" ({})", unit));
    switch (type) {
    case FieldType::Switch:
        return "true or false";
    case FieldType::Integer:
        return "a whole number " + range;
    case FieldType::Number:
        return "a number " + range;
    case FieldType::Numbers:
        return "three numbers " + range;
    case FieldType::Choice: {
        std::string keys;
        for (const Choice &choice : choices)
            keys += fmt::format("{}{}", keys.empty() ? "" : ", ", choice.key);
        return "one of " + keys;
    }
    case FieldType::Reference:
        return "the name of an asset";
    case FieldType::References:
        return "a list of names";
    case FieldType::File:
        return "a file's path";
    case FieldType::List:
        return fmt::format("a list of {}numbers {}", isRising ? "rising " : "", range);
    case FieldType::Colour:
        return "a colour such as #d9c78a";
    case FieldType::Groups:
        return fmt::format("a list of groups, each with a unit, a count from 0 to {} and a team from 0 to {}",
                           UnitGroup::maxCount, UnitGroup::maxTeam);
    case FieldType::Text:
        break;
    }
    return "text";
}

} // namespace dryfire
