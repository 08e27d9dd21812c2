#pragma once

#include <compare>
#include <string>

namespace dryfire {

/// Says where a game keeps something. Addresses ignore letter case, as Unreal does.
struct Address
{
    /// A package path, such as /Game/Weapons/BP_Grenade.
    std::string package;
    /// A component of a Blueprint, a subobject of a data asset, or a row. It is empty for the asset itself.
    std::string part = {};
    /// The names that lead to a value, as in WeaponInfo/MagSize. An item of a list is named by its index. It is empty
    /// for a whole row, and for a curve that has a file of its own.
    std::string property = {};

    bool isOfRow() const { return !part.empty() && property.empty(); }
    std::weak_ordering operator<=>(const Address &other) const;
    bool operator==(const Address &other) const { return std::is_eq(*this <=> other); }
};

/// Unreal appends a number and a GUID to the members of a Blueprint struct, as in Damage_2_ and 32 more digits.
std::string withoutMemberSuffix(const std::string &name);
/// Gives a text such as "BP_Grenade > ProjectileMovement > InitialSpeed".
std::string describeAddress(const Address &address);

} // namespace dryfire
