#pragma once

#include <QString>

#include <optional>

namespace dryfire {

/// What is typed into a number field: a new value, or a change such as *=0.7 that gives each old value a new one.
struct NumberChange
{
    double factor = 0;
    double offset = 0;

    static NumberChange to(double value) { return {0, value}; }
    bool isRelative() const { return factor != 0; }
    double of(double old) const { return factor * old + offset; }
};

/// Takes a number, alone or after *=, /=, += or -=. A comma that could be either kind follows the user's locale.
std::optional<NumberChange> parseNumberChange(const QString &text);

} // namespace dryfire
