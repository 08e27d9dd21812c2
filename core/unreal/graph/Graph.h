#pragma once

#include "core/model/Address.h"
#include "core/unreal/graph/Pins.h"
#include "core/unreal/objects/Member.h"

#include <map>
#include <set>

namespace dryfire::unreal {

struct Node
{
    enum class Kind { Call, Event, Result, Get, Set, Break, Knot, Other };

    Object object;
    Kind kind = Kind::Other;
    /// It is the function, the macro, the event or the variable. For any other node it is its class without K2Node_.
    std::string name;
    /// A variable is its own Blueprint's, and no other object's.
    bool isOwn = true;
    std::vector<Pin> pins;
    /// The events and functions whose running can reach it. Dead code has none, and so has a node without exec pins.
    std::set<std::string> events = {};

    const Pin *input(std::string_view pinName) const;
    /// The part of the address of its pins.
    std::string part() const;
    /// Gives a text such as ApplyDamage.BaseDamage.
    std::string propertyOf(const Pin &pin) const { return name + '.' + pin.name; }
};

/// The nodes of all of one Blueprint's graphs, by their exports.
struct Graph
{
    std::map<std::size_t, Node> nodes;
    /// It is false if some node could not be read, so that a variable may be read where it seems not to be.
    bool isWhole = true;

    /// Gives a null node where the link leads to one that could not be read.
    std::pair<const Node *, const Pin *> follow(const Pin::Reference &link) const;
};

/// The graph is empty for a package that is no Blueprint.
Graph readGraph(const LoadedPackage &package);

bool isAddressOfPin(const Address &address);
/// Gives nothing if the package has no such node. This throws FileException.
std::optional<Node> findNode(const LoadedPackage &package, const std::string &part);
/// Gives null unless the node has that input, and it is a number that takes its literal.
const Pin *findLiteral(const Node &node, const std::string &property);
double numberOnPin(const Pin &pin);

} // namespace dryfire::unreal
