#pragma once

#include "core/unreal/package/Package.h"

#include <functional>
#include <set>

// Finds what the parts of a package refer to.
namespace dryfire::unreal {

using NameSet = std::set<std::string, std::less<>>;

/// Whether no bytes are left in which a name or an object index could hide.
bool isFullyUnderstood(const Package &package);

/// The entries of the name table that the whole package needs.
NameSet namesUsed(Package package);
/// The entries that its bodies, soft paths and metadata need.
NameSet namesUsedByExportData(Package package);
NameSet gameplayTagsUsed(const Package &package);

/// The objects that one export's body refers to, in the order of their first use.
std::vector<ObjectRef> objectsUsedBy(const Package &package, Export object);
/// The objects that are referred to from anywhere but the table of imports.
std::set<ObjectRef> objectsUsed(Package package);
/// Lets `change` alter every object reference in the package.
void changeReferences(Package &package, const std::function<void(ObjectRef &)> &change);

} // namespace dryfire::unreal
