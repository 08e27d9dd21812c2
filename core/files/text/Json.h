#pragma once

#include "core/files/FileException.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <vector>

namespace dryfire {

using Json = nlohmann::ordered_json;

/// Throws FileException with the line of a mistake, and for a member that is given twice.
Json parseJson(const QString &text);

/// Indented for clean diffs: an array of plain values takes one line, and so does each item of a list named "keys".
QByteArray formatJson(const Json &json);

/// A whole number is written without ".0".
Json jsonNumber(double number);

} // namespace dryfire
