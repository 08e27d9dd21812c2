#include "core/unreal/package/PropertyTypes.h"

#include <unordered_map>

namespace dryfire::unreal {
namespace {

int plainStructSize(const Name &name, const Version &version)
{
    static const std::unordered_map<std::string_view, int> fixedSizes{
        {"RichCurveKey", 27}, {"SimpleCurveKey", 8}, {"Guid", 16},     {"Color", 4},    {"LinearColor", 16},
        {"IntPoint", 8},      {"IntVector", 12},     {"DateTime", 8},  {"Timespan", 8}, {"FrameNumber", 4},
        {"Vector2f", 8},      {"Vector3f", 12},      {"Vector4f", 16}, {"Quat4f", 16},  {"Rotator3f", 12}};
    // These hold floats in Unreal 4, and doubles in Unreal 5.
    static const std::unordered_map<std::string_view, int> realCounts{{"Vector", 3},  {"Rotator", 3}, {"Vector2D", 2},
                                                                      {"Vector4", 4}, {"Quat", 4},    {"Plane", 4}};
    const int realSize = version.ue5 >= ue5::largeWorlds ? 8 : 4;
    if (name == "Box")
        return 6 * realSize + 1;
    if (const auto found = realCounts.find(name.text()); found != realCounts.end())
        return found->second * realSize;
    const auto found = fixedSizes.find(name.text());
    return found == fixedSizes.end() ? 0 : found->second;
}

bool isSoftReference(const PropertyType &type)
{
    const Name &inner = type.parameter(0).name;
    return type.name == "SoftObjectProperty" || type.name == "SoftClassProperty" || type.name == "AssetObjectProperty"
        || (type.name == "StructProperty" && (inner == "SoftObjectPath" || inner == "SoftClassPath"));
}

Value blankStruct(const Name &name, const Version &version)
{
    if (plainStructSize(name, version) > 0)
        return {PlainStruct()};
    if (name == "EdGraphPinType")
        return {PinType()};
    return name == "GameplayTagContainer" ? Value{GameplayTags()} : Value{Properties()};
}

} // namespace

IntegerLayout integerLayoutOf(const PropertyType &type)
{
    static const std::unordered_map<std::string_view, IntegerLayout> layouts{
        {"BoolProperty", {1, false}},   {"ByteProperty", {1, false}},   {"Int8Property", {1, true}},
        {"Int16Property", {2, true}},   {"UInt16Property", {2, false}}, {"IntProperty", {4, true}},
        {"UInt32Property", {4, false}}, {"Int64Property", {8, true}},   {"UInt64Property", {8, false}}};
    const auto found = layouts.find(type.name.text());
    const bool isEnum = type.name == "ByteProperty" && !type.parameter(0).name.isNone();
    return found == layouts.end() || isEnum ? IntegerLayout() : found->second;
}

int packedSizeOf(const PropertyType &type, const Package &package)
{

    if (type.name == "StructProperty")
        return plainStructSize(type.parameter(0).name, package.version());
    if (type.name == "FloatProperty")
        return sizeof(float);
    return type.name == "DoubleProperty" ? int(sizeof(double)) : integerLayoutOf(type).bytes;
}

PropertyType unstatedItemType(const Name &array)
{
    return {Name("StructProperty"),
            {{Name(array == "VertexData" ? "Vector"
                       : array == "Keys" ? "RichCurveKey"
                                         : "None")}}};
}

Value blankValueOf(const PropertyType &type, const Package &package)
{
    static const std::unordered_map<std::string_view, Value> blanks{{"FloatProperty", {0.0F}},
                                                                    {"DoubleProperty", {0.0}},
                                                                    {"NameProperty", {Name()}},
                                                                    {"EnumProperty", {Name()}},
                                                                    {"ByteProperty", {Name()}},
                                                                    {"StrProperty", {std::string()}},
                                                                    {"TextProperty", {Text()}},
                                                                    {"ObjectProperty", {ObjectRef()}},
                                                                    {"ObjectPtrProperty", {ObjectRef()}},
                                                                    {"ClassProperty", {ObjectRef()}},
                                                                    {"WeakObjectProperty", {ObjectRef()}},
                                                                    {"InterfaceProperty", {ObjectRef()}},
                                                                    {"ArrayProperty", {Array()}},
                                                                    {"SetProperty", {Map()}},
                                                                    {"MapProperty", {Map()}}};
    if (isSoftReference(type))
        return package.softPaths.empty() ? Value{SoftPath()} : Value{SoftIndex()};
    if (integerLayoutOf(type).bytes > 0)
        return {std::int64_t{0}};
    if (type.name == "StructProperty")
        return blankStruct(type.parameter(0).name, package.version());
    const auto found = blanks.find(type.name.text());
    return found == blanks.end() ? Value() : found->second;
}

} // namespace dryfire::unreal
