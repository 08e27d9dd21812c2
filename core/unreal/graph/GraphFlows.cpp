#include "core/unreal/graph/GraphFlows.h"

#include "core/model/Limits.h"

#include <algorithm>
#include <numbers>

namespace dryfire::unreal {

namespace {

/// What a node does to the number at one input on the way to its output. Any other node gives nothing.
std::optional<Scaling> scalingThrough(const Node &node, const Pin &input)
{
    const auto startsWith = [&](std::initializer_list<const char *> prefixes) {
        return std::ranges::any_of(prefixes, [&](const char *prefix) { return node.name.starts_with(prefix); });
    };
    if (node.kind == Node::Kind::Knot || (node.name.starts_with("Select") && input.isNumber() && input.name != "Index"))
        return Scaling();
    if (node.kind != Node::Kind::Call)
        return std::nullopt;
    if (startsWith({"Conv_IntTo", "Conv_FloatToDouble", "Conv_DoubleToFloat", "Conv_ByteTo", "FMax", "FMin", "FClamp",
                    "Add_", "MakeLiteral"}))
        return Scaling();
    if (node.name == "DegreesToRadians")
        return Scaling{std::numbers::pi / 180};
    if (node.name.starts_with("RandomFloatInRange"))
        return Scaling{.bound = input.name == "Min" ? Scaling::Bound::Low : Scaling::Bound::High};
    if (node.name.starts_with("Subtract_"))
        return Scaling{input.name == "B" ? -1.0 : 1.0};
    if (!startsWith({"Multiply_", "Divide_"}))
        return std::nullopt;
    const bool divides = node.name.starts_with("Divide_");
    Scaling scaling{.isReciprocal = divides && input.name == "B"};
    for (const Pin &other : node.pins) {
        if (other.isOutput || &other == &input || other.name.size() != 1)
            continue;
        if (!other.links.empty() || numberOnPin(other) == 0)
            scaling.isExact = false;
        else
            scaling.factor *= divides && other.name == "B" ? 1 / numberOnPin(other) : numberOnPin(other);
    }
    return scaling;
}

class FlowTracer
{
public:
    FlowTracer(const Graph &graph, const std::string &scope)
        : m_graph(graph)
        , m_scope(scope)
    {
    }

    void leave(const FlowEnd &from, const Pin &output, const Scaling &scaling, int depth)
    {
        for (const Pin::Reference &link : output.links) {
            if (const auto [node, input] = m_graph.follow(link); node)
                enter(from, *node, *input, scaling, depth + 1);
        }
    }

    void enter(const FlowEnd &from, const Node &node, const Pin &input, const Scaling &scaling, int depth)
    {
        constexpr std::size_t mostSteps = 1'000'000;
        const bool isDead = node.events.empty() && std::ranges::count(node.pins, "exec", &Pin::category) > 0;
        if (isDead || depth > limits::nesting || ++m_steps > mostSteps)
            return;
        if (const std::optional<Scaling> through = scalingThrough(node, input)) {
            for (const Pin &output : node.pins) {
                if (output.isOutput)
                    leave(from, output, scaling.then(*through), depth);
            }
        } else if (node.kind == Node::Kind::Set) {
            flows.push_back({from, variableOf(node, input), scaling});
        } else if (const Pin *first = node.input("FirstIndex"); first && input.name == "LastIndex" && depth == 1
                   && first->links.empty() && numberOnPin(*first) == 0) {
            // Such a loop runs once more than the number says.
            flows.push_back({from, {node.name + ".LastIndexFromZero"}, scaling});
        } else if (node.kind == Node::Kind::Result) {
            flows.push_back({from, {node.name + "()"}, scaling});
        } else {
            // What a spawn or a struct takes at such a pin becomes the new object's member of that name.
            const bool setsMember =
                node.name.starts_with("SpawnActor") || node.name == "MakeStruct" || node.name == "SetFieldsInStruct";
            flows.push_back({from, {setsMember ? input.name : node.propertyOf(input)}, scaling});
        }
    }

    /// A pin that was split off has its parent's name before its own.
    FlowEnd variableOf(const Node &node, const Pin &pin) const
    {
        if (const Pin *parent = pin.parent ? m_graph.follow(*pin.parent).second : nullptr;
            parent && pin.name.starts_with(parent->name + '_'))
            return {pin.name.substr(parent->name.size() + 1)};
        if (node.kind == Node::Kind::Get || node.kind == Node::Kind::Set)
            return {node.name, node.isOwn ? m_scope : std::string()};
        if (node.kind == Node::Kind::Break)
            return {pin.name};
        return {node.kind == Node::Kind::Event ? node.propertyOf(pin) : node.name + "()"};
    }

    std::vector<Flow> flows;

private:
    const Graph &m_graph;
    const std::string &m_scope;
    std::size_t m_steps = 0;
};

} // namespace

std::vector<Flow> flowsOf(const Graph &graph, const std::string &scope)
{
    FlowTracer tracer(graph, scope);
    for (const auto &[index, node] : graph.nodes) {
        for (const Pin &pin : node.pins) {
            if (pin.isOutput && pin.category != "exec" && node.kind != Node::Kind::Knot)
                tracer.leave(tracer.variableOf(node, pin), pin, {}, 0);
        }
    }
    return std::move(tracer.flows);
}

std::vector<Flow> flowsFrom(const Graph &graph, const Node &node, const Pin &input, const std::string &scope)
{
    FlowTracer tracer(graph, scope);
    tracer.enter({}, node, input, {}, 0);
    return std::move(tracer.flows);
}

} // namespace dryfire::unreal
