#pragma once

#include "core/unreal/source/CppTokens.h"
#include "core/unreal/source/Flow.h"

#include <functional>
#include <optional>

namespace dryfire::unreal {

/// What is known of an expression without running it.
struct CppValue
{
    struct Term
    {
        FlowEnd variable;
        Scaling scaling;
    };

    std::optional<double> constant = {};
    /// These are the variables and results that it is made of.
    std::vector<Term> terms = {};
};

struct CppContext
{
    /// Gives the value of a named constant.
    std::function<std::optional<double>(std::string_view)> constantOf;
    /// Gives the scope of a variable that is named without an object.
    std::function<std::string(std::string_view)> scopeOf;
    /// Gets every flow into an argument or a condition.
    std::function<void(Flow)> note;
};

/// Any tokens are accepted. What is not understood is not constant.
CppValue evaluateCpp(CppTokens expression, const CppContext &context);

} // namespace dryfire::unreal
