#include "tests/support/core/GraphDraft.h"

#include "core/unreal/package/PackageFile.h"

#include <algorithm>

namespace dryfire::test {

namespace {

unreal::Property memberNamed(const std::string &property, const std::string &name)
{
    return tags::record(property, {tags::word("MemberName", name), tags::flag("bSelfContext", true)});
}

GraphDraft::Input execPin(const char *name)
{
    return {name, {}, "exec"};
}

} // namespace

GraphDraft::GraphDraft(PackageDraft &package, const PackageDraft::Blueprint &blueprint)
    : m_package(package)
    , m_graph(package.add("EdGraph", "EventGraph", ObjectRef::toExport(blueprint.generatedClass.index() - 1)))
{
}

GraphDraft::NodeIndex GraphDraft::add(const std::string &type, Properties properties, const std::vector<Input> &inputs,
                                      const std::vector<Input> &outputs)
{
    Node &node = m_nodes.emplace_back();
    for (const std::vector<Input> *side : {&inputs, &outputs}) {
        for (const Input &pin : *side) {
            node.pins.push_back({pin, side == &outputs});
            // These tags only put the pin's words into the table of names.
            properties.push_back(tags::word("Pin" + pin.name, pin.name));
            properties.push_back(tags::word("Kind" + pin.name, pin.category));
        }
    }
    node.object = m_package.add("BlueprintGraph.K2Node_" + type,
                                "K2Node_" + type + '_' + std::to_string(m_nodes.size()), m_graph, properties);
    return m_nodes.size() - 1;
}

void GraphDraft::link(NodeIndex from, const std::string &output, NodeIndex to, const std::string &input)
{
    const auto indexIn = [&](NodeIndex node, const std::string &name) {
        const std::vector<Pin> &pins = m_nodes[node].pins;
        return std::size_t(std::ranges::find(pins, name, [](const Pin &pin) { return pin.input.name; }) - pins.begin());
    };
    m_nodes[from].pins.at(indexIn(from, output)).links.emplace_back(to, indexIn(to, input));
    m_nodes[to].pins.at(indexIn(to, input)).links.emplace_back(from, indexIn(from, output));
}

GraphDraft::NodeIndex GraphDraft::event(const std::string &name)
{
    return add("CustomEvent", {tags::word("CustomFunctionName", name)}, {}, {execPin("then")});
}

GraphDraft::NodeIndex GraphDraft::call(NodeIndex after, const std::string &function, const std::vector<Input> &inputs)
{
    std::vector<Input> all = inputs;
    all.push_back(execPin("execute"));
    const NodeIndex node = add("CallFunction", {memberNamed("FunctionReference", function)}, all, {execPin("then")});
    link(after, "then", node, "execute");
    return node;
}

GraphDraft::NodeIndex GraphDraft::set(NodeIndex after, const Input &variable)
{
    const NodeIndex node = add("VariableSet", {memberNamed("VariableReference", variable.name)},
                               {execPin("execute"), variable}, {execPin("then")});
    link(after, "then", node, "execute");
    return node;
}

void GraphDraft::get(const std::string &variable, NodeIndex target, const std::string &input)
{
    link(add("VariableGet", {memberNamed("VariableReference", variable)}, {}, {{variable}}), variable, target, input);
}

GraphDraft::NodeIndex GraphDraft::compute(const std::string &function, const std::vector<Input> &inputs,
                                          NodeIndex target, const std::string &input)
{
    const NodeIndex node = add("CallFunction", {memberNamed("FunctionReference", function)}, inputs, {{"ReturnValue"}});
    link(node, "ReturnValue", target, input);
    return node;
}

QByteArray GraphDraft::tailOf(NodeIndex node, const unreal::Package &written) const
{
    const auto name = [&](const std::string &text) {
        return packed(int(std::ranges::find(written.names, text, &unreal::NameEntry::text) - written.names.begin()), 0);
    };
    const auto identity = [&](NodeIndex owner, std::size_t pin) {
        return packed(m_nodes[owner].object.number, int(owner), int(pin), 0, 1);
    };
    const QByteArray noText = packed(0, std::int8_t{-1}, 0);
    QByteArray tail = packed(int(m_nodes[node].pins.size()));
    for (std::size_t index = 0; const Pin &pin : m_nodes[node].pins) {
        const QByteArray own = identity(node, index++);
        const std::string &literal = pin.input.literal;
        tail += packed(0) + own + own + name(pin.input.name) + noText + packed(0, std::uint8_t{pin.isOutput});
        tail += name(pin.input.category) + name("None") + packed(0, std::uint8_t{0}, 0, 0, 0) + name("None")
            + QByteArray(16 + 4, 0);
        tail +=
            literal.empty() ? packed(0) : packed(int(literal.size() + 1)) + QByteArray::fromStdString(literal) + '\0';
        tail += packed(0, 0) + noText + packed(int(pin.links.size()));
        for (const auto &[owner, linked] : pin.links)
            tail += packed(0) + identity(owner, linked);
        tail += packed(0, 1, 1) + QByteArray(16 + 4, 0);
    }
    return tail + "more";
}

QString GraphDraft::writeInto(const QString &game)
{
    const unreal::Package written = unreal::readObjectTables(m_package.bytes());
    for (NodeIndex node = 0; node < m_nodes.size(); ++node)
        m_package.bodyOf(m_nodes[node].object).tail = {tailOf(node, written)};
    return m_package.writeInto(game);
}

} // namespace dryfire::test
