#pragma once

#include "core/unreal/package/Package.h"

#include <functional>

// Reads, edits and writes whole packages. These functions throw FileException.
namespace dryfire::unreal {

/// Reads the names and the tables of objects, which is quick however large the file. The result cannot be written.
Package readObjectTables(const QByteArray &file);
ObjectBody readBody(const Package &package, const Export &object);
/// Reads what the content browser knows of the assets in a package whose tables have been read.
std::vector<RegistryEntry> readRegistry(const Package &package);

/// Reads every section, and every body that can be understood.
Package readPackage(const QByteArray &file);
/// Writes the package as it is, with its offsets and sizes filled in. Each name must be in its name table.
QByteArray writePackage(Package package);

/// This works like readPackage(), but refuses a file that is too new to write or would not be written back byte for
/// byte.
Package readEditablePackage(const QByteArray &file);
/// The file with a change made to it, its tables derived again, and a new GUID or saved hash. A change that alters
/// nothing gives the file itself.
QByteArray editPackage(const QByteArray &file, const std::function<void(Package &)> &change);
/// Writes a package that was built from nothing, once it has its tables and its GUID or saved hash.
QByteArray writeNewPackage(Package package);

/// Looks only at the version numbers. It is false for a cooked asset, and for what is no asset.
bool isTooOldToRead(const QByteArray &bytes);

/// A writer calls this when its result does not read back as it should.
[[noreturn]] void refuseUnverified();

} // namespace dryfire::unreal
