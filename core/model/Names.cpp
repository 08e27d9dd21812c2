#include "core/model/Names.h"

#include <algorithm>
#include <ranges>

namespace dryfire {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

char lowerLetter(char c)
{
    return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
}

std::size_t leadingDigits(std::string_view text)
{
    return std::min(text.find_first_not_of(decimalDigits), text.size());
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

std::weak_ordering compareIgnoringCase(std::string_view a, std::string_view b)
{
    // Package paths mostly begin with the very same letters.
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return std::lexicographical_compare_three_way(inA, a.end(), inB, b.end(),
                                                  [](char x, char y) { return lowerLetter(x) <=> lowerLetter(y); });
}

bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

std::string assetNameOf(const std::string &packagePath)
{
    const std::string name = packagePath.substr(packagePath.rfind('/') + 1);
    return name.empty() ? packagePath : name;
}

std::vector<std::string> namesIn(std::string_view list)
{
    std::vector<std::string> names;
    for (const auto part : std::views::split(list, ',')) {
        const std::string name(part.begin(), part.end());
        if (const std::size_t first = name.find_first_not_of(' '); first != std::string::npos)
            names.push_back(name.substr(first, name.find_last_not_of(' ') - first + 1));
    }
    return names;
}

bool isNameBefore(std::string_view a, std::string_view b)
{
    for (std::size_t i = 0; i < a.size() && i < b.size(); ++i) {
        const std::size_t digitsA = leadingDigits(a.substr(i));
        const std::size_t digitsB = leadingDigits(b.substr(i));
        if (digitsA > 0 && digitsB > 0 && digitsA != digitsB)
            return digitsA < digitsB;
        if (lowerLetter(a[i]) != lowerLetter(b[i]))
            return std::uint8_t(lowerLetter(a[i])) < std::uint8_t(lowerLetter(b[i]));
    }
    return a.size() != b.size() ? a.size() < b.size() : a < b;
}

std::string numberedName(const std::string &wanted, const std::function<bool(const std::string &)> &isTaken)
{
    std::string stem = wanted;
    const std::size_t last = stem.find_last_not_of(decimalDigits);
    if (last != std::string::npos && last + 1 < stem.size() && stem[last] == '_')
        stem.resize(last);
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = stem + "_" + std::to_string(number);
    return name;
}

bool matchesPattern(std::string_view name, std::string_view pattern)
{
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return equalIgnoringCase(name, pattern);
    if (!equalIgnoringCase(name.substr(0, star), pattern.substr(0, star)))
        return false;
    name.remove_prefix(star);
    pattern.remove_prefix(star + 1);
    // Taking the first place where the next piece fits never spoils a match of the pieces after it.
    const std::string_view piece = pattern.substr(0, pattern.find('*'));
    if (piece.size() == pattern.size())
        return name.size() >= piece.size() && equalIgnoringCase(name.substr(name.size() - piece.size()), piece);
    const std::size_t at = lowerCase(name).find(lowerCase(piece));
    return at != std::string::npos && matchesPattern(name.substr(at), pattern);
}

} // namespace dryfire
