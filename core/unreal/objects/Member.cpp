#include "core/unreal/objects/Member.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/model/Names.h"
#include "core/unreal/objects/PackageStore.h"

#include <Eigen/Geometry>
#include <QtEndian>

namespace dryfire::unreal {

namespace {

void refuseIfUnread(const Member::Layer &layer)
{
    if (layer.value && layer.value->as<Opaque>())
        throw FileException(
            assetNameOf(layer.owner.package().path) + (layer.property ? ", " + layer.property->name.text() : ""),
            "The value is stored in a form that is unsupported.", "Edit it in Unreal.", Fault::Unsupported);
}

Member::Layer layerOf(const Object &owner, const Value &value, const Property *property)
{
    return {owner, value.as<Properties>(), &value, property};
}

} // namespace

int realSizeIn(const Package &package)
{
    return package.version().ue5 >= ue5::largeWorlds ? 8 : 4;
}

std::vector<double> realsIn(QByteArrayView bytes, int realSize)
{
    std::vector<double> numbers;
    numbers.reserve(std::size_t(bytes.size() / realSize));
    for (qsizetype at = 0; at + realSize <= bytes.size(); at += realSize)
        numbers.push_back(realSize == 4 ? qFromLittleEndian<float>(bytes.data() + at)
                                        : qFromLittleEndian<double>(bytes.data() + at));
    return numbers;
}

Member Member::ofValue(const Object &owner, const Value &value, const Property *property)
{
    return Member({layerOf(owner, value, property)});
}

const Value *Member::value() const
{
    if (m_layers.empty())
        return nullptr;
    refuseIfUnread(m_layers.front());
    return m_layers.front().value;
}

Member Member::at(std::string_view name, std::int32_t arrayIndex) const
{
    std::vector<Layer> layers;
    for (const Layer &layer : m_layers) {
        refuseIfUnread(layer);
        if (const Property *property = layer.properties ? findProperty(*layer.properties, name, arrayIndex) : nullptr)
            layers.push_back(layerOf(layer.owner, property->value, property));
    }
    return Member(std::move(layers));
}

std::optional<double> Member::number() const
{
    const Value *stored = value();
    if (const auto *single = stored ? stored->as<float>() : nullptr)
        return std::isfinite(*single) ? std::optional(shortestDecimal(*single)) : std::nullopt;
    if (const auto *wide = stored ? stored->as<double>() : nullptr)
        return std::isfinite(*wide) ? std::optional(*wide) : std::nullopt;
    const auto *whole = stored ? stored->as<std::int64_t>() : nullptr;
    return whole ? std::optional(double(*whole)) : std::nullopt;
}

std::optional<std::string> Member::text() const
{
    const Value *stored = value();
    if (const auto *string = stored ? stored->as<std::string>() : nullptr)
        return *string;
    const auto *name = stored ? stored->as<Name>() : nullptr;
    return name ? std::optional(name->text().substr(name->text().rfind(':') + 1)) : std::nullopt;
}

std::vector<double> Member::reals() const
{
    const Value *stored = value();
    if (!stored || (!stored->as<PlainStruct>() && !stored->as<PackedArray>()))
        return {};
    return realsIn(stored->as<PlainStruct>() ? stored->as<PlainStruct>()->bytes : stored->as<PackedArray>()->bytes,
                   realSizeIn(m_layers.front().owner.package().package));
}

std::optional<Vector> Member::vector() const
{
    const std::vector<double> parts = reals();
    return parts.size() == 3 ? std::optional(Vector(parts.data())) : std::nullopt;
}

std::optional<Matrix> Member::rotation() const
{
    const std::vector<double> parts = reals();
    if (parts.size() == 3)
        return axesOf({parts[0], parts[1], parts[2]});
    return parts.size() == 4 ? std::optional(Eigen::Quaterniond(parts.data()).normalized().toRotationMatrix())
                             : std::nullopt;
}

std::vector<std::string> Member::names() const
{
    std::vector<std::string> all;
    for (const Layer &layer : m_layers) {
        for (std::size_t index = 0; layer.properties && index < layer.properties->size(); ++index) {
            if (const std::string &name = (*layer.properties)[index].name.text(); std::ranges::count(all, name) == 0)
                all.push_back(name);
        }
    }
    return all;
}

std::vector<Member> Member::items() const
{
    std::vector<Member> members;
    if (const Array *array = value() ? value()->as<Array>() : nullptr) {
        for (const Value &item : array->items)
            members.push_back(ofValue(m_layers.front().owner, item));
    }
    return members;
}

const SoftPath *Member::softPath() const
{
    const Value *stored = value();
    if (!stored || stored->as<SoftPath>())
        return stored ? stored->as<SoftPath>() : nullptr;
    const std::vector<SoftPath> &listed = m_layers.front().owner.package().package.softPaths;
    const auto *index = stored->as<SoftIndex>();
    return index && std::size_t(index->position) < listed.size() ? &listed[std::size_t(index->position)] : nullptr;
}

TopLevelName Member::softTarget() const
{
    const SoftPath *path = softPath();
    if (!path || path->package.isNone())
        return {};
    const std::string &whole = path->package.text();
    return m_layers.front().owner.package().store->game().redirects().object(
        {whole.substr(0, whole.find('.')),
         path->asset.isNone() ? whole.substr(whole.find_last_of("./") + 1) : path->asset.text()});
}

Object Member::object() const
{
    if (const auto *reference = value() ? value()->as<ObjectRef>() : nullptr)
        return m_layers.front().owner.package().resolve(*reference);
    const TopLevelName target = softTarget();
    const LoadedPackage *package =
        target.package.empty() ? nullptr : m_layers.front().owner.package().store->load(target.package);
    return package ? package->find(target.name) : Object();
}

std::string Member::referredPackage() const
{
    if (const auto *reference = value() ? value()->as<ObjectRef>() : nullptr)
        return m_layers.front().owner.package().packageOf(*reference);
    return softTarget().package;
}

} // namespace dryfire::unreal
