#pragma once

#include "core/io/text/JsonNode.h"
#include "core/model/GameLink.h"

#include <QDir>

// Reading throws ReadFailure.
namespace dryfire {

Json baseToJson(const Base &base);
Base baseFromJson(const JsonNode &node);

/// Origins are written relative to `folder`.
Json linkToJson(const GameLink &link, const QDir &folder);
GameLink linkFromJson(const JsonNode &node, const QDir &folder);

} // namespace dryfire
