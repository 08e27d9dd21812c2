#pragma once

#include <map>
#include <string>
#include <variant>

namespace dryfire {

/// A number, the package path of a curve (empty for none), a word, or a digest of a curve's keys.
using GameValue = std::variant<double, std::string>;
/// What the game holds at one address, by key. A row has a value for each field.
using GameValues = std::map<std::string, GameValue>;

/// Numbers agree when they are the same 32-bit float, and texts whatever their letter case.
bool agree(const GameValue &a, const GameValue &b);
bool agree(const GameValues &a, const GameValues &b);
/// Whether the values have one under this key that agrees.
bool holds(const GameValues &values, const std::string &key, const GameValue &value);

} // namespace dryfire
