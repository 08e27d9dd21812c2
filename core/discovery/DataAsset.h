#pragma once

#include "core/discovery/RowValues.h"
#include "core/unreal/package/Package.h"

// Reads recoil and aim punch data assets. Each game names the class itself, so they are recognised by the game names
// in our field tables. These functions throw FileException.
namespace dryfire::unreal {

/// Gives null for a member of a row that Dryfire does not know.
const Field *fieldOfMember(AssetKind kind, const Name &member);

struct RowPosition
{
    AssetKind kind;
    /// The row's key. Where an earlier row has the same key, the map's name and a slash come before it.
    std::string name;
    /// The index of the map among the object's properties.
    std::size_t map = 0;
    std::size_t index = 0;
};

std::vector<RowPosition> findRows(const Properties &properties);
GameValues readRow(const Package &package, AssetKind kind, const Properties &members, const std::string &name);

/// The weapons and aim punches in an object's maps. Most objects have none.
std::vector<DataRow> readRows(const Package &package, const Export &object);

} // namespace dryfire::unreal
