#pragma once

#include "core/model/SettingLink.h"
#include "core/unreal/objects/Member.h"

// How the property path of a Address leads through structs, arrays and maps. These functions throw FileException.

namespace dryfire::unreal {

std::vector<std::string> stepsOf(const std::string &path);

/// A step into a struct. An item of a C++ array, other than its first, is written as in Name[1].
struct MemberStep
{
    std::string name;
    std::int32_t arrayIndex = 0;

    static MemberStep parse(const std::string &step);
    static std::string textOf(const Property &property);
};

/// The step that leads to the value under a map's key.
std::string stepForKey(const Value &key, const Package &package);

/// A number among the bytes of a vector, a rotator or an array of numbers.
struct PackedNumber
{
    enum class Type { Float, Double, Int };

    std::string step;
    qsizetype offset = 0;
    Type type = Type::Float;

    double readFrom(const QByteArray &bytes) const;
    void writeTo(QByteArray &bytes, double number) const;
};

/// It is empty for any other kind of property.
std::vector<PackedNumber> packedNumbersOf(const Property &property, const Package &package);
/// Gives null for a value that has no such bytes.
const QByteArray *packedBytesOf(const Value &value);

/// Every step that can be taken from a struct, an array or a map, with where it leads.
std::vector<std::pair<std::string, Member>> stepsFrom(const Member &member);
Member takeStep(const Member &member, const std::string &step);

/// What an address's part names.
struct AddressedPart
{
    /// It is the table itself for a row, and null if there is no such part.
    Object object;
    const Table::Row *row = nullptr;

    static AddressedPart of(const Object &asset, const std::string &part);
    Member members() const;
};

/// The asset itself, and then its rows or its components.
std::vector<std::pair<std::string, AddressedPart>> partsOf(const Object &asset);

} // namespace dryfire::unreal
