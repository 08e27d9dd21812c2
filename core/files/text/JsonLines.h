#pragma once

#include <QString>

#include <string>

namespace dryfire {

/// The line on which a place of a JsonNode stands in the text, or else that of the nearest place around it. The text
/// must be sound JSON.
int lineOfPlace(const QString &text, const std::string &place);

} // namespace dryfire
