#include "core/discovery/weapons/GraphOutline.h"

#include "core/model/Names.h"
#include "core/unreal/NameWords.h"
#include "core/unreal/graph/GraphFlows.h"
#include "core/unreal/objects/PackageStore.h"

#include <algorithm>

namespace dryfire {

namespace {

using unreal::Node;
using unreal::Pin;

bool hasPinOf(const Node &node, std::string_view category)
{
    return std::ranges::count(node.pins, category, &Pin::category) > 0;
}

/// The events that reach a node. Those of a node that only computes are the ones of the nodes that it feeds.
std::set<std::string> eventsOf(const unreal::Graph &graph, const Node &node, int depth = 0)
{
    constexpr int deepest = 4;
    std::set<std::string> events = node.events;
    if (hasPinOf(node, "exec") || depth > deepest)
        return events;
    for (const Pin &pin : node.pins) {
        if (const Node *next = pin.isOutput && !pin.links.empty() ? graph.follow(pin.links.front()).first : nullptr)
            events.merge(eventsOf(graph, *next, depth + 1));
    }
    return events;
}

/// Whether the end of a delay soon leads to a flag, a gate or another shot, and not just to some effect.
bool leadsToNextShot(const Profile &profile, const unreal::Graph &graph, const Node &node, int depth = 0)
{
    constexpr int deepest = 2;
    for (const Pin &pin : node.pins) {
        const auto [next, input] = pin.isOutput && pin.category == "exec" && !pin.links.empty()
            ? graph.follow(pin.links.front())
            : std::pair<const Node *, const Pin *>();
        if (!next)
            continue;
        if ((next->kind == Node::Kind::Set && hasPinOf(*next, "bool")) || input->name == "Reset"
            || input->links.size() > 1
            || (next->kind == Node::Kind::Call && profile.has(Words::Firing, spokenName(next->name))))
            return true;
        if (depth < deepest
            && leadsToNextShot(profile, graph, *next, next->kind == Node::Kind::Knot && depth == 0 ? 1 : depth + 1))
            return true;
    }
    return false;
}

bool pacesFiring(const Profile &profile, const unreal::Graph &graph, const Node &node, const Leaf &literal)
{
    if (const Pin *function = node.input("FunctionName"))
        return profile.has(Words::Firing, spokenName(function->literal));
    if (const Pin *event = node.input("Delegate"); event && !event->links.empty()) {
        const Node *called = graph.follow(event->links.front()).first;
        return called && profile.has(Words::Firing, spokenName(called->name));
    }
    return node.name.ends_with("Delay") && profile.has(Words::Firing, literal.context)
        && leadsToNextShot(profile, graph, node);
}

} // namespace

GraphOutline outlineGraph(const Profile &profile, const unreal::Graph &graph, const std::string &package)
{
    GraphOutline outline;
    std::set<std::string> passedOn;
    for (const auto &[index, node] : graph.nodes) {
        const std::set<std::string> events = eventsOf(graph, node);
        if (node.kind == Node::Kind::Event
            && std::ranges::any_of(node.pins, [](const Pin &pin) { return !pin.links.empty(); }))
            outline.replaced.insert(node.name);
        if (events.empty())
            continue;
        outline.isKnown |= graph.isWhole && node.kind != Node::Kind::Event;
        if (node.object.className() == "K2Node_CallParentFunction")
            passedOn.insert(node.name);
        QString context;
        for (const std::string &event : events)
            context += spokenName(event) + u' ';
        if (node.kind == Node::Kind::Set && node.isOwn && profile.has(Words::StartOfPlay, context))
            outline.setAtStart.insert(node.name);
        for (const Pin &pin : node.pins) {
            if (pin.isOutput || !pin.links.empty())
                continue;
            if (pin.object.isImport())
                outline.references.push_back(
                    {{node.object.package().packageOf(pin.object)},
                     {},
                     context + spokenName(pin.name),
                     node.object.package().package.imports.at(pin.object.index()).className.text(),
                     events,
                     profile.has(Words::Instantiation, spokenName(node.name))});
            if (!pin.isNumber() || numberOnPin(pin) == 0)
                continue;
            Leaf literal{{{package, node.part(), node.propertyOf(pin)}, numberOnPin(pin), ValueSource::Graph},
                         node.kind == Node::Kind::Set ? Leaf::Kind::Assignment : Leaf::Kind::Argument,
                         withoutMemberSuffix(pin.name),
                         spokenName(pin.name),
                         context,
                         {},
                         false,
                         false,
                         events,
                         flowsFrom(graph, node, pin, package)};
            literal.pacesFiring = pacesFiring(profile, graph, node, literal);
            // An operand only changes some other number.
            if (pin.name.size() > 1)
                outline.literals.push_back(std::move(literal));
        }
    }
    std::erase_if(outline.replaced, [&](const std::string &event) { return passedOn.contains(event); });
    return outline;
}

std::set<std::string> rowNamesIn(const unreal::Graph &graph)
{
    std::set<std::string> names;
    for (const auto &[index, node] : graph.nodes) {
        if (const Pin *row = node.input("RowName"); row && row->links.empty() && !node.events.empty())
            names.insert(lowerCase(row->literal));
    }
    return names;
}

} // namespace dryfire
