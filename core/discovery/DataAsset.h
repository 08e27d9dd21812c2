#pragma once

#include "core/discovery/RowValues.h"
#include "core/formats/profile/Profile.h"
#include "core/unreal/package/Package.h"

// Reads recoil and aim punch data assets. Each game names the class itself, so they are recognised by the names
// that a profile gives to their members. These functions throw FileException.
namespace dryfire::unreal {

/// Gives null for a member of a row that Dryfire does not know.
const Field *fieldOfMember(const Profile &profile, AssetKind kind, const Name &member);

struct RowPosition
{
    AssetKind kind;
    /// The row's key. Where an earlier row has the same key, the map's name and a slash come before it.
    std::string name;
    /// The index of the map among the object's properties.
    std::size_t map = 0;
    std::size_t index = 0;
};

std::vector<RowPosition> findRows(const Profile &profile, const Properties &properties);
GameValues readRow(const Profile &profile, const Package &package, AssetKind kind, const Properties &members,
                   const std::string &name);

/// The weapons and aim punches in an object's maps. Most objects have none.
std::vector<DataRow> readRows(const Profile &profile, const Package &package, const Export &object);

} // namespace dryfire::unreal
