#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

// Only Arguments.cpp and main.cpp include CLI11, which is slow to compile.
namespace dryfire {

enum class Presence { Optional, Required };

/// A name without dashes is positional.
void addOption(CLI::App &command, const std::string &name, const std::string &valueName, std::string &value,
               const std::string &help, Presence presence = Presence::Optional);
/// A named one is repeated for each value.
void addListOption(CLI::App &command, const std::string &name, const std::string &valueName,
                   std::vector<std::string> &values, const std::string &help, Presence presence = Presence::Optional);
/// Takes all the names that follow it, and may be repeated.
void addNamesOption(CLI::App &command, const std::string &name, std::vector<std::string> &names,
                    const std::string &help);
/// Refuses what is not a finite number in the range.
void addNumberOption(CLI::App &command, const std::string &name, std::optional<double> &value, double minimum,
                     double maximum, const std::string &help);
void addIntegerOption(CLI::App &command, const std::string &name, std::optional<std::int64_t> &value,
                      std::int64_t minimum, std::int64_t maximum, const std::string &help);
/// Numbers separated by commas. A `count` of 0 takes any number of them.
void addNumbersOption(CLI::App &command, const std::string &name, const std::string &valueName,
                      std::vector<double> &values, std::size_t count, const std::string &help,
                      Presence presence = Presence::Optional);
void addSwitch(CLI::App &command, const std::string &name, bool &isOn, const std::string &help);
void addSetOption(CLI::App &command, std::vector<std::string> &assignments);

std::optional<std::vector<double>> parseNumbers(const std::string &text);

} // namespace dryfire
