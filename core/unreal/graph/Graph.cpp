#include "core/unreal/graph/Graph.h"

#include "core/files/FileException.h"
#include "core/model/Names.h"
#include "core/unreal/objects/PackageStore.h"

#include <algorithm>

namespace dryfire::unreal {

namespace {

constexpr std::string_view nodePrefix = "K2Node_";

std::string eventNameOf(const Object &object)
{
    for (const char *property : {"CustomFunctionName", "InputActionName", "InputAxisName"}) {
        if (const std::optional<std::string> name = object.ownMember(property).text())
            return *name;
    }
    if (const std::string action = object.ownMember("InputAction").referredPackage(); !action.empty())
        return assetNameOf(action);
    if (const std::optional<std::string> key = object.ownMember("InputKey")["KeyName"].text())
        return *key;
    return object.ownMember("EventReference")["MemberName"].text().value_or(object.outer() ? object.outer().name()
                                                                                           : "");
}

Node readNode(const Object &object)
{
    Node node{object};
    node.pins = readPins(object.package().package, object.body().tail);
    const std::string type =
        object.className().substr(object.className().starts_with(nodePrefix) ? nodePrefix.size() : 0);
    const auto hasExec = [&](bool isOutput) {
        return std::ranges::any_of(node.pins,
                                   [&](const Pin &pin) { return pin.category == "exec" && pin.isOutput == isOutput; });
    };
    const Member variable = object.ownMember("VariableReference");
    const Member function = object.ownMember("FunctionReference");
    node.name = type;
    if (type == "Knot") {
        node.kind = Node::Kind::Knot;
    } else if (type == "BreakStruct") {
        node.kind = Node::Kind::Break;
    } else if (type == "VariableGet" || type == "VariableSet") {
        node.kind = type == "VariableGet" ? Node::Kind::Get : Node::Kind::Set;
        node.name = variable["MemberName"].text().value_or("");
        node.isOwn = variable["bSelfContext"].isTrue() || variable["MemberScope"].isStored();
    } else if (type == "FunctionResult" || (hasExec(true) && !hasExec(false))) {
        node.kind = type == "FunctionResult" ? Node::Kind::Result : Node::Kind::Event;
        node.name = eventNameOf(object);
    } else if (const std::optional<std::string> called = function["MemberName"].text()) {
        node.kind = Node::Kind::Call;
        node.name = *called;
    } else if (type == "MacroInstance" || type == "Composite") {
        const Member graph = type == "Composite" ? object.ownMember("BoundGraph")
                                                 : object.ownMember("MacroGraphReference")["MacroGraph"];
        const auto *reference = graph.isStored() ? graph.layers().front().value->as<ObjectRef>() : nullptr;
        node.kind = Node::Kind::Call;
        node.name = reference ? object.package().package.nameOf(*reference).text() : type;
    } else if (const std::optional<std::string> factory = object.ownMember("ProxyFactoryFunctionName").text()) {
        node.kind = Node::Kind::Call;
        node.name = *factory;
    }
    return node;
}

void markReachable(Graph &graph, Node &event)
{
    for (std::vector<Node *> open{&event}; !open.empty();) {
        Node &node = *open.back();
        open.pop_back();
        if (!node.events.insert(event.name).second)
            continue;
        for (const Pin &pin : node.pins) {
            for (const Pin::Reference &link :
                 pin.isOutput &&pin.category == "exec" ? pin.links : std::vector<Pin::Reference>()) {
                if (const auto next = graph.nodes.find(link.node.index());
                    link.node.isExport() && next != graph.nodes.end())
                    open.push_back(&next->second);
            }
        }
    }
}

} // namespace

const Pin *Node::input(std::string_view pinName) const
{
    const auto found = std::ranges::find_if(pins, [&](const Pin &pin) { return !pin.isOutput && pin.name == pinName; });
    return found == pins.end() ? nullptr : &*found;
}

std::string Node::part() const
{
    // The path starts with the Blueprint, and goes on through its graphs.
    std::string path = object.package().package.pathOf(ObjectRef::toExport(object.index()));
    std::ranges::replace(path, '.', ':');
    return path.substr(path.find(':') + 1);
}

std::pair<const Node *, const Pin *> Graph::follow(const Pin::Reference &link) const
{
    const auto node = link.node.isExport() ? nodes.find(link.node.index()) : nodes.end();
    if (node == nodes.end())
        return {};
    const auto pin = std::ranges::find(node->second.pins, link.id, &Pin::id);
    return pin == node->second.pins.end() ? std::pair<const Node *, const Pin *>() : std::pair(&node->second, &*pin);
}

Graph readGraph(const LoadedPackage &package)
{
    Graph graph;
    for (std::size_t index = 0; index < package.exports.size(); ++index) {
        const Object object(package, index);
        if (!object.className().starts_with(nodePrefix) || !object.outer())
            continue;
        try {
            graph.nodes.emplace(index, readNode(object));
        } catch (const FileException &) {
            graph.isWhole = false;
        }
    }
    for (auto &[index, node] : graph.nodes) {
        if (node.kind == Node::Kind::Event)
            markReachable(graph, node);
    }
    return graph;
}

bool isAddressOfPin(const Address &address)
{
    return address.part.find(":K2Node_") != std::string::npos;
}

std::optional<Node> findNode(const LoadedPackage &package, const std::string &part)
{
    for (std::size_t index = 0; index < package.exports.size(); ++index) {
        const Object object(package, index);
        if (part.ends_with(':' + object.name()) && equalIgnoringCase(Node{object}.part(), part))
            return readNode(object);
    }
    return std::nullopt;
}

const Pin *findLiteral(const Node &node, const std::string &property)
{
    const auto found = std::ranges::find_if(
        node.pins, [&](const Pin &pin) { return !pin.isOutput && node.propertyOf(pin) == property; });
    return found != node.pins.end() && found->isNumber() && found->links.empty() ? &*found : nullptr;
}

double numberOnPin(const Pin &pin)
{
    return QByteArray::fromStdString(pin.literal).toDouble();
}

} // namespace dryfire::unreal
