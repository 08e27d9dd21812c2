#include "core/discovery/weapons/NumberUses.h"

#include "core/model/Address.h"

#include <tuple>

namespace dryfire {

namespace {

bool isLocal(const std::string &scope)
{
    return scope.find("::") != std::string::npos;
}

} // namespace

void NumberUses::add(const std::vector<unreal::Flow> &flows)
{
    for (unreal::Flow flow : flows) {
        flow.to.name = withoutMemberSuffix(flow.to.name);
        if (isLocal(flow.to.scope) && flow.to.name == flow.from.name && flow.to.scope == flow.from.scope)
            m_reworked.emplace(flow.to.name, flow.to.scope);
        m_bySource.emplace(withoutMemberSuffix(flow.from.name), std::move(flow));
    }
}

std::vector<Use> NumberUses::ofVariable(const std::string &name, const std::set<std::string> &scopes) const
{
    std::vector<unreal::Flow> steps;
    for (auto [entry, last] = m_bySource.equal_range(name); entry != last; ++entry) {
        if (const std::string &scope = entry->second.from.scope; scope.empty() || scopes.contains(scope))
            steps.push_back(entry->second);
    }
    return after(steps);
}

std::vector<Use> NumberUses::after(const std::vector<unreal::Flow> &steps) const
{
    // Code is joined by names alone, so a long chain says little.
    constexpr int mostSteps = 6;
    constexpr std::size_t mostUses = 400;
    std::vector<Use> uses;
    // It never grows past this, so references into it stay valid.
    uses.reserve(mostUses);
    std::set<std::tuple<std::string, std::string, unreal::Scaling::Bound>> seen;
    const auto reach = [&](const unreal::FlowEnd &end, unreal::Scaling scaling) {
        scaling.isExact &= !m_reworked.contains({end.name, end.scope});
        if (uses.size() < mostUses && seen.emplace(end.name, end.scope, scaling.bound).second)
            uses.push_back({end, scaling});
    };
    // A member of a class is seen by its children, but a function's own variable is not.
    const auto sees = [](const std::string &reader, const std::string &holder) {
        return reader == holder || (!isLocal(reader) && !isLocal(holder));
    };
    for (const unreal::Flow &step : steps)
        reach({withoutMemberSuffix(step.to.name), step.to.scope}, step.scaling);
    std::size_t next = 0;
    for (int round = 1; round < mostSteps; ++round) {
        for (const std::size_t end = uses.size(); next < end; ++next) {
            const Use &use = uses[next];
            for (auto [entry, last] = m_bySource.equal_range(use.end.name); entry != last; ++entry) {
                if (sees(entry->second.from.scope, use.end.scope))
                    reach(entry->second.to, use.scaling.then(entry->second.scaling));
            }
        }
    }
    return uses;
}

std::set<std::string> NumberUses::sourcesOf(const std::set<std::string> &ends) const
{
    std::set<std::string> sources;
    for (const auto &[name, flow] : m_bySource) {
        if (ends.contains(flow.to.name))
            sources.insert(name);
    }
    return sources;
}

} // namespace dryfire
