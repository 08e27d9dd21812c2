#include "core/unreal/values/ValuePaths.h"

#include "core/model/Names.h"
#include "core/unreal/objects/PackageStore.h"

#include <QtEndian>
#include <fmt/format.h>

#include <ranges>
#include <set>

namespace dryfire::unreal {

std::vector<std::string> stepsOf(const std::string &path)
{
    std::vector<std::string> steps;
    for (const auto step : std::views::split(path, '/'))
        steps.emplace_back(step.begin(), step.end());
    return steps;
}

MemberStep MemberStep::parse(const std::string &step)
{
    const std::size_t bracket = step.ends_with(']') ? step.rfind('[') : std::string::npos;
    const int index =
        bracket == std::string::npos ? 0 : QByteArray::fromStdString(step.substr(bracket + 1)).chopped(1).toInt();
    return index > 0 ? MemberStep{step.substr(0, bracket), index} : MemberStep{step};
}

std::string MemberStep::textOf(const Property &property)
{
    return property.arrayIndex == 0 ? property.name.text()
                                    : fmt::format("{}[{}]", property.name.text(), property.arrayIndex);
}

std::string stepForKey(const Value &key, const Package &package)
{
    std::string text;
    if (const auto *name = key.as<Name>())
        text = name->text();
    else if (const auto *string = key.as<std::string>())
        text = *string;
    else if (const auto *whole = key.as<std::int64_t>())
        text = std::to_string(*whole);
    else if (const auto *object = key.as<ObjectRef>())
        text = package.nameOf(*object).text();
    else if (const auto *soft = key.as<SoftIndex>(); soft && std::size_t(soft->position) < package.softPaths.size())
        text = package.softPaths[std::size_t(soft->position)].asset.text();
    else if (const auto *members = key.as<Properties>(); members && !members->empty())
        text = stepForKey(members->front().value, package);
    std::ranges::replace(text, '/', '_');
    return text;
}

double PackedNumber::readFrom(const QByteArray &bytes) const
{
    const char *at = bytes.constData() + offset;
    if (type == Type::Int)
        return qFromLittleEndian<std::int32_t>(at);
    return type == Type::Float ? qFromLittleEndian<float>(at) : qFromLittleEndian<double>(at);
}

void PackedNumber::writeTo(QByteArray &bytes, double number) const
{
    char *at = bytes.data() + offset;
    if (type == Type::Int)
        qToLittleEndian(std::int32_t(number), at);
    else if (type == Type::Float)
        qToLittleEndian(float(number), at);
    else
        qToLittleEndian(number, at);
}

const QByteArray *packedBytesOf(const Value &value)
{
    if (const auto *plain = value.as<PlainStruct>())
        return &plain->bytes;
    return value.as<PackedArray>() ? &value.as<PackedArray>()->bytes : nullptr;
}

std::vector<PackedNumber> packedNumbersOf(const Property &property, const Package &package)
{
    using Type = PackedNumber::Type;
    constexpr std::int32_t mostListed = 1000;
    const Name &inner = property.type.parameter(0).name;
    std::vector<std::string> steps;
    Type type = realSizeIn(package) == sizeof(float) ? Type::Float : Type::Double;
    if (const auto *array = property.value.as<PackedArray>()) {
        if (inner != "FloatProperty" && inner != "DoubleProperty" && inner != "IntProperty")
            return {};
        type = inner == "IntProperty" ? Type::Int : inner == "FloatProperty" ? Type::Float : Type::Double;
        for (std::int32_t index = 0; index < std::min(array->count, mostListed); ++index)
            steps.push_back(std::to_string(index));
    } else if (property.value.as<PlainStruct>()) {
        steps = namesIn(inner == "Vector"         ? "X,Y,Z"
                            : inner == "Vector2D" ? "X,Y"
                            : inner == "Rotator"  ? "Pitch,Yaw,Roll"
                                                  : "");
    }
    std::vector<PackedNumber> numbers;
    numbers.reserve(steps.size());
    for (const std::string &step : steps)
        numbers.push_back({step, std::ssize(numbers) * (type == Type::Double ? 8 : 4), type});
    return numbers;
}

std::vector<std::pair<std::string, Member>> stepsFrom(const Member &member)
{
    std::vector<std::pair<std::string, Member>> steps;
    if (!member.isStored())
        return steps;
    const Member::Layer &nearest = member.layers().front();
    if (const Map *map = nearest.value ? nearest.value->as<Map>() : nullptr) {
        for (std::size_t index = 0; index < map->values.size(); ++index)
            steps.emplace_back(stepForKey(map->keys[index], nearest.owner.package().package),
                               Member::ofValue(nearest.owner, map->values[index]));
    } else if (nearest.value && nearest.value->as<Array>()) {
        for (const Member &item : member.items())
            steps.emplace_back(std::to_string(steps.size()), item);
    } else if (nearest.properties) {
        std::set<std::string> seen;
        for (const Member::Layer &layer : member.layers()) {
            for (std::size_t index = 0; layer.properties && index < layer.properties->size(); ++index) {
                const Property &property = (*layer.properties)[index];
                if (!property.value.as<Opaque>() && seen.insert(MemberStep::textOf(property)).second)
                    steps.emplace_back(MemberStep::textOf(property),
                                       member.at(property.name.text(), property.arrayIndex));
            }
        }
    }
    return steps;
}

Member takeStep(const Member &member, const std::string &step)
{
    const Value *nearest = member.isStored() ? member.layers().front().value : nullptr;
    if (nearest && (nearest->as<Map>() || nearest->as<Array>())) {
        for (const auto &[text, item] : stepsFrom(member)) {
            if (text == step)
                return item;
        }
        return {};
    }
    const auto [name, arrayIndex] = MemberStep::parse(step);
    return member.at(name, arrayIndex);
}

AddressedPart AddressedPart::of(const Object &asset, const std::string &part)
{
    if (part.empty() || !asset)
        return {asset};
    if (!asset.body().table)
        return {asset.part(part)};
    for (const Table::Row &row : asset.body().table->rows) {
        if (equalIgnoringCase(row.name.text(), part))
            return {asset, &row};
    }
    return {};
}

Member AddressedPart::members() const
{
    return row ? Member({{object, &row->members}}) : object.members();
}

std::vector<std::pair<std::string, AddressedPart>> partsOf(const Object &asset)
{
    std::vector<std::pair<std::string, AddressedPart>> parts{{"", {asset}}};
    if (const std::optional<Table> &table = asset.body().table) {
        for (const Table::Row &row : table->rows)
            parts.emplace_back(row.name.text(), AddressedPart{asset, &row});
        return parts;
    }
    for (const std::string &name : asset.partNames()) {
        if (const Object part = asset.part(name))
            parts.emplace_back(name, AddressedPart{part});
    }
    return parts;
}

} // namespace dryfire::unreal
