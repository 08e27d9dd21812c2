#pragma once

#include "core/unreal/package/Name.h"

#include <QByteArray>

#include <array>
#include <optional>
#include <variant>
#include <vector>

namespace dryfire::unreal {

using Guid = std::array<std::uint8_t, 16>;

/// Points at one of a package's imports or exports, or at nothing.
struct ObjectRef
{
    /// As in the file: exports count up from 1, and imports down from -1.
    std::int32_t number = 0;

    static ObjectRef toImport(std::size_t index) { return {-1 - std::int32_t(index)}; }
    static ObjectRef toExport(std::size_t index) { return {1 + std::int32_t(index)}; }
    bool isNull() const { return number == 0; }
    bool isImport() const { return number < 0; }
    bool isExport() const { return number > 0; }
    /// The position in the table of imports or of exports.
    std::size_t index() const { return std::size_t(number < 0 ? -1 - number : number - 1); }
    auto operator<=>(const ObjectRef &) const = default;
};

/// Bytes that were not understood. They may hold name or object indices, so the tables must keep their order.
struct Opaque
{
    QByteArray bytes;
    /// Where they were read, for messages.
    std::int64_t position = 0;
};

/// A struct with a binary layout that refers to nothing, such as a vector.
struct PlainStruct
{
    QByteArray bytes;
};

/// An array of numbers or of plain structs, such as a curve's keys.
struct PackedArray
{
    std::int32_t count = 0;
    QByteArray bytes = {};
};

/// A string with its length field and its bytes as they are. Some are not stored in the one form that we would write.
struct RawString
{
    std::int32_t length = 0;
    QByteArray bytes;
};

struct SoftPath
{
    Name package;
    Name asset;
    RawString subPath;
};

/// From Unreal 5.1 a soft reference is a position in its package's list of soft paths.
struct SoftIndex
{
    std::int32_t position = 0;
};

/// The type of a Blueprint's variable or pin.
struct PinType
{
    struct Term
    {
        /// This is a word such as real, int or struct.
        Name category;
        Name subCategory;
        /// It is the struct, the class or the enum.
        ObjectRef object;
    };
    enum Container : std::uint8_t { Single, Array, Set, Map };

    Term term;
    std::uint8_t container = Single;
    /// Only a map has this.
    Term mapValue;
    /// The members that follow differ between versions, and may hold names.
    QByteArray rest;
};

/// Text that stands in the package itself, and not in a string table.
struct Text
{
    std::uint32_t flags = 0;
    std::int8_t history = 0;
    std::vector<RawString> parts;
};

struct Property;
struct Value;

/// The members of an object or of a tagged struct, without the closing None.
using Properties = std::vector<Property>;

struct Array
{
    std::vector<Value> items;
};

/// A set is a map without values.
struct Map
{
    std::vector<Value> removedKeys;
    std::vector<Value> keys;
    std::vector<Value> values;
};

/// The names in a GameplayTagContainer.
struct GameplayTags
{
    std::vector<Name> names;
};

/// Every whole number is held as 64 bits, and its property's type gives its width in the file. A bool is such a number.
struct Value
{
    std::variant<Opaque, std::int64_t, float, double, Name, std::string, ObjectRef, SoftPath, SoftIndex, PinType, Text,
                 PlainStruct, PackedArray, GameplayTags, Properties, Array, Map>
        data;

    template <typename T>
    const T *as() const
    {
        return std::get_if<T>(&data);
    }

    template <typename T>
    T *as()
    {
        return std::get_if<T>(&data);
    }
};

/// For example ArrayProperty(StructProperty(RichCurveKey(/Script/Engine))). Before Unreal 5.4 it has one level only.
struct PropertyType
{
    Name name;
    std::vector<PropertyType> parameters = {};

    /// Gives the type None where there is no such parameter.
    const PropertyType &parameter(std::size_t index) const;
};

/// The bits of Tag::flags.
namespace tag_flags {
constexpr std::uint8_t hasArrayIndex = 0x01;
constexpr std::uint8_t hasGuid = 0x02;
constexpr std::uint8_t hasExtension = 0x04;
constexpr std::uint8_t hasBinaryLayout = 0x08;
constexpr std::uint8_t isTrue = 0x10;
} // namespace tag_flags

/// What a file says about a value before the value itself.
struct Tag
{
    Name name;
    PropertyType type;
    std::int32_t arrayIndex = 0;
    /// Older files store these facts in other ways, and are read into the same bits.
    std::uint8_t flags = 0;
    Guid guid = {};
    Guid structGuid = {};
    std::uint8_t extension = 0;
    QByteArray extensionData = {};
    /// The value's length in bytes. Writing brings it up to date.
    std::int32_t size = 0;
};

struct Property : Tag
{
    Value value = {};
    /// Before Unreal 5.4, the items of an array of structs share a tag of their own.
    std::optional<Tag> itemTag = {};
};

/// These give null where there is no such property.
const Property *findProperty(const Properties &properties, std::string_view name, std::int32_t arrayIndex = 0);
Property *findProperty(Properties &properties, std::string_view name, std::int32_t arrayIndex = 0);

} // namespace dryfire::unreal
