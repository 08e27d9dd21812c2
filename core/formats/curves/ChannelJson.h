#pragma once

#include "core/files/text/JsonNode.h"
#include "core/unreal/curves/CurveEnumNames.h"

namespace dryfire {

/// Unreal's dialect has every field, as its importer demands. Ours leaves out what is at its default.
Json channelToJson(const Curve &curve, Dialect dialect);
/// Sorts the keys and keeps their tangents as they are.
Curve channelFromJson(const JsonNode &node, Dialect dialect);

} // namespace dryfire
