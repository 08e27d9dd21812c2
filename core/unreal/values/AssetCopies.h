#pragma once

#include <QByteArray>

#include <string>

namespace dryfire::unreal {

// These functions throw FileException.

/// The table with a copy of one of its rows after the last.
QByteArray withRowCopied(const QByteArray &table, const std::string &row, const std::string &newRow);
/// The file of a data asset that has all that this one has, under another package path.
QByteArray copyOfDataAsset(const QByteArray &file, const std::string &path, const std::string &newPath);

} // namespace dryfire::unreal
