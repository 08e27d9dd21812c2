#pragma once

#include "core/model/Address.h"

#include <optional>
#include <string>

namespace dryfire {

/// Turns a stored number into the unit of a setting.
struct Conversion
{
    /// The setting is the factor times the stored number, the factor over it, or the opposite of a switch.
    enum class Form { Times, Over, Opposite };

    Form form = Form::Times;
    double factor = 1;

    double toSetting(double stored) const
    {
        return form == Form::Times ? factor * stored : form == Form::Over ? factor / stored : double(stored == 0);
    }
    double toStored(double setting) const { return form == Form::Times ? setting / factor : toSetting(setting); }
    bool operator==(const Conversion &) const = default;
};

/// Where the game gets a value from.
enum class ValueSource {
    Stored,
    /// A parent Blueprint stores it.
    Inherited,
    EngineDefault,
    /// No asset stores it, and a class of the game may change the engine's default.
    PossiblyCpp,
    /// No asset stores it, and the game's source code sets it.
    FoundInCpp,
    /// It comes from the game's Config, which Dryfire only reads.
    Config,
    /// It is a literal on a pin in a Blueprint's graph.
    Graph
};

/// What the game has where no asset stores a value.
struct Fallback
{
    double value = 0;
    ValueSource source = ValueSource::EngineDefault;

    bool operator==(const Fallback &) const = default;
};

/// Ties one setting of an asset to a value in the game. Settings that are linked to one address are one value.
struct SettingLink
{
    Address address;
    Conversion conversion = {};
    ValueSource source = ValueSource::Stored;
    std::optional<Fallback> fallback = {};
    /// The designer made this link, so no import replaces it.
    bool isChosen = false;

    bool operator==(const SettingLink &) const = default;
};

/// A curve's keys are not a field, and are linked under this key.
constexpr auto curveLinkKey = "keys";

} // namespace dryfire
