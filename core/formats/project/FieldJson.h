#pragma once

#include "core/files/text/JsonNode.h"
#include "core/formats/project/ProjectFolder.h"
#include "core/model/Field.h"
#include "core/model/Project.h"

namespace dryfire {

/// What references and file paths are relative to.
struct FieldContext
{
    const Project &project;
    ProjectFolder folder;
};

Json fieldToJson(const Field &field, const FieldValue &value, const FieldContext &context);
/// Throws FileException unless the value is valid for the field.
FieldValue fieldFromJson(const Field &field, const JsonNode &node, const FieldContext &context);

} // namespace dryfire
