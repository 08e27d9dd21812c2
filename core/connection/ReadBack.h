#pragma once

#include "core/connection/RunningEditor.h"
#include "core/sync/bindings/LinkedGame.h"
#include "core/sync/merge/Binding.h"

namespace dryfire {

/// What Unreal has, compared with one value that was written.
struct Confirmation
{
    /// A later one outweighs an earlier one.
    enum class State { Confirmed, NotCheckable, Different };

    /// It names the value, as in "BP_Rifle > FireRate".
    std::string value;
    State state = State::NotCheckable;
    std::string detail;
};

/// A value that Unreal should now have, with the way to it.
struct ExpectedValue
{
    Address address;
    std::string label;
    /// It is a number, a curve's channels at each of the times, or the package that is referred to.
    std::variant<std::vector<double>, std::string> value;
    std::vector<double> times = {};
    /// Unless this is empty, it says why Unreal cannot be asked.
    std::string obstacle = {};
};

/// The values that these agreements have changed. `game` must have been opened after the write.
std::vector<ExpectedValue> expectedValuesOf(const std::vector<Agreement> &agreements, const LinkedGame &game);
/// Gives one for each value.
Result<std::vector<Confirmation>> readBack(const RunningEditor &editor, const std::vector<ExpectedValue> &values,
                                           const Patience &patience, const Progress &progress);

} // namespace dryfire
