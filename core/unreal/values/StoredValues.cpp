#include "core/unreal/values/StoredValues.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/unreal/curves/CurveChannels.h"
#include "core/unreal/package/Members.h"
#include "core/unreal/values/ValuePaths.h"
#include "core/model/Names.h"

#include <fmt/format.h>

#include <set>
#include <span>

namespace dryfire::unreal {

namespace {

/// Gets a property path, and the member that it leads to. Returning false keeps the walk out of that member.
using MemberVisitor = std::function<bool(const std::string &, const Member &)>;

void walkMembers(const Member &member, const std::string &path, const MemberVisitor &visit)
{
    for (const auto &[step, inner] : stepsFrom(member)) {
        const std::string innerPath = path.empty() ? step : fmt::format("{}/{}", path, step);
        if (!step.empty() && visit(innerPath, inner))
            walkMembers(inner, innerPath, visit);
    }
}

/// The asset itself, and then its rows or its components.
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

ValueSource sourceOf(const Member &member, const Object &asset)
{
    return &member.layers().front().owner.package() == &asset.package() ? ValueSource::Stored : ValueSource::Inherited;
}

/// The numbers of a vector or an array, each under its step.
std::vector<std::pair<std::string, double>> packedNumbersIn(const Member &member)
{
    std::vector<std::pair<std::string, double>> numbers;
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

void readNumber(const Object &asset, const Member &holder, const std::string &step, StoredValue &value)
{
    const Member member = takeStep(holder, step);
    value.number = member.number();
    if (value.number)
        value.source = sourceOf(member, asset);
    if (member.isStored() || !holder.isStored())
        return;
    for (const auto &[name, number] : packedNumbersIn(holder)) {
        if (name == step) {
            value.number = number;
            value.source = sourceOf(holder, asset);
        }
    }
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

std::string nameOfEmbeddedCurve(const StoredAddress &address)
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

StoredValue readStoredValue(PackageStore &store, const StoredAddress &address, StoredKind kind)
{
    StoredValue value{.file = store.game().fileOf(address.package)};
    try {
        const LoadedPackage *package = store.load(address.package);
        const Object asset = package ? package->mainObject() : Object();
        if (!asset)
            throw FileException({}, store.whyNotLoaded(address.package), {});
        value.file = asset.package().file;
        value.package = asset.package().path;
        const AddressedPart part = AddressedPart::of(asset, address.part);
        if (!part.object)
            throw FileException({}, fmt::format("{} no longer has {}.", assetNameOf(address.package), address.part),
                                {});
        const std::vector<std::string> steps = stepsOf(address.property);
        Member holder = part.members();
        for (const std::string &step : std::span(steps).first(steps.size() - 1))
            holder = takeStep(holder, step);
        if (kind == StoredKind::Curve)
            readEmbeddedCurve(part, holder, steps.back(), value);
        else
            readNumber(asset, holder, steps.back(), value);
        // Without its parent, nobody can tell what a Blueprint inherits.
        if (const std::string &missing = asset.lineage().missingPackage;
            !missing.empty() && !value.number && !value.curve)
            throw FileException({}, store.whyNotLoaded(missing), {});
    } catch (const FileException &failed) {
        value = {.file = value.file, .problem = failed.error({}).message()};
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
        walkMembers(entry.second.members(), {}, [&](const std::string &path, const Member &member) {
            const Property *property = member.layers().front().property;
            if (const std::optional<double> number = member.number())
                numbers.push_back({{package.path, entry.first, path},
                                   *number,
                                   sourceOf(member, asset),
                                   property && property->type.name == "BoolProperty"});
            for (const auto &[step, number] : packedNumbersIn(member))
                numbers.push_back(
                    {{package.path, entry.first, fmt::format("{}/{}", path, step)}, number, sourceOf(member, asset)});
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
        walkMembers(part.members(), {}, [&](const std::string &path, const Member &member) {
            const Property *property = member.layers().front().property;
            if (!property || property->type.parameter(0).name != "RichCurve")
                return !member.layers().front().properties || member["ExternalCurve"].referredPackage().empty();
            const StoredAddress address{package.path, entry.first, MemberStep::parse(path).name};
            // A curve with four channels is a colour.
            if (const Member keys = member["Keys"]; keys.isStored() && sourceOf(keys, asset) == ValueSource::Stored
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
