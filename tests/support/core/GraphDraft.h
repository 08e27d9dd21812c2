#pragma once

#include "tests/support/core/PackageDraft.h"

namespace dryfire::test {

/// Builds a Blueprint's event graph. Every node has the exec pins execute and then, unless it only computes.
class GraphDraft
{
public:
    GraphDraft(PackageDraft &package, const PackageDraft::Blueprint &blueprint);

    struct Input
    {
        std::string name;
        std::string literal = {};
        std::string category = "real";
    };
    using NodeIndex = std::size_t;

    NodeIndex event(const std::string &name);
    /// These two run after the given node.
    NodeIndex call(NodeIndex after, const std::string &function, const std::vector<Input> &inputs);
    NodeIndex set(NodeIndex after, const Input &variable);
    /// These two only compute, and feed an input of a node that is there already.
    void get(const std::string &variable, NodeIndex target, const std::string &input);
    NodeIndex compute(const std::string &function, const std::vector<Input> &inputs, NodeIndex target,
                      const std::string &input);

    /// Writes the whole package, and returns its file.
    QString writeInto(const QString &game);

private:
    struct Pin
    {
        Input input;
        bool isOutput = false;
        std::vector<std::pair<NodeIndex, std::size_t>> links = {};
    };
    struct Node
    {
        ObjectRef object;
        std::vector<Pin> pins;
    };

    NodeIndex add(const std::string &type, Properties properties, const std::vector<Input> &inputs,
                  const std::vector<Input> &outputs);
    void link(NodeIndex from, const std::string &output, NodeIndex to, const std::string &input);
    QByteArray tailOf(NodeIndex node, const unreal::Package &written) const;

    PackageDraft &m_package;
    ObjectRef m_graph;
    std::vector<Node> m_nodes;
};

} // namespace dryfire::test
