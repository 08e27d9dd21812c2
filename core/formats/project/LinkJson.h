#pragma once

#include "core/files/text/JsonNode.h"
#include "core/formats/project/FieldJson.h"
#include "core/formats/project/ProjectFolder.h"
#include "core/model/Ancestors.h"

// Reading throws FileException.
namespace dryfire {

Json valuesToJson(const GameValues &values);
GameValues valuesFromJson(const JsonNode &node);
Json ancestorToJson(const Ancestor &ancestor);
Ancestor ancestorFromJson(const JsonNode &node);

/// The name that the project file uses, such as "engine_default".
std::string_view keyOf(ValueSource source);

void addConversion(Json &json, const Conversion &conversion);
SettingLink settingLinkFromJson(const JsonNode &node);
/// The links of one asset's settings.
Json settingLinksToJson(const Asset &asset);
void settingLinksFromJson(const JsonNode &node, Asset &asset);

/// Writes the members of an address that are not empty into an object, and reads them from one.
void addAddress(Json &object, const Address &address);
Address addressFromJson(const JsonNode &object);

Json ancestorsToJson(const FieldContext &context);
void ancestorsFromJson(const JsonNode &node, const ProjectFolder &folder, Project &project);

} // namespace dryfire
