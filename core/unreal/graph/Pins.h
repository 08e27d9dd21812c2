#pragma once

#include "core/unreal/package/Package.h"

// These functions throw FileException.

namespace dryfire::unreal {

/// One input or output of a node in a Blueprint's graph.
struct Pin
{
    struct Reference
    {
        ObjectRef node;
        Guid id = {};
    };

    Guid id = {};
    std::string name;
    bool isOutput = false;
    /// This is a word such as exec, real or struct.
    std::string category;
    /// An input that has no link takes these.
    std::string literal;
    ObjectRef object;
    std::vector<Reference> links;
    /// A pin that was split off a struct's pin has that one as its parent.
    std::optional<Reference> parent;
    /// The range that the literal takes in the node's tail, with its length.
    qsizetype literalBegin = 0;
    qsizetype literalEnd = 0;

    bool isNumber() const;
};

/// Reads the pins at the start of a node's tail.
std::vector<Pin> readPins(const Package &package, const Opaque &tail);
/// Every other byte of the tail stays as it is.
void setLiteral(Opaque &tail, const Pin &pin, double number);

} // namespace dryfire::unreal
