#include "core/unreal/values/ValueWriter.h"

#include "core/files/FileException.h"
#include "core/mechanics/Angles.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"
#include "core/unreal/curves/CurveChannels.h"
#include "core/unreal/curves/CurveDigest.h"
#include "core/unreal/curves/CurvePackage.h"
#include "core/unreal/graph/Graph.h"
#include "core/unreal/objects/Renaming.h"
#include "core/unreal/package/Members.h"
#include "core/unreal/package/PackageFile.h"
#include "core/unreal/package/PropertyTypes.h"
#include "core/unreal/values/ValueCursor.h"
#include "core/unreal/values/ValuePaths.h"

#include <fmt/format.h>

#include <span>

namespace dryfire::unreal {

namespace {

class ValueEditor
{
public:
    ValueEditor(PackageStore &store, Package &package, const ValueEdit &edit)
        : m_package(package)
        , m_edit(edit)
        , m_asset(store.load(edit.address.package)->mainObject())
        , m_part(AddressedPart::of(m_asset, edit.address.part))
    {
    }

    void run()
    {
        const std::vector<std::string> steps = stepsOf(m_edit.address.property);
        Place place{&ownProperties(), nullptr, nullptr, ValueCursor(m_part)};
        clearPendingDefault(place.inherited.step(steps.front()).declaration());
        for (const std::string &step : std::span(steps).first(steps.size() - 1))
            place = enter(place, step);
        if (const auto *curve = std::get_if<CurveData>(&m_edit.value))
            return setCurve(place, steps.back(), *curve);
        if (const auto *reference = std::get_if<CurveReference>(&m_edit.value))
            return setReference(enter(place, steps.back()), *reference);
        const double number = std::get<double>(m_edit.value);
        setNumber(place, steps.back(), number);
        // The game walks by the cosine, which the editor keeps in step with the angle.
        if (m_edit.address.property == "WalkableFloorAngle")
            setNumber(place, "WalkableFloorZ", std::cos(radians(number)));
    }

private:
    /// A place in the package that is being edited, with what the game sees there.
    struct Place
    {
        /// It is set for a struct.
        Properties *members = nullptr;
        Value *value = nullptr;
        Property *property = nullptr;
        ValueCursor inherited;
    };

    [[noreturn]] void refuse(const std::string &problem, const std::string &remedy) const
    {
        throw FileException(describeAddress(m_edit.address), problem, remedy);
    }

    [[noreturn]] void refuseOverride() const
    {
        refuse("Dryfire cannot add an override of this value to the asset.",
               "Change it once in Unreal and save, and then apply again.");
    }

    Properties &ownProperties()
    {
        if (&m_part.object.package() != &m_asset.package())
            refuse("This Blueprint overrides nothing of that component, so it has no place for the value.",
                   "Change any setting of the component once in Unreal and save, and then apply again.");
        std::optional<ObjectBody> &body = m_package.exports.at(m_part.object.index()).body;
        if (!body)
            refuseOverride();
        // Unreal too saves the present names, and would otherwise find the value twice.
        renameMembers(*body, m_part.object);
        return m_part.row ? body->table->rows.at(std::size_t(m_part.row - m_asset.body().table->rows.data())).members
                          : body->properties;
    }

    /// A struct is overridden member by member, so its override starts empty.
    Property overrideOf(const Member::Layer &parent) const
    {
        const Package &other = parent.owner.package().package;
        const bool hasSameLayout =
            (other.version().ue5 >= ue5::tagTypeTrees) == (m_package.version().ue5 >= ue5::tagTypeTrees)
            && realSizeIn(other) == realSizeIn(m_package);
        const bool isPlainNumber =
            parent.property->type.parameters.empty() && parent.property->type.name != "ByteProperty";
        if ((!hasSameLayout && !isPlainNumber) || parent.value->as<Array>() || parent.value->as<Map>())
            refuseOverride();
        Property added = *parent.property;
        added.flags &= std::uint8_t(~tag_flags::hasExtension);
        added.extension = 0;
        if (added.arrayIndex != 0)
            added.flags |= tag_flags::hasArrayIndex;
        if (parent.properties)
            added.value = {Properties()};
        return added;
    }

    /// A Blueprint's next compile would put this text in place of what is written.
    void clearPendingDefault(const std::optional<Declaration> &variable) const
    {
        if (!variable || variable->cppMember || variable->defaultText.empty()
            || &variable->owner.package() != &m_asset.package() || m_part.row)
            return;
        std::optional<ObjectBody> &body = m_package.exports.at(variable->owner.index()).body;
        if (!body)
            refuseOverride();
        for (Value &item : findProperty(body->properties, "NewVariables")->value.as<Array>()->items) {
            Properties &members = *item.as<Properties>();
            if (valueOf<Name>(*findProperty(members, "VarName")) == variable->name)
                findProperty(members, "DefaultValue")->value = {std::string()};
        }
    }

    Property newProperty(const std::string &name, const ValueCursor &inherited) const
    {
        if (inherited.member().isStored())
            return overrideOf(inherited.member().layers().front());
        if (const std::optional<Declaration> &declared = inherited.declaration();
            declared && !declared->type.name.isNone())
            return {{Name(name), declared->type}, blankValueOf(declared->type, m_package)};
        if (std::holds_alternative<CurveReference>(m_edit.value) && m_edit.address.property.ends_with(name))
            return {{Name(name), {Name("ObjectProperty")}}, {ObjectRef()}};
        if (!m_edit.typeIfAbsent)
            refuseOverride();
        if (m_edit.typeIfAbsent == FieldType::Number)
            return {{Name(name), {Name("FloatProperty")}}, {0.0F}};
        return {{Name(name), {Name(m_edit.typeIfAbsent == FieldType::Switch ? "BoolProperty" : "IntProperty")}},
                {std::int64_t{0}}};
    }

    Place enter(const Place &place, const std::string &step) const
    {
        Place inner{.inherited = place.inherited.step(step)};
        if (place.members) {
            const auto [name, arrayIndex] = MemberStep::parse(step);
            inner.property = findProperty(*place.members, name, arrayIndex);
            if (!inner.property)
                inner.property = &place.members->emplace_back(newProperty(name, inner.inherited));
            inner.value = &inner.property->value;
        } else if (auto *array = place.value->as<Array>()) {
            const std::size_t index = QByteArray::fromStdString(step).toUInt();
            inner.value = index < array->items.size() ? &array->items[index] : nullptr;
        } else if (auto *map = place.value->as<Map>()) {
            const auto key =
                std::ranges::find(map->keys, step, [&](const Value &each) { return stepForKey(each, m_package); });
            const auto index = std::size_t(key - map->keys.begin());
            inner.value = index < map->values.size() ? &map->values[index] : nullptr;
        }
        if (!inner.value)
            refuseOverride();
        inner.members = inner.value->as<Properties>();
        return inner;
    }

    void requireWhole(double number, const IntegerLayout &layout) const
    {
        const double span = std::ldexp(1, 8 * layout.bytes - (layout.isSigned ? 1 : 0));
        if (std::abs(number - std::round(number)) > 1e-7 * std::max(1.0, std::abs(number)) || number >= span
            || number < (layout.isSigned ? -span : 0))
            refuse(fmt::format("The game stores a whole number here, which cannot be {:g}.", number),
                   "Choose a value that gives one.");
    }

    void setNumber(const Place &holder, const std::string &step, double number) const
    {
        if (!std::isfinite(float(number)))
            refuse("The link's conversion gives no number for this value.", "Choose another value.");
        for (const PackedNumber &packed :
             holder.property ? packedNumbersOf(*holder.property, m_package) : std::vector<PackedNumber>()) {
            if (packed.step != step)
                continue;
            if (packed.type == PackedNumber::Type::Int)
                requireWhole(number, {4, true});
            auto *plain = holder.value->as<PlainStruct>();
            return packed.writeTo(plain ? plain->bytes : holder.value->as<PackedArray>()->bytes,
                                  packed.type == PackedNumber::Type::Int ? std::round(number) : number);
        }
        const Place place = enter(holder, step);
        if (place.property && place.property->type.name == "BoolProperty") {
            place.property->flags =
                std::uint8_t((place.property->flags & ~tag_flags::isTrue) | (number != 0 ? tag_flags::isTrue : 0));
        } else if (auto *whole = place.value->as<std::int64_t>()) {
            requireWhole(number, place.property ? integerLayoutOf(place.property->type) : IntegerLayout{4, true});
            *whole = std::llround(number);
        } else if (auto *single = place.value->as<float>()) {
            *single = float(number);
        } else if (auto *wide = place.value->as<double>()) {
            *wide = number;
        } else {
            refuseOverride();
        }
    }

    void setReference(const Place &place, const CurveReference &curve) const
    {
        auto *reference = place.value->as<ObjectRef>();
        if (!reference)
            refuseOverride();
        const std::string given = classNameOf(curve.curveClass);
        if (const Object held = place.inherited.member().object();
            held && !curve.package.empty() && held.className() != given)
            refuse(fmt::format("The game has a {} here.", held.className()),
                   fmt::format("Choose a {}.", held.className()));
        *reference = curve.package.empty()
            ? ObjectRef()
            : m_package.importObject(curve.package, assetNameOf(curve.package), "/Script/Engine", given);
    }

    void setCurve(const Place &holder, const std::string &step, const CurveData &curve) const
    {
        if (curve.curveClass != curveClassFor(step))
            refuse("A curve inside another asset cannot change its class.", "Set its Class back.");
        if (!holder.members)
            refuseOverride();
        if (const std::optional<std::uint8_t> mode = m_part.row ? m_asset.body().table->curveMode : std::nullopt)
            (mode == Table::simpleCurves ? setSimpleCurve : setRichCurve)(*holder.members, curve.curve.channels[0],
                                                                          m_package.version());
        else
            setChannels(*holder.members, step, curve, m_package.version());
    }

    Package &m_package;
    const ValueEdit &m_edit;
    Object m_asset;
    AddressedPart m_part;
};

void setPin(PackageStore &store, Package &package, const ValueEdit &edit)
{
    // An earlier edit may have moved the pins, so they are read from the bytes that are being changed.
    std::optional<Node> node = findNode(store.load(edit.address.package)->mainObject().package(), edit.address.part);
    std::optional<ObjectBody> *body = node ? &package.exports.at(node->object.index()).body : nullptr;
    if (body && *body)
        node->pins = readPins(package, (*body)->tail);
    const Pin *pin = body && *body ? findLiteral(*node, edit.address.property) : nullptr;
    if (!pin || !std::holds_alternative<double>(edit.value))
        throw FileException(describeAddress(edit.address), "The graph has no such number.",
                            "Link it again in Details.");
    setLiteral((*body)->tail, *pin, std::get<double>(edit.value));
}

bool readsBack(PackageStore &store, const ValueEdit &edit)
{
    if (const auto *reference = std::get_if<CurveReference>(&edit.value)) {
        const std::optional<std::string> read = readStoredValue(store, edit.address, StoredKind::Reference).reference;
        return read && equalIgnoringCase(*read, reference->package);
    }
    const auto *curve = std::get_if<CurveData>(&edit.value);
    const StoredValue read = readStoredValue(store, edit.address, curve ? StoredKind::Curve : StoredKind::Number);
    return curve ? read.curve && digestOf(*read.curve) == digestOf(*curve)
                 : read.number && agree(*read.number, std::get<double>(edit.value));
}

} // namespace

QByteArray rewriteValue(PackageStore &store, const QByteArray &file, const ValueEdit &edit)
{
    QByteArray bytes = editPackage(file, [&](Package &package) {
        if (isAddressOfPin(edit.address))
            setPin(store, package, edit);
        else
            ValueEditor(store, package, edit).run();
    });
    PackageStore after(store.game());
    const std::string &path = store.load(edit.address.package)->mainObject().package().path;
    if (!after.substitute(path, bytes) || !readsBack(after, edit))
        refuseUnverified();
    return bytes;
}

} // namespace dryfire::unreal
