#pragma once

#include <string>
#include <vector>

namespace dryfire::unreal {

/// What happens to a number on its way through a game's code.
struct Scaling
{
    /// The result is the factor times the number, or the factor over it.
    double factor = 1;
    bool isReciprocal = false;
    /// It is false once the number has been multiplied by something that is not constant.
    bool isExact = true;
    /// It may have become one end of a random range.
    enum class Bound { None, Low, High } bound = Bound::None;

    /// This, followed by the other.
    Scaling then(const Scaling &next) const
    {
        return {next.isReciprocal ? next.factor / factor : next.factor * factor, isReciprocal != next.isReciprocal,
                isExact && next.isExact, next.bound == Bound::None ? bound : next.bound};
    }
};

/// Something that holds a number in a game's C++ or graphs.
struct FlowEnd
{
    /// It is a variable, an argument such as ApplyDamage.#1 or ApplyDamage.BaseDamage, or a result such as GetRate().
    std::string name;
    /// The C++ class, the function or the Blueprint's package whose own variable this is. It is empty for a member of
    /// some other object, and for arguments and results.
    std::string scope = {};
};

/// It is the source of a flow into a variable that the code counts up by a constant.
constexpr auto countingUp = "++";

/// One step of a number through the code. A read that leads nowhere in particular has no name at its second end.
struct Flow
{
    FlowEnd from;
    FlowEnd to = {};
    Scaling scaling = {};
};

} // namespace dryfire::unreal
