#include "core/unreal/curves/CurveChannels.h"

#include "core/model/Limits.h"
#include "core/unreal/curves/CurveEnumNames.h"
#include "core/unreal/objects/Member.h"
#include "core/unreal/package/Members.h"

#include <QDataStream>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <limits>

namespace dryfire::unreal {

namespace {

constexpr std::array channelMembers{"Keys", "DefaultValue", "PreInfinityExtrap", "PostInfinityExtrap"};
constexpr std::array keyNumbers{&CurveKey::time,         &CurveKey::value,        &CurveKey::arriveTangent,
                                &CurveKey::arriveWeight, &CurveKey::leaveTangent, &CurveKey::leaveWeight};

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
        throw FileException(property.name.text(), fmt::format("There are more than {} keys.", limits::keysPerChannel),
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

Curve readChannelWith(const Properties &members, const std::function<std::vector<CurveKey>(const Property &)> &keysOf)
{
    Curve curve;
    for (const Property &member : members) {
        const auto extrapolation = [&] {
            return parseEnum<Extrapolation>(valueOf<Name>(member).text(), Dialect::Unreal, member.name.text());
        };
        if (member.name == "Keys")
            curve.keys = keysOf(member);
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

Property keysProperty(const PackedArray &array, std::string_view keyStruct, const Version &version)
{
    const PropertyType keyType = engineType("StructProperty", keyStruct, version);
    if (version.ue5 >= ue5::tagTypeTrees)
        return {{Name("Keys"), {Name("ArrayProperty"), {keyType}}, 0, tag_flags::hasBinaryLayout}, {array}};
    return {{Name("Keys"), {Name("ArrayProperty"), {{keyType.name}}}}, {array}, Tag{Name("Keys"), keyType}};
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
    return keysProperty(array, "RichCurveKey", version);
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

/// Puts the known members first, and the others after them.
void replaceKnownMembers(Properties &members, Properties known)
{
    std::ranges::copy_if(members, std::back_inserter(known), [](const Property &member) {
        return std::ranges::count(channelMembers, member.name.text()) == 0;
    });
    members = std::move(known);
}

Interpolation interpolationOfSimpleCurve(const Properties &members)
{
    const Property *mode = findProperty(members, "InterpMode");
    return mode ? parseEnum<Interpolation>(valueOf<Name>(*mode).text(), Dialect::Unreal, "InterpMode")
                : Interpolation::Linear;
}

} // namespace

Curve readRichCurve(const Properties &members)
{
    return readChannelWith(members, readKeys);
}

void setRichCurve(Properties &members, const Curve &curve, const Version &version)
{
    replaceKnownMembers(members, membersOf(curve, version));
}

Curve readSimpleCurve(const Properties &members)
{
    // The engine plays any mode of a SimpleCurve but linear as constant.
    const Interpolation interpolation =
        interpolationOfSimpleCurve(members) == Interpolation::Linear ? Interpolation::Linear : Interpolation::Constant;
    return readChannelWith(members, [&](const Property &property) {
        const std::vector<double> numbers = realsIn(valueOf<PackedArray>(property).bytes, sizeof(float));
        if (numbers.size() > 2 * limits::keysPerChannel)
            refuseDamaged(property, fmt::format("There are more than {} keys.", limits::keysPerChannel));
        std::vector<CurveKey> keys;
        for (std::size_t time = 0; time + 1 < numbers.size(); time += 2)
            keys.push_back({finiteNumber(float(numbers[time]), property),
                            finiteNumber(float(numbers[time + 1]), property), interpolation});
        std::ranges::stable_sort(keys, {}, &CurveKey::time);
        return keys;
    });
}

void setSimpleCurve(Properties &members, const Curve &curve, const Version &version)
{
    const Interpolation interpolation =
        curve.keys.empty() ? interpolationOfSimpleCurve(members) : curve.keys.front().interpolation;
    PackedArray array{std::int32_t(curve.keys.size())};
    QDataStream stream(&array.bytes, QIODevice::WriteOnly);
    useKeyEncoding(stream);
    for (const CurveKey &key : curve.keys) {
        if (key.interpolation != interpolation || interpolation == Interpolation::Cubic)
            throw FileException({}, "This table's rows have no tangents, and one interpolation for all of their keys.",
                                "Make every key linear, or every key constant.");
        stream << key.time << key.value;
    }
    if (interpolation != interpolationOfSimpleCurve(members)) {
        std::erase_if(members, [](const Property &member) { return member.name == "InterpMode"; });
        members.push_back({{Name("InterpMode"), engineType("ByteProperty", "ERichCurveInterpMode", version)},
                           {Name(enumName(interpolation, Dialect::Unreal))}});
    }
    Properties known = membersOf({{}, curve.defaultValue, curve.before, curve.after}, version);
    known.insert(known.begin(), keysProperty(array, "SimpleCurveKey", version));
    replaceKnownMembers(members, std::move(known));
    std::ranges::stable_partition(members, [](const Property &member) { return member.name == "InterpMode"; });
}

Curve withoutUnusedTangents(Curve curve)
{
    for (CurveKey &key : curve.keys) {
        if (key.interpolation != Interpolation::Cubic)
            key = {key.time, key.value, key.interpolation};
    }
    return curve;
}

VectorCurve readChannels(const Properties &properties, std::string_view name, CurveClass curveClass)
{
    VectorCurve curve;
    for (const Property &property : properties) {
        if (property.name != name)
            continue;
        if (std::size_t(property.arrayIndex) >= CurveData{.curveClass = curveClass}.usedChannels())
            refuseDamaged(property, fmt::format("The curve has no channel {}.", property.arrayIndex));
        curve.channels[std::size_t(property.arrayIndex)] = readRichCurve(valueOf<Properties>(property));
    }
    return curve;
}

bool setChannels(Properties &properties, std::string_view name, const CurveData &curve, const Version &version)
{
    const VectorCurve present = readChannels(properties, name, curve.curveClass);
    bool hasChanged = false;
    for (std::size_t channel = 0; channel < curve.usedChannels(); ++channel) {
        if (present.channels[channel] == curve.curve.channels[channel])
            continue;
        hasChanged = true;
        const auto index = std::int32_t(channel);
        Property *stored = findProperty(properties, name, index);
        if (!stored) {
            const auto place = std::ranges::find_if(
                properties, [&](const Property &other) { return other.name != name || other.arrayIndex > index; });
            const Tag tag{Name(name), engineType("StructProperty", "RichCurve", version), index,
                          index > 0 ? tag_flags::hasArrayIndex : std::uint8_t{0}};
            stored = &*properties.insert(place, {tag, {Properties()}});
        }
        Properties &members = *stored->value.as<Properties>();
        setRichCurve(members, curve.curve.channels[channel], version);
        if (members.empty())
            properties.erase(properties.begin() + (stored - properties.data()));
    }
    return hasChanged;
}

} // namespace dryfire::unreal
