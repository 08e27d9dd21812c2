#include "core/unreal/values/StoredValues.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/model/Names.h"
#include "core/unreal/curves/CurveChannels.h"
#include "core/unreal/graph/Graph.h"
#include "core/unreal/package/Members.h"
#include "core/unreal/values/ValueCursor.h"
#include "core/unreal/values/ValuePaths.h"

#include <fmt/format.h>

#include <set>
#include <span>

namespace dryfire::unreal {

namespace {

const LoadedPackage *holderOf(const Member &member)
{
    return &member.layers().front().owner.package();
}

ValueSource sourceOf(const LoadedPackage *holder, const Object &asset)
{
    return !holder                   ? ValueSource::FoundInCpp
        : holder == &asset.package() ? ValueSource::Stored
                                     : ValueSource::Inherited;
}

/// `holder` is null for a value that no asset has.
void noteHolder(const Object &asset, const LoadedPackage *holder, StoredValue &value)
{
    value.source = holder || value.number ? sourceOf(holder, asset) : ValueSource::Stored;
    for (const Object &parent : holder == &asset.package() ? std::vector<Object>() : asset.lineage().blueprints) {
        if (&parent.package() != &asset.package())
            value.inheritsFrom.push_back(parent.package().path);
        if (&parent.package() == holder)
            break;
    }
}

/// The numbers of a vector or an array, each under its step.
std::vector<std::pair<std::string, double>> packedNumbersIn(const Member &member)
{
    std::vector<std::pair<std::string, double>> numbers;
    if (!member.isStored())
        return numbers;
    const Member::Layer &nearest = member.layers().front();
    for (const PackedNumber &packed : nearest.property
             ? packedNumbersOf(*nearest.property, nearest.owner.package().package)
             : std::vector<PackedNumber>()) {
        if (const double number = packed.readFrom(*packedBytesOf(*nearest.value)); std::isfinite(number))
            numbers.emplace_back(packed.step,
                                 packed.type == PackedNumber::Type::Float ? shortestDecimal(float(number)) : number);
    }
    return numbers;
}

void readNumber(const Object &asset, const ValueCursor &outer, const std::string &step, StoredValue &value)
{
    const ValueCursor cursor = outer.step(step);
    std::optional<ValueCursor::Number> number = cursor.number();
    for (const auto &[name, packed] : packedNumbersIn(outer.member())) {
        if (name == step)
            number = {packed, holderOf(outer.member())};
    }
    if (number) {
        value.number = number->value;
        value.sourceFile = number->inCpp.file;
    }
    value.isComputed = !number && cursor.defaultInCpp();
    if (const CppMember *locked = cursor.lockedBy(); locked && !cursor.member().isStored())
        value.whyReadOnly = fmt::format(
            "{} is no UPROPERTY that an asset may edit, and Dryfire never edits C++. Have a programmer change {}.",
            locked->name, (number ? number->inCpp : locked->place).describe());
    if (number && number->isSetAtStart)
        value.whyReadOnly =
            fmt::format("BeginPlay overwrites {}, and Dryfire never edits C++. Have a programmer change {}.", step,
                        number->inCpp.describe());
    noteHolder(asset, number ? number->holder : nullptr, value);
}

void readLiteral(const Object &asset, const Address &address, StoredValue &value)
{
    const std::optional<Node> node = findNode(asset.package(), address.part);
    if (const Pin *pin = node ? findLiteral(*node, address.property) : nullptr)
        value.number = numberOnPin(*pin);
    value.source = ValueSource::Graph;
    const std::vector<Object> &classes = asset.lineage().blueprints;
    if (!classes.empty() && !blueprintOfClass(classes.front()).ownMember("bRecompileOnLoad").isTrue(true))
        value.whyReadOnly = fmt::format(
            "{} is not compiled again when it is loaded, so the game would not see the change. Make it in Unreal.",
            assetNameOf(address.package));
}

void readReference(const Object &asset, const Member &member, StoredValue &value)
{
    if (member.isStored() && !member.layers().front().value->as<ObjectRef>())
        throw FileException({}, "The game has no hard reference to an asset there.", {});
    // Unreal does not save a reference to nothing.
    value.reference = member.referredPackage();
    noteHolder(asset, member.isStored() ? holderOf(member) : nullptr, value);
}

/// A child Blueprint may store only some members of a curve, and inherit the others.
Properties mergedMembersOf(const Member &curve)
{
    Properties merged;
    for (const Member::Layer &layer : curve.layers()) {
        for (const Property &member : layer.property ? valueOf<Properties>(*layer.property) : Properties()) {
            if (!findProperty(merged, member.name.text()))
                merged.push_back(member);
        }
    }
    return merged;
}

void readEmbeddedCurve(const AddressedPart &part, const Member &holder, const std::string &step, StoredValue &value)
{
    CurveData &curve = value.curve.emplace(CurveData{.curveClass = curveClassFor(step)});
    if (const std::optional<std::uint8_t> mode = part.row ? part.object.body().table->curveMode : std::nullopt) {
        value.isSimpleCurve = mode == Table::simpleCurves;
        curve.curve.channels[0] = (value.isSimpleCurve ? readSimpleCurve : readRichCurve)(part.row->members);
        return;
    }
    for (std::size_t channel = 0; channel < curve.usedChannels(); ++channel)
        curve.curve.channels[channel] = readRichCurve(mergedMembersOf(holder.at(step, std::int32_t(channel))));
    if (!holder.isStored())
        value.curve.reset();
}

std::string nameOfEmbeddedCurve(const Address &address)
{
    std::string name = assetNameOf(address.package) + (address.part.empty() ? "" : '.' + address.part);
    for (const std::string &step : stepsOf(address.property)) {
        if (step != "EditorCurveData" && step != "VectorCurves")
            name += '.' + step;
    }
    return name;
}

void listTimelineCurves(const Object &blueprint, std::vector<ListedCurve> &curves)
{
    const std::string &package = blueprint.package().path;
    for (const Object &timeline : blueprint.children()) {
        if (timeline.className() != "TimelineTemplate")
            continue;
        for (const auto &[tracks, reference, property] :
             {std::tuple("FloatTracks", "CurveFloat", "FloatCurve"), {"VectorTracks", "CurveVector", "FloatCurves"}}) {
            for (const Member &track : timeline.member(tracks).items()) {
                const Object curve = track[reference].object();
                const std::string name = fmt::format("{}.{}.{}", assetNameOf(package),
                                                     timeline.name().substr(0, timeline.name().rfind("_Template")),
                                                     track["TrackName"].text().value_or("Track"));
                if (curve && curve.outer() == blueprint)
                    curves.push_back({{package, curve.name(), property}, name});
            }
        }
    }
}

} // namespace

CurveClass curveClassFor(const std::string &property)
{
    return property.ends_with("FloatCurves") || property.ends_with("VectorCurves") ? CurveClass::CurveVector
                                                                                   : CurveClass::CurveFloat;
}

StoredValue readStoredValue(PackageStore &store, const Address &address, StoredKind kind)
{
    StoredValue value;
    try {
        const LoadedPackage *package = store.load(address.package);
        const Object asset = package ? package->mainObject() : Object();
        if (!asset)
            throw FileException({}, store.whyNotLoaded(address.package), {});
        value.file = asset.package().file;
        value.package = asset.package().path;
        if (isAddressOfPin(address)) {
            readLiteral(asset, address, value);
            return value;
        }
        const AddressedPart part = AddressedPart::of(asset, address.part);
        if (!part.object)
            throw FileException({}, fmt::format("{} no longer has {}.", assetNameOf(address.package), address.part),
                                {});
        const std::vector<std::string> steps = stepsOf(address.property);
        ValueCursor outer(part);
        for (const std::string &step : std::span(steps).first(steps.size() - 1))
            outer = outer.step(step);
        if (kind == StoredKind::Curve)
            readEmbeddedCurve(part, outer.member(), steps.back(), value);
        else if (kind == StoredKind::Reference)
            readReference(asset, outer.step(steps.back()).member(), value);
        else
            readNumber(asset, outer, steps.back(), value);
        // Without its parent, nobody can tell what a Blueprint inherits.
        if (const std::string &missing = asset.lineage().missingPackage;
            !missing.empty() && !value.number && !value.curve && value.reference.value_or("").empty())
            throw FileException({}, store.whyNotLoaded(missing), {});
    } catch (const FileException &failed) {
        value = {.file = value.file.isEmpty() ? store.game().fileOf(address.package) : value.file,
                 .problem = failed.error({}).message()};
    }
    return value;
}

bool mayHoldSettings(const Package &package)
{
    static const std::set<std::string, std::less<>> classesOfEngine{"Blueprint", "DataTable", "CurveTable",
                                                                    "PrimaryDataAsset"};
    static const std::vector<std::string> modulesWithoutSettings =
        namesIn("Engine, CoreUObject, UnrealEd, UMG, Niagara, EnhancedInput, AIModule, LevelSequence, MovieScene, "
                "Foliage, Landscape, "
                "ControlRig, IKRig, Metasound, Paper2D, PhysicsCore, Blutility, MediaAssets, GeometryCollection, PCG, "
                "StateTree, Slate");
    return std::ranges::any_of(package.exports, [&](const Export &object) {
        if (!object.outer.isNull() || !object.objectClass.isImport() || (object.flags & object_flags::isClassDefault))
            return false;
        const std::string &module = package.nameOf(package.outerOf(object.objectClass)).text();
        return classesOfEngine.contains(package.nameOf(object.objectClass).text())
            || std::ranges::none_of(modulesWithoutSettings,
                                    [&](const std::string &name) { return module.starts_with("/Script/" + name); });
    });
}

std::vector<ListedNumber> listNumbers(const LoadedPackage &package)
{
    std::vector<ListedNumber> numbers;
    const Object asset = package.mainObject();
    if (!asset || &asset.package() != &package)
        return numbers;
    for (const auto &entry : partsOf(asset)) {
        walkMembers(ValueCursor(entry.second), {}, [&](const std::string &path, const ValueCursor &cursor) {
            if (const std::optional<ValueCursor::Number> number = cursor.number())
                numbers.push_back({{package.path, entry.first, path},
                                   number->value,
                                   sourceOf(number->holder, asset),
                                   cursor.isSwitch()});
            for (const auto &[step, number] : packedNumbersIn(cursor.member()))
                numbers.push_back({{package.path, entry.first, fmt::format("{}/{}", path, step)},
                                   number,
                                   sourceOf(holderOf(cursor.member()), asset)});
            return true;
        });
    }
    return numbers;
}

std::vector<ListedCurve> listCurves(const LoadedPackage &package)
{
    std::vector<ListedCurve> curves;
    const Object asset = package.mainObject();
    if (!asset || &asset.package() != &package)
        return curves;
    for (const auto &entry : partsOf(asset)) {
        const AddressedPart &part = entry.second;
        if (part.row && asset.body().table->curveMode) {
            curves.push_back({{package.path, entry.first, "Keys"}, assetNameOf(package.path) + '.' + entry.first});
            continue;
        }
        walkMembers(ValueCursor(part), {}, [&](const std::string &path, const ValueCursor &cursor) {
            const Member &member = cursor.member();
            if (!member.isStored())
                return false;
            const Property *property = member.layers().front().property;
            if (!property || property->type.parameter(0).name != "RichCurve")
                return !member.layers().front().properties || member["ExternalCurve"].referredPackage().empty();
            const Address address{package.path, entry.first, MemberStep::parse(path).name};
            // A curve with four channels is a colour.
            if (const Member keys = member["Keys"]; keys.isStored() && holderOf(keys) == &package
                && property->name != "ColorCurves" && std::ranges::count(curves, address, &ListedCurve::address) == 0)
                curves.push_back({address, nameOfEmbeddedCurve(address)});
            return false;
        });
    }
    if (asset.isClassDefault() && !asset.lineage().blueprints.empty())
        listTimelineCurves(asset.lineage().blueprints.front(), curves);
    return curves;
}

} // namespace dryfire::unreal
