#include "core/io/unreal/assets/CurvePackage.h"

#include "core/io/curve/CurveEnumNames.h"
#include "core/io/unreal/assets/Members.h"
#include "core/io/unreal/assets/Uasset.h"
#include "core/io/unreal/package/PackageFile.h"
#include "core/model/Limits.h"

#include <QDataStream>
#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace dryfire::unreal {
namespace {

constexpr std::array channelMembers{"Keys", "DefaultValue", "PreInfinityExtrap", "PostInfinityExtrap"};
constexpr std::array keyNumbers{&CurveKey::time,         &CurveKey::value,        &CurveKey::arriveTangent,
                                &CurveKey::arriveWeight, &CurveKey::leaveTangent, &CurveKey::leaveWeight};

std::string_view channelPropertyOf(CurveClass curveClass)
{
    return curveClass == CurveClass::CurveFloat ? "FloatCurve" : "FloatCurves";
}

void useKeyEncoding(QDataStream &stream)
{
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

float finiteNumber(float number, const Property &property)
{
    if (!std::isfinite(number))
        refuseDamaged(property, "A number is not finite.");
    return number;
}

template <typename Enum>
Enum readKeyMode(QDataStream &stream, const Property &keys)
{
    std::uint8_t value = 0;
    stream >> value;
    if (value >= enumNames<Enum>(Dialect::Unreal).size())
        refuseDamaged(keys, fmt::format("A key has the unknown mode {}.", value));
    return Enum(value);
}

std::vector<CurveKey> readKeys(const Property &property)
{
    constexpr std::int64_t keySize = 27;
    const auto &array = valueOf<PackedArray>(property);
    if (array.bytes.size() != array.count * keySize)
        refuseDamaged(property, fmt::format("{} keys cannot take {} bytes.", array.count, array.bytes.size()));
    if (std::size_t(array.count) > limits::keysPerChannel)
        throw ReadFailure(property.name.text(), fmt::format("There are more than {} keys.", limits::keysPerChannel),
                          "Reduce the curve in Unreal.");
    QDataStream stream(array.bytes);
    useKeyEncoding(stream);
    std::vector<CurveKey> keys(std::size_t(array.count));
    for (CurveKey &key : keys) {
        key.interpolation = readKeyMode<Interpolation>(stream, property);
        key.tangentMode = readKeyMode<TangentMode>(stream, property);
        key.weightMode = readKeyMode<WeightMode>(stream, property);
        for (const auto number : keyNumbers) {
            stream >> key.*number;
            finiteNumber(key.*number, property);
        }
    }
    std::ranges::stable_sort(keys, {}, &CurveKey::time);
    return keys;
}

Curve readChannel(const Property &channel)
{
    Curve curve;
    for (const Property &member : valueOf<Properties>(channel)) {
        const auto extrapolation = [&] {
            return parseEnum<Extrapolation>(valueOf<Name>(member).text(), Dialect::Unreal, member.name.text());
        };
        if (member.name == "Keys")
            curve.keys = readKeys(member);
        else if (member.name == "PreInfinityExtrap")
            curve.before = extrapolation();
        else if (member.name == "PostInfinityExtrap")
            curve.after = extrapolation();
        else if (member.name == "DefaultValue" && valueOf<float>(member) != std::numeric_limits<float>::max())
            curve.defaultValue = finiteNumber(valueOf<float>(member), member);
    }
    return curve;
}

/// The type of a struct or an enum of the Engine module, which newer tags name too.
PropertyType engineType(std::string_view kind, std::string_view name, const Version &version)
{
    PropertyType inner{Name(name)};
    if (version.ue5 >= ue5::tagTypeTrees)
        inner.parameters = {{Name("/Script/Engine")}};
    return {Name(kind), {inner}};
}

Property keysProperty(const std::vector<CurveKey> &keys, const Version &version)
{
    PackedArray array{std::int32_t(keys.size())};
    QDataStream stream(&array.bytes, QIODevice::WriteOnly);
    useKeyEncoding(stream);
    for (const CurveKey &key : keys) {
        stream << std::uint8_t(key.interpolation) << std::uint8_t(key.tangentMode) << std::uint8_t(key.weightMode);
        for (const auto number : keyNumbers)
            stream << key.*number;
    }
    const PropertyType keyType = engineType("StructProperty", "RichCurveKey", version);
    if (version.ue5 >= ue5::tagTypeTrees)
        return {{Name("Keys"), {Name("ArrayProperty"), {keyType}}, 0, tag_flags::hasBinaryLayout}, {array}};
    return {{Name("Keys"), {Name("ArrayProperty"), {{keyType.name}}}}, {array}, Tag{Name("Keys"), keyType}};
}

/// Unreal leaves out the members that have their default value.
Properties membersOf(const Curve &curve, const Version &version)
{
    Properties members;
    if (!curve.keys.empty())
        members.push_back(keysProperty(curve.keys, version));
    if (curve.defaultValue)
        members.push_back({{Name("DefaultValue"), {Name("FloatProperty")}}, {*curve.defaultValue}});
    for (const auto &[name, mode] :
         {std::pair("PreInfinityExtrap", curve.before), std::pair("PostInfinityExtrap", curve.after)}) {
        if (mode != Extrapolation::Constant)
            members.push_back({{Name(name), engineType("ByteProperty", "ERichCurveExtrapolation", version)},
                               {Name(enumName(mode, Dialect::Unreal))}});
    }
    return members;
}

/// `wanted` has the channel's tag and its known members.
void replaceChannel(Properties &properties, Property wanted)
{
    const auto place =
        std::ranges::find_if(properties,
                             [&](const Property &property) {
                                 return property.name != wanted.name.text() || property.arrayIndex >= wanted.arrayIndex;
                             })
        - properties.begin();
    Properties &members = *wanted.value.as<Properties>();
    if (const Property *old = findProperty(properties, wanted.name.text(), wanted.arrayIndex)) {
        std::ranges::copy_if(valueOf<Properties>(*old), std::back_inserter(members), [](const Property &member) {
            return std::ranges::count(channelMembers, member.name.text()) == 0;
        });
        properties.erase(properties.begin() + (old - properties.data()));
    }
    if (!members.empty())
        properties.insert(properties.begin() + place, std::move(wanted));
}

} // namespace

std::string classNameOf(CurveClass curveClass)
{
    return curveClass == CurveClass::CurveFloat ? "CurveFloat" : "CurveVector";
}

std::optional<CurveClass> curveClassOf(const Package &package, const Export &object)
{
    for (const CurveClass curveClass : {CurveClass::CurveVector, CurveClass::CurveFloat}) {
        if (object.outer.isNull() && package.nameOf(object.objectClass) == classNameOf(curveClass))
            return curveClass;
    }
    return std::nullopt;
}

VectorCurve readCurve(const Properties &properties, CurveClass curveClass)
{
    VectorCurve curve;
    for (const Property &property : properties) {
        if (property.name != channelPropertyOf(curveClass))
            continue;
        if (std::size_t(property.arrayIndex) >= CurveData{.curveClass = curveClass}.usedChannels())
            refuseDamaged(property, fmt::format("The curve has no channel {}.", property.arrayIndex));
        curve.channels[std::size_t(property.arrayIndex)] = readChannel(property);
    }
    return curve;
}

void setCurve(Package &package, const CurveData &curve)
{
    const auto object = std::ranges::find_if(package.exports, [&](const Export &each) {
        return each.body && curveClassOf(package, each) == curve.curveClass;
    });
    if (object == package.exports.end())
        throw ReadFailure({}, fmt::format("The game's asset is not a {}.", classNameOf(curve.curveClass)),
                          "An asset cannot change its class, so duplicate the curve and use the copy.");
    Properties &properties = object->body->properties;
    const VectorCurve present = readCurve(properties, curve.curveClass);
    for (std::size_t index = 0; index < curve.usedChannels(); ++index) {
        if (present.channels[index] == curve.curve.channels[index])
            continue;
        const Tag tag{Name(channelPropertyOf(curve.curveClass)),
                      engineType("StructProperty", "RichCurve", package.version()), std::int32_t(index),
                      index > 0 ? tag_flags::hasArrayIndex : std::uint8_t{0}};
        replaceChannel(properties, {tag, {membersOf(curve.curve.channels[index], package.version())}});
        // Its picture would show the old keys. Unreal draws a new one.
        for (Thumbnail &thumbnail : package.thumbnails)
            thumbnail = {thumbnail.className, thumbnail.objectName};
    }
}

QByteArray rewriteCurve(const QByteArray &file, const CurveData &curve)
{
    return verifiedCurve(editPackage(file, [&](Package &package) { setCurve(package, curve); }), curve);
}

} // namespace dryfire::unreal
