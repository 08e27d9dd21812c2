#include "core/files/FileException.h"
#include "core/model/Limits.h"
#include "core/unreal/package/Layout.h"
#include "core/unreal/package/PropertyTypes.h"

namespace dryfire::unreal {
namespace {

void checkDepth(const Archive &archive, int depth)
{
    if (depth > limits::nesting)
        archive.fail("Properties are nested too deeply.");
}

/// Older tags spend a whole byte on what is now one bit of the flags.
void serializeFlagAsByte(Archive &archive, Tag &tag, std::uint8_t flag)
{
    std::uint8_t isSet = (tag.flags & flag) != 0;
    archive(isSet);
    if (isSet)
        tag.flags |= flag;
}

void serializeTypeTree(Archive &archive, PropertyType &type, int depth)
{
    checkDepth(archive, depth);
    archive(type.name);
    archive.list(type.parameters, [&](PropertyType &parameter) { serializeTypeTree(archive, parameter, depth + 1); });
}

std::int32_t flatParameterCount(const Name &type, const Version &version)
{
    if ((type == "MapProperty" || type == "SetProperty") && version.ue4 < ue4::containerTypes)
        return 0;
    if (type == "MapProperty")
        return 2;
    return type == "StructProperty" || type == "ByteProperty" || type == "EnumProperty" || type == "ArrayProperty"
            || type == "SetProperty" || type == "OptionalProperty"
        ? 1
        : 0;
}

/// Everything after the tag's name.
void serializeTag(Archive &archive, Tag &tag)
{
    constexpr std::uint8_t isOverridable = 0x02;
    constexpr int overrideSize = 5;
    const int version = archive.version().ue5;
    if (version >= ue5::tagTypeTrees) {
        serializeTypeTree(archive, tag.type, 0);
        archive(tag.size, tag.flags);
        if (tag.flags & tag_flags::hasArrayIndex)
            archive(tag.arrayIndex);
    } else {
        archive(tag.type.name, tag.size, tag.arrayIndex);
        // A byte that is no enum has None for its enum's name.
        if (!archive.isReading() && tag.type.name == "ByteProperty")
            tag.type.parameters.resize(1);
        archive.items(tag.type.parameters, flatParameterCount(tag.type.name, archive.version()),
                      [&](PropertyType &parameter) { archive(parameter.name); });
        if (tag.type.name == "StructProperty" && archive.version().ue4 >= ue4::structGuids)
            archive(tag.structGuid);
        if (tag.type.name == "BoolProperty")
            serializeFlagAsByte(archive, tag, tag_flags::isTrue);
        if (archive.version().ue4 >= ue4::propertyGuids)
            serializeFlagAsByte(archive, tag, tag_flags::hasGuid);
    }
    if (tag.flags & tag_flags::hasGuid)
        archive(tag.guid);
    if (version == ue5::tagExtensions || (tag.flags & tag_flags::hasExtension))
        archive(tag.extension);
    if (tag.extension & isOverridable)
        archive.bytes(tag.extensionData, overrideSize);
    if (!tag.type.name.text().ends_with("Property"))
        archive.fail("A property has no type: the file is damaged.");
}

void serializeRawString(Archive &archive, RawString &text)
{
    archive(text.length);
    archive.bytes(text.bytes, text.length * std::int64_t(text.length < 0 ? -2 : 1));
}

template <typename Stored>
void serializeAs(Archive &archive, std::int64_t &number)
{
    auto stored = Stored(number);
    archive(stored);
    number = stored; // NOLINT(bugprone-signed-char-misuse)
}

/// Has a case for each kind of Value.
struct ValueLayout
{
    Archive &archive;
    const PropertyType &type;
    int depth;

    void nested(std::size_t parameter, Value &value) const
    {
        serializeValue(archive, type.parameter(parameter), value, depth + 1);
    }

    template <typename Simple>
    void operator()(Simple &value) const
    {
        archive(value);
    }

    void operator()(Opaque &value) const
    {
        if (archive.isReading())
            archive.fail("The type of a value is not known.");
        archive.bytes(value.bytes, 0);
    }

    void operator()(std::int64_t &number) const
    {
        const auto [bytes, isSigned] = integerLayoutOf(type);
        if (bytes == 1)
            (isSigned ? serializeAs<std::int8_t> : serializeAs<std::uint8_t>)(archive, number);
        else if (bytes == 2)
            (isSigned ? serializeAs<std::int16_t> : serializeAs<std::uint16_t>)(archive, number);
        else if (bytes == 4)
            (isSigned ? serializeAs<std::int32_t> : serializeAs<std::uint32_t>)(archive, number);
        else
            archive(number);
    }

    void operator()(Text &text) const
    {
        constexpr int invariant = -1;
        constexpr int localised = 0;
        const auto serializePart = [&](RawString &part) { serializeRawString(archive, part); };
        archive(text.flags, text.history);
        if (text.history == invariant)
            archive.list(text.parts, serializePart);
        else if (text.history == localised) // A namespace, a key and the source text follow.
            archive.items(text.parts, 3, serializePart);
        else
            archive.fail("The form of a text is not known.");
    }

    void operator()(SoftPath &path) const { serializeSoftPath(archive, path); }
    void operator()(SoftIndex &index) const { archive(index.position); }
    void operator()(PinType &pin) const
    {
        archive(pin.term.category, pin.term.subCategory, pin.term.object, pin.container);
        if (pin.container == PinType::Map)
            archive(pin.mapValue.category, pin.mapValue.subCategory, pin.mapValue.object);
        archive.bytes(pin.rest, archive.remaining());
    }
    void operator()(PlainStruct &plain) const { archive.bytes(plain.bytes, packedSizeOf(type, archive.package())); }
    void operator()(GameplayTags &tags) const { archive(tags.names); }
    void operator()(Properties &members) const { serializeProperties(archive, members, depth + 1); }
    // Arrays cannot be nested, and serializeArray() takes those that are a property's own value.
    void operator()(Array &) const { archive.fail("An array lies directly in a container."); }
    void operator()(PackedArray &) const { archive.fail("An array lies directly in a container."); }

    void operator()(Map &map) const
    {
        const auto serializeKey = [&](Value &key) { nested(0, key); };
        std::size_t index = 0;
        archive.list(map.removedKeys, serializeKey);
        archive.list(map.keys, [&](Value &key) {
            serializeKey(key);
            if (type.name == "MapProperty")
                nested(1, archive.isReading() ? map.values.emplace_back() : map.values[index++]);
        });
    }
};

void serializeArrayItems(Archive &archive, PropertyType itemType, std::int32_t count, Value &array, int depth)
{
    // An older tag does not say that an array's bytes are an enum, whose values are stored as names.
    constexpr std::int64_t nameSize = 8;
    const bool holdsNames =
        archive.isReading() ? count > 0 && archive.remaining() == count * nameSize : array.as<Array>() != nullptr;
    if (itemType.name == "ByteProperty" && holdsNames)
        itemType = {Name("EnumProperty")};
    const std::int64_t itemSize = packedSizeOf(itemType, archive.package());
    if (archive.isReading())
        array = itemSize > 0 ? Value{PackedArray{count}} : Value{Array()};
    if (auto *packed = array.as<PackedArray>())
        archive.bytes(packed->bytes, count * itemSize);
    else
        archive.items(array.as<Array>()->items, count,
                      [&](Value &item) { serializeValue(archive, itemType, item, depth + 1); });
}

void serializeArray(Archive &archive, Property &property, int depth)
{
    std::int32_t count = 0;
    if (const auto *packed = property.value.as<PackedArray>())
        count = packed->count;
    else if (const auto *array = property.value.as<Array>())
        count = std::int32_t(array->items.size());
    archive(count);
    const PropertyType &itemType = property.type.parameter(0);
    if (itemType.name != "StructProperty" || archive.version().ue5 >= ue5::tagTypeTrees) {
        serializeArrayItems(archive, itemType, count, property.value, depth);
        return;
    }
    if (archive.version().ue4 < ue4::itemTags) {
        serializeArrayItems(archive, unstatedItemType(property.name), count, property.value, depth);
        return;
    }
    Tag &tag = archive.isReading() ? property.itemTag.emplace() : *property.itemTag;
    archive(tag.name);
    serializeTag(archive, tag);
    archive.sized(tag.size, [&] { serializeArrayItems(archive, tag.type, count, property.value, depth); });
}

void serializePropertyValue(Archive &archive, Property &property, int depth)
{
    archive.sized(property.size, [&] {
        const bool isKnown = archive.isReading() || !property.value.as<Opaque>();
        if (property.type.name == "BoolProperty" && isKnown)
            property.value = {std::int64_t((property.flags & tag_flags::isTrue) != 0)};
        else if (property.type.name == "ArrayProperty" && isKnown)
            serializeArray(archive, property, depth);
        else
            serializeValue(archive, property.type, property.value, depth);
    });
}

/// Keeps a value that does not read as its type, such as a struct with a binary layout of its own, as bytes.
void readPropertyValue(Archive &archive, Property &property, int depth)
{
    Opaque unread{{}, archive.position()};
    try {
        serializePropertyValue(archive, property, depth);
    } catch (const FileException &) {
        archive.section(unread.position);
        archive.bytes(unread.bytes, property.size);
        property.value = {std::move(unread)};
    }
}

} // namespace

void serializeSoftPath(Archive &archive, SoftPath &path)
{
    if (archive.version().ue4 < ue4::softPathNames) {
        std::string text = path.package.text();
        archive(text);
        path.package = Name(text);
        return;
    }
    archive(path.package);
    if (archive.version().ue5 >= ue5::twoNameSoftPaths)
        archive(path.asset);
    serializeRawString(archive, path.subPath);
}

void serializeValue(Archive &archive, const PropertyType &type, Value &value, int depth)
{
    if (archive.isReading()) {
        checkDepth(archive, depth);
        value = blankValueOf(type, archive.package());
    }
    std::visit(ValueLayout{archive, type, depth}, value.data);
}

void serializeProperties(Archive &archive, Properties &properties, int depth)
{
    for (std::size_t index = 0;; ++index) {
        Name name = index < properties.size() ? properties[index].name : Name();
        archive(name);
        if (name.isNone())
            return;
        if (archive.isReading())
            properties.emplace_back().name = std::move(name);
        serializeTag(archive, properties[index]);
        (archive.isReading() ? readPropertyValue : serializePropertyValue)(archive, properties[index], depth);
    }
}

} // namespace dryfire::unreal
