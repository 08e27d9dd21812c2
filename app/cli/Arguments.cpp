#include "app/cli/Arguments.h"

#include "core/files/Text.h"

#include <CLI/CLI.hpp>
#include <QStringList>
#include <fmt/format.h>

#include <cmath>

namespace dryfire {
namespace {

double numberInRange(const std::string &name, const std::string &text, double minimum, double maximum)
{
    const std::optional<double> number = parseNumber(toQString(text));
    if (const std::string question = askAboutComma(toQString(text)); !question.empty())
        throw CLI::ValidationError(name, fmt::format("\"{}\" is ambiguous. {}", text, question));
    if (!number || *number < minimum || *number > maximum)
        throw CLI::ValidationError(
            name, fmt::format("\"{}\" will not do. Use a number from {} to {}.", text, minimum, maximum));
    return *number;
}

} // namespace

void addOption(CLI::App &command, const std::string &name, const std::string &valueName, std::string &value,
               const std::string &help, Presence presence)
{
    command.add_option(name, value, help)->type_name(valueName)->required(presence == Presence::Required);
}

void addListOption(CLI::App &command, const std::string &name, const std::string &valueName,
                   std::vector<std::string> &values, const std::string &help, Presence presence)
{
    command.add_option(name, values, help)
        ->type_name(valueName)
        ->required(presence == Presence::Required)
        ->allow_extra_args(!name.starts_with('-'));
}

void addNamesOption(CLI::App &command, const std::string &name, std::vector<std::string> &names,
                    const std::string &help)
{
    command.add_option(name, names, help)->type_name("NAME");
}

void addNumberOption(CLI::App &command, const std::string &name, std::optional<double> &value, double minimum,
                     double maximum, const std::string &help)
{
    const auto store = [=, &value](const std::string &text) { value = numberInRange(name, text, minimum, maximum); };
    command.add_option_function<std::string>(name, store, help)->type_name("NUMBER");
}

void addIntegerOption(CLI::App &command, const std::string &name, std::optional<std::int64_t> &value,
                      std::int64_t minimum, std::int64_t maximum, const std::string &help)
{
    const auto store = [=, &value](const std::string &text) {
        const double number = numberInRange(name, text, double(minimum), double(maximum));
        if (number != std::trunc(number))
            throw CLI::ValidationError(name, fmt::format("\"{}\" will not do. Use a whole number.", text));
        value = std::int64_t(number);
    };
    command.add_option_function<std::string>(name, store, help)->type_name("N");
}

void addNumbersOption(CLI::App &command, const std::string &name, const std::string &valueName,
                      std::vector<double> &values, std::size_t count, const std::string &help, Presence presence)
{
    const auto store = [=, &values](const std::string &text) {
        const std::optional<std::vector<double>> numbers = parseNumbers(text);
        if (!numbers || (count > 0 && numbers->size() != count))
            throw CLI::ValidationError(
                name, fmt::format("\"{}\" will not do. Write {}, with numbers within 1e9.", text, valueName));
        values = *numbers;
    };
    command.add_option_function<std::string>(name, store, help)
        ->type_name(valueName)
        ->required(presence == Presence::Required);
}

void addSwitch(CLI::App &command, const std::string &name, bool &isOn, const std::string &help)
{
    command.add_flag(name, isOn, help);
}

void addSetOption(CLI::App &command, std::vector<std::string> &assignments)
{
    addListOption(command, "--set", "KEY=VALUE", assignments,
                  "Override a setting; \"dryfire-cli settings\" lists the keys");
}

std::optional<std::vector<double>> parseNumbers(const std::string &text)
{
    std::vector<double> numbers;
    for (const QString &part : toQString(text).split(u',')) {
        const std::optional<double> number = parseNumber(part);
        if (!number || std::abs(*number) > 1e9)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace dryfire
