#include "core/io/unreal/Properties.h"

#include "core/model/Limits.h"

namespace dryfire {
namespace {

constexpr std::int64_t propertyGuidSize = 16;
constexpr std::int64_t nameBytes = 8;

void skipTagExtension(ByteReader &in)
{
    constexpr std::uint8_t overridable = 0x02;
    if (in.byte() & overridable)
        in.skip(5);
}

Property readFlatTag(const Package &package, ByteReader &in, std::string name)
{
    const std::int64_t begin = in.position() - nameBytes;
    std::string type = package.readName(in);
    const std::int64_t sizeAt = in.position();
    const std::int32_t size = in.int32();
    const std::int32_t arrayIndex = in.int32();
    std::vector<std::string> innerTypes;
    if (type == "StructProperty") {
        package.readName(in);
        in.skip(propertyGuidSize);
    } else if (type == "BoolProperty") {
        in.skip(1);
    } else if (type == "ByteProperty" || type == "EnumProperty") {
        package.readName(in);
    } else if (type == "ArrayProperty" || type == "SetProperty" || type == "OptionalProperty") {
        innerTypes.push_back(package.readName(in));
    } else if (type == "MapProperty") {
        innerTypes.push_back(package.readName(in));
        innerTypes.push_back(package.readName(in));
    }
    if (in.byte() != 0)
        in.skip(propertyGuidSize);
    if (package.ue5Version() >= ue5::tagExtensions)
        skipTagExtension(in);
    return {std::move(name), std::move(type), std::move(innerTypes), arrayIndex, in.take(size), sizeAt, begin};
}

/// Returns the root's name, and adds its children's names to `children`.
std::string readTypeTree(const Package &package, ByteReader &in, std::vector<std::string> &children, int depth)
{
    if (depth > limits::nesting)
        in.fail("A property's type is nested too deeply.");
    std::string name = package.readName(in);
    constexpr std::int64_t nodeSize = 12;
    for (std::int32_t left = in.count(nodeSize); left > 0; --left) {
        std::vector<std::string> grandchildren;
        children.push_back(readTypeTree(package, in, grandchildren, depth + 1));
    }
    return name;
}

Property readTreeTag(const Package &package, ByteReader &in, std::string name)
{
    const std::int64_t begin = in.position() - nameBytes;
    constexpr std::uint8_t hasArrayIndex = 0x01;
    constexpr std::uint8_t hasGuid = 0x02;
    constexpr std::uint8_t hasExtension = 0x04;

    std::vector<std::string> innerTypes;
    std::string type = readTypeTree(package, in, innerTypes, 0);
    const std::int64_t sizeAt = in.position();
    const std::int32_t size = in.int32();
    const std::uint8_t flags = in.byte();
    const std::int32_t arrayIndex = flags & hasArrayIndex ? in.int32() : 0;
    if (flags & hasGuid)
        in.skip(propertyGuidSize);
    if (flags & hasExtension)
        skipTagExtension(in);
    return {std::move(name), std::move(type), std::move(innerTypes), arrayIndex, in.take(size), sizeAt, begin};
}

} // namespace

std::vector<Property> readProperties(const Package &package, ByteReader &in)
{
    const auto readTag = package.ue5Version() >= ue5::tagTypeTrees ? readTreeTag : readFlatTag;
    std::vector<Property> properties;
    for (std::string name = package.readName(in); name != "None"; name = package.readName(in))
        properties.push_back(readTag(package, in, name));
    return properties;
}

std::vector<Property> readProperties(const Package &package, const Package::Export &object)
{
    constexpr std::uint8_t hasOverrides = 0x02;
    ByteReader in = object.body;
    if (package.ue5Version() >= ue5::tagExtensions && (in.byte() & hasOverrides))
        in.skip(1);
    return readProperties(package, in);
}

StructArray readStructArray(const Package &package, const Property &array)
{
    ByteReader in = array.value;
    const std::int32_t count = in.count(1);
    if (package.ue5Version() >= ue5::tagTypeTrees || in.remaining() == 0)
        return {count, in};
    std::string name = package.readName(in);
    const Property inner = readFlatTag(package, in, std::move(name));
    return {count, inner.value, inner};
}

} // namespace dryfire
