#pragma once

#include <compare>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace dryfire {

/// Only ASCII letters change.
std::string lowerCase(std::string_view text);
/// These compare as Unreal compares names and paths.
std::weak_ordering compareIgnoringCase(std::string_view a, std::string_view b);
bool equalIgnoringCase(std::string_view a, std::string_view b);
/// A * in the pattern stands for any run of letters, and letter case does not count.
bool matchesPattern(std::string_view name, std::string_view pattern);

/// The last part of a package path: CV_Rifle for /Game/Curves/CV_Rifle.
std::string assetNameOf(const std::string &packagePath);

/// The names between the commas of a text, without the spaces around them.
std::vector<std::string> namesIn(std::string_view list);

/// The order of lists and files: letter case aside, and "Box 2" before "Box 10".
bool isNameBefore(std::string_view a, std::string_view b);

/// Gives `wanted` if it is free, or else with the first free suffix of _2, _3 and so on in place of any it has.
std::string numberedName(const std::string &wanted, const std::function<bool(const std::string &)> &isTaken);

} // namespace dryfire
