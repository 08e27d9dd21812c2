#include "core/formats/curves/ChannelJson.h"

#include "core/files/Text.h"
#include "core/model/Limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {
namespace {

constexpr float unsetDefault = std::numeric_limits<float>::max();

struct MemberName
{
    std::string_view ours;
    std::string_view unreal;

    std::string_view in(Dialect dialect) const { return dialect == Dialect::Unreal ? unreal : ours; }
};

constexpr MemberName defaultValueName{"default_value", "defaultValue"};

/// `visit` gets each member's name and pointer.
template <typename Visit>
void forEachKeyMember(const Visit &visit)
{
    visit(MemberName{"time", "time"}, &CurveKey::time);
    visit(MemberName{"value", "value"}, &CurveKey::value);
    visit(MemberName{"interpolation", "interpMode"}, &CurveKey::interpolation);
    visit(MemberName{"tangents", "tangentMode"}, &CurveKey::tangentMode);
    visit(MemberName{"weighted", "tangentWeightMode"}, &CurveKey::weightMode);
    visit(MemberName{"arrive", "arriveTangent"}, &CurveKey::arriveTangent);
    visit(MemberName{"arrive_weight", "arriveTangentWeight"}, &CurveKey::arriveWeight);
    visit(MemberName{"leave", "leaveTangent"}, &CurveKey::leaveTangent);
    visit(MemberName{"leave_weight", "leaveTangentWeight"}, &CurveKey::leaveWeight);
}

template <typename Visit>
void forEachExtrapolation(const Visit &visit)
{
    visit(MemberName{"before", "preInfinityExtrap"}, &Curve::before);
    visit(MemberName{"after", "postInfinityExtrap"}, &Curve::after);
}

template <typename T>
Json memberToJson(T value, Dialect dialect)
{
    if constexpr (std::is_enum_v<T>)
        return enumName(value, dialect);
    else
        return jsonNumber(dialect == Dialect::Unreal ? double(value) : shortestDecimal(value));
}

template <typename T>
void readMember(const JsonNode &object, MemberName name, Dialect dialect, T &value)
{
    if (!object.has(name.in(dialect)))
        return;
    const JsonNode node = object[name.in(dialect)];
    if constexpr (std::is_enum_v<T>)
        value = parseEnum<T>(node.text(), dialect, node.place());
    else
        value = node.floatNumber();
}

CurveKey keyFromJson(const JsonNode &node, Dialect dialect)
{
    if (dialect == Dialect::Dryfire) {
        std::vector<std::string_view> known;
        forEachKeyMember([&](MemberName name, auto) { known.push_back(name.ours); });
        node.allowOnly(known);
    }
    CurveKey key{node["time"].floatNumber(), node["value"].floatNumber()};
    forEachKeyMember([&](MemberName name, auto member) { readMember(node, name, dialect, key.*member); });
    return key;
}

} // namespace

Json channelToJson(const Curve &curve, Dialect dialect)
{
    const bool writesDefaults = dialect == Dialect::Unreal;
    Json json{{"keys", Json::array()}};
    for (const CurveKey &key : curve.keys) {
        Json item;
        forEachKeyMember([&](MemberName name, auto member) {
            const bool isPosition = item.size() < 2;
            if (writesDefaults || isPosition || key.*member != CurveKey{}.*member)
                item[std::string(name.in(dialect))] = memberToJson(key.*member, dialect);
        });
        json["keys"].push_back(std::move(item));
    }
    if (writesDefaults || curve.defaultValue)
        json[std::string(defaultValueName.in(dialect))] =
            memberToJson(curve.defaultValue.value_or(unsetDefault), dialect);
    forEachExtrapolation([&](MemberName name, auto member) {
        if (writesDefaults || curve.*member != Extrapolation::Constant)
            json[std::string(name.in(dialect))] = memberToJson(curve.*member, dialect);
    });
    return json;
}

Curve channelFromJson(const JsonNode &node, Dialect dialect)
{
    if (dialect == Dialect::Dryfire)
        node.allowOnly({"keys", defaultValueName.ours, "before", "after"});
    Curve curve;
    const JsonNode keys = node["keys"];
    if (keys.value().size() > limits::keysPerChannel)
        keys.fail(fmt::format("There are more than {} keys.", limits::keysPerChannel), "Reduce the curve.");
    for (const JsonNode &key : keys.items())
        curve.keys.push_back(keyFromJson(key, dialect));
    std::ranges::stable_sort(curve.keys, {}, &CurveKey::time);

    float defaultValue = unsetDefault;
    readMember(node, defaultValueName, dialect, defaultValue);
    if (defaultValue < unsetDefault * 0.99999F)
        curve.defaultValue = defaultValue;
    forEachExtrapolation([&](MemberName name, auto member) { readMember(node, name, dialect, curve.*member); });
    return curve;
}

} // namespace dryfire
