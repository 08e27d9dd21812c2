#pragma once

#include "core/formats/project/ProjectFolder.h"
#include "core/files/text/JsonNode.h"
#include "core/model/GameLink.h"

// Reading throws FileException.
namespace dryfire {

Json baseToJson(const Base &base);
Base baseFromJson(const JsonNode &node);

/// The name that the project file uses, such as "engine_default".
std::string_view keyOf(ValueSource source);

/// The links of one asset's settings.
Json settingLinksToJson(const Asset &asset);
void settingLinksFromJson(const JsonNode &node, Asset &asset);

/// Writes the members of an address that are not empty into an object, and reads them from one.
void addAddress(Json &object, const GameAddress &address);
GameAddress addressFromJson(const JsonNode &object);

/// Origins are written relative to `folder`.
Json linkToJson(const GameLink &link, const ProjectFolder &folder);
GameLink linkFromJson(const JsonNode &node, const ProjectFolder &folder);

} // namespace dryfire
