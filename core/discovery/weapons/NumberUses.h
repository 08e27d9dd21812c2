#pragma once

#include "core/unreal/source/Flow.h"

#include <map>
#include <set>

namespace dryfire {

/// A place that a number reaches, and what has happened to it on the way.
struct Use
{
    unreal::FlowEnd end;
    unreal::Scaling scaling;
};

/// Knows where numbers go in all of a game's C++ and graphs. `scopes` are the classes and Blueprints of an object.
class NumberUses
{
public:
    void add(const std::vector<unreal::Flow> &flows);

    /// The list is empty for a variable that nothing reads.
    std::vector<Use> ofVariable(const std::string &name, const std::set<std::string> &scopes) const;
    /// Follows these first steps onwards.
    std::vector<Use> after(const std::vector<unreal::Flow> &steps) const;

    /// The variables and results that go straight to any of these places.
    std::set<std::string> sourcesOf(const std::set<std::string> &ends) const;

private:
    std::multimap<std::string, unreal::Flow> m_bySource;
    /// The local variables that are computed from themselves, with their functions.
    std::set<std::pair<std::string, std::string>> m_reworked;
};

} // namespace dryfire
