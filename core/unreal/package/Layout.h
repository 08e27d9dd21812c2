#pragma once

#include "core/unreal/package/Archive.h"

// The layout of a package. Each function reads or writes its part, whichever the archive does.
namespace dryfire::unreal {

/// The summary up to the offsets of the tables that name a package's objects.
void serializeSummaryStart(Archive &archive, Summary &summary);
void serializeSummaryEnd(Archive &archive, Summary &summary);

/// Transfers just enough of the header to find the objects and read their bodies.
void serializeObjectTables(Archive &archive, Package &package);
void serializeRegistryEntries(Archive &archive, Package &package);
/// The whole file. Reading leaves the bodies as bytes.
void serializePackage(Archive &archive, Package &package);
/// The parts whose names come first in the name table: soft paths, metadata and bodies.
void serializeExportData(Archive &archive, Package &package);

/// The export must have a body, which for reading says whether import data, metadata or rows are to be expected.
void serializeBody(Archive &archive, Export &object);
void serializeSoftPath(Archive &archive, SoftPath &path);
void serializeProperties(Archive &archive, Properties &properties, int depth = 0);
void serializeValue(Archive &archive, const PropertyType &type, Value &value, int depth = 0);
void serializeMetadataPair(Archive &archive, MetadataPair &pair);

} // namespace dryfire::unreal
