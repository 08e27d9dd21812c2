#include "core/analysis/spray/TriggerSteps.h"

#include "core/model/Limits.h"
#include "core/model/Names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace dryfire {

namespace {

struct ParsedStep
{
    std::string verb;
    std::optional<double> number;
    /// It is one of hitSides(), or null.
    const HitSide *side = nullptr;
    std::string problem;

    bool isHit() const { return verb == "hit" || verb == "crit"; }
};

std::vector<std::string> stepsOf(const TriggerScriptData &script)
{
    std::vector<std::string> steps;
    std::istringstream text(script.steps);
    for (std::string step; std::getline(text >> std::ws, step, ',');)
        steps.push_back(step);
    return steps;
}

ParsedStep parseStep(const std::string &text)
{
    ParsedStep step;
    const std::string lower = lowerCase(text);
    const std::size_t from = lower.find(" from ");
    std::istringstream words(lower.substr(0, from));
    words.imbue(std::locale::classic());
    std::string rest;
    words >> step.verb;
    if (step.isHit() && words >> rest && rest != "at")
        step.problem = "A time goes after \"at\".";
    else if (!(words >> std::ws).eof()
             && (!(words >> step.number.emplace()) || *step.number < 0 || (words >> rest && rest != "s")))
        step.problem = "It needs one number, from 0 up and with a decimal point.";

    if (from != std::string::npos) {
        std::istringstream ending(lower.substr(from));
        ending >> rest >> rest;
        const auto side = std::ranges::find(hitSides(), rest, &HitSide::word);
        if (!step.isHit() || side == hitSides().end() || ending >> rest)
            step.problem = "Only a hit has a side, which comes last and is left, right, front or back.";
        else
            step.side = &*side;
    }
    return step;
}

class ScriptRun
{
public:
    ScriptRun(const Project &project, const TriggerScript &script, const Weapon &weapon)
        : m_script(script)
        , m_held(&weapon)
        , m_other(project.find<Weapon>(script.otherWeapon))
    {
    }

    /// Returns what is wrong with the step, or an empty text.
    std::string perform(const std::vector<std::string> &steps, std::size_t index)
    {
        const ParsedStep step = parseStep(steps[index]);
        const std::optional<double> &number = step.number;
        if (!step.problem.empty())
            return step.problem;
        if (step.verb == "fire")
            return fire(number.value_or(m_held->magazine));
        if (step.isHit())
            return hit(step, index);
        if (step.verb == "repeat" && number)
            return repeat(steps, index, *number);

        if (step.verb == "wait" && number)
            m_now += *number;
        else if (step.verb == "swap" && !m_other)
            return "The script has no weapon to swap to.";
        else if (step.verb == "swap")
            std::swap(m_held, m_other);
        else if (!step.verb.empty())
            return "This is not a step.";
        return m_now > limits::firingTime ? "The script is too long." : "";
    }

    FiringPlan plan;

private:
    std::string fire(double shots)
    {
        if (shots != std::trunc(shots) || shots + double(plan.dueTimes.size()) > limits::shots)
            return fmt::format("A script fires a whole number of shots, and up to {}.", limits::shots);
        const double start =
            plan.dueTimes.empty() ? m_now : std::max(m_now, plan.dueTimes.back() + m_held->shotInterval());
        for (const double time : shotTimesOf(*m_held, int(shots))) {
            m_now = start + time;
            plan.dueTimes.push_back(m_now);
            plan.weapons.push_back(m_held->id);
        }
        return {};
    }

    /// Plays the steps since the last repeat again, until they have been played so many times.
    std::string repeat(const std::vector<std::string> &steps, std::size_t index, double times)
    {
        const std::size_t first = std::exchange(m_blockStep, index + 1);
        if (times != std::trunc(times) || times < 1
            || times * double(std::max<std::size_t>(index - first, 1)) > limits::shots)
            return fmt::format("Steps are repeated a whole number of times from 1 up, to at most {} steps.",
                               limits::shots);
        for (int round = 1; round < int(times); ++round) {
            m_repeatDelay = m_now - m_blockTime;
            for (std::size_t step = first; step < index; ++step) {
                if (std::string problem = perform(steps, step); !problem.empty())
                    return problem;
            }
        }
        m_repeatDelay = 0;
        m_blockTime = m_now;
        return {};
    }

    std::string hit(const ParsedStep &step, std::size_t index)
    {
        if (m_script.punch == AssetId::None)
            return "The script has no aim punch to be hit by.";
        if (std::ssize(plan.hits) == limits::shots)
            return fmt::format("A script has up to {} hits.", limits::shots);
        plan.hits.push_back({std::min(step.number ? *step.number + m_repeatDelay : m_now, limits::firingTime),
                             m_script.punch, step.verb == "crit" ? HitSeverity::Critical : HitSeverity::Normal,
                             step.side ? step.side->direction : usualHitDirection, index, m_repeatDelay});
        return {};
    }

    const TriggerScript &m_script;
    const Weapon *m_held;
    const Weapon *m_other;
    double m_now = 0;
    /// The step and the time at which the steps that a repeat would play begin.
    std::size_t m_blockStep = 0;
    double m_blockTime = 0;
    double m_repeatDelay = 0;
};

} // namespace

Result<FiringPlan> planScript(const Project &project, const TriggerScript &script, const Weapon &weapon)
{
    ScriptRun run(project, script, weapon);
    const std::vector<std::string> steps = stepsOf(script);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (const std::string problem = run.perform(steps, index); !problem.empty())
            return failure({{},
                            fmt::format("{}, step {} \"{}\"", script.name, index + 1, steps[index]),
                            problem,
                            "Write steps such as: fire 5, wait 0.3, hit at 1.2 from left, swap, repeat 3."});
    }
    if (run.plan.dueTimes.empty())
        return failure({{}, script.name, "The script fires no shot.", "Add a step such as: fire 5."});
    return run.plan;
}

std::span<const HitSide> hitSides()
{
    static constexpr std::array<HitSide, 4> sides{
        {{"front", {1, 0}}, {"back", {-1, 0}}, {"left", {0, -1}}, {"right", {0, 1}}}};
    return sides;
}

void rewriteHit(TriggerScriptData &script, const DueHit &hit)
{
    std::vector<std::string> steps = stepsOf(script);
    std::string &step = steps.at(hit.step);
    step = fmt::format("{} at {}", hit.severity == HitSeverity::Critical ? "crit" : "hit",
                       std::round(std::max(hit.time - hit.repeatDelay, 0.0) * 1000) / 1000);
    for (const HitSide &side : hitSides()) {
        if (side.direction == hit.direction)
            step += fmt::format(" from {}", side.word);
    }
    script.steps = fmt::format("{}", fmt::join(steps, ", "));
}

} // namespace dryfire
