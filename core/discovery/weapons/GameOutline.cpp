#include "core/discovery/weapons/GameOutline.h"

#include "core/discovery/weapons/GraphOutline.h"
#include "core/files/Text.h"
#include "core/model/Names.h"
#include "core/unreal/NameWords.h"
#include "core/unreal/graph/GraphFlows.h"
#include "core/unreal/values/ValueCursor.h"

#include <fmt/format.h>

#include <ranges>

namespace dryfire {

namespace {

using unreal::Object;

bool isRelevant(const Profile &profile, const unreal::Package &package)
{
    std::string names;
    for (const unreal::NameEntry &entry : package.names)
        names += entry.text + ' ';
    return profile.has(Words::Relevant, toQString(lowerCase(names)));
}

/// The C++ classes that an object derives from, as far as the game's source tells. They have no prefix.
std::vector<std::string> nativeClassesOf(const Object &object)
{
    std::vector<std::string> names{object.lineage().nativeClass};
    for (const unreal::CppClass *type : object.package().store->game().source().lineageOf(cppClassOf(object))) {
        if (!type->parent.empty())
            names.push_back(type->parent.substr(1));
    }
    return names;
}

void describeClass(const Profile &profile, const Object &object, Holder &holder)
{
    const unreal::Lineage &lineage = object.lineage();
    holder.classes = classWordsOf(object);
    for (const Object &blueprint : lineage.blueprints) {
        holder.blueprints.push_back(holder.family = blueprint.package().path);
        holder.scopes.insert(holder.family);
    }
    for (const unreal::CppClass *type : object.package().store->game().source().lineageOf(cppClassOf(object))) {
        holder.scopes.insert(type->name);
        if (holder.family.empty() || profile.has(Words::AnyWeapon, spokenName(type->name)))
            holder.family = type->name;
        for (const auto &[member, value] : type->atStart)
            holder.setAtStart.insert(member);
        for (const std::string &package : type->packagesNamed)
            holder.references.push_back({{package}});
    }
    if (holder.family.empty()
        || (!cppClassOf(object) && profile.has(Words::AnyWeapon, spokenName(lineage.nativeClass))))
        holder.family = lineage.nativeClass;
    const QString native = spokenName(nativeClassesOf(object).back());
    if (profile.has(Words::Unrelated, native))
        holder.role = Holder::Role::Unrelated;
    else if (object.isClassDefault() && (object.part("CollisionCylinder") || profile.has(Words::Pawn, native)))
        holder.role = Holder::Role::Pawn;
    else if (!partOfClass(object, "ProjectileMovement").empty() && !profile.has(Words::NotFired, holder.classes))
        holder.role = Holder::Role::Flying;
}

Leaf leafAt(const Profile &profile, const Address &address, const unreal::ValueCursor &cursor, const Object &asset)
{
    const unreal::ValueCursor::Number number = *cursor.number();
    Leaf leaf{{address, number.value,
               !number.holder                          ? ValueSource::FoundInCpp
                   : number.holder == &asset.package() ? ValueSource::Stored
                                                       : ValueSource::Inherited}};
    for (const std::string &step : unreal::stepsOf(address.property)) {
        const QString words = spokenName(step);
        leaf.context += words + u' ';
        if (!profile.has(Words::Plain, words)) {
            leaf.name = words;
            leaf.variable = withoutMemberSuffix(step);
        }
    }
    leaf.isContested = number.isSetAtStart && cursor.member().number().value_or(number.value) != number.value;
    if (cursor.declaration() && cursor.declaration()->owner)
        leaf.declaredIn = cursor.declaration()->owner.package().path;
    const auto &namesInCode = asset.package().store->game().source().namesInCode();
    leaf.isOnlyReadInGraphs = cursor.declaration()
        && (cursor.declaration()->owner || (!namesInCode.empty() && !namesInCode.contains(leaf.variable)));
    return leaf;
}

void addTriggerSign(const Profile &profile, const Object &asset, const Address &address,
                    const unreal::ValueCursor &cursor, const std::optional<std::string> &text, Holder &holder)
{
    const auto modeNamed = [&](const QString &words) {
        return profile.has(Words::SemiAutomatic, words) ? std::optional(FireMode::Semi)
            : profile.has(Words::Automatic, words)      ? std::optional(FireMode::Auto)
                                                        : std::nullopt;
    };
    std::vector<std::string> steps = unreal::stepsOf(address.property);
    if (steps.size() > 1 && steps.back() == "TagName")
        steps.pop_back();
    const std::string variable = withoutMemberSuffix(steps.back());
    if (cursor.isSwitch()) {
        const std::optional<FireMode> whenOn = modeNamed(spokenName(variable));
        if (!whenOn || !cursor.number())
            return;
        const Conversion conversion{whenOn == FireMode::Auto ? Conversion::Form::Times : Conversion::Form::Opposite};
        const Leaf leaf = leafAt(profile, address, cursor, asset);
        holder.triggers.push_back({variable,
                                   conversion.toSetting(leaf.number.value) != 0 ? FireMode::Auto : FireMode::Semi, leaf,
                                   conversion});
    } else if (text && profile.has(Words::FireMode, spokenName(variable))) {
        // A gameplay tag says it in its last part. A "fire type" may as well be about what is fired.
        const std::optional<FireMode> mode = modeNamed(spokenName(text->substr(text->rfind('.') + 1)));
        if (mode || spokenName(*text).contains("burst"))
            holder.triggers.push_back({variable, mode});
    }
}

void addMember(const Profile &profile, const Object &asset, const std::string &path, const unreal::ValueCursor &cursor,
               Holder &holder)
{
    const Address address{holder.definition.package, holder.definition.part, path};
    const unreal::Member &member = cursor.member();
    const std::optional<unreal::ValueCursor::Number> number = cursor.isSwitch() ? std::nullopt : cursor.number();
    const std::optional<std::string> text = cursor.text();
    if (number)
        holder.leaves.push_back(leafAt(profile, address, cursor, asset));
    else
        addTriggerSign(profile, asset, address, cursor, text, holder);
    if ((number || text) && profile.has(Words::RowKey, spokenName(unreal::stepsOf(path).back())))
        holder.keys.insert(number ? fmt::format("{:g}", number->value) : lowerCase(*text));
    if (!member.isStored())
        return;
    const unreal::Member::Layer &nearest = member.layers().front();
    if (nearest.property && nearest.property->type.parameter(0).name == "RichCurve" && member["Keys"].isStored()) {
        const std::string &owner = member["Keys"].layers().front().owner.package().path;
        holder.references.push_back({{owner, address.part, path}, {}, spokenName(path), "CurveFloat"});
    } else if (const std::string package = member.referredPackage(); package.starts_with('/')
               && !package.starts_with("/Script/") && package != nearest.owner.package().path) {
        const auto *hard = nearest.value->as<unreal::ObjectRef>();
        holder.references.push_back({{package},
                                     address,
                                     spokenName(path),
                                     hard && hard->isImport()
                                         ? nearest.owner.package().package.imports.at(hard->index()).className.text()
                                         : ""});
    }
}

Holder holderOf(const Profile &profile, const Object &asset, const std::string &partName,
                const unreal::AddressedPart &part)
{
    const std::string &package = asset.package().path;
    const auto kind = part.row   ? Definition::Kind::Row
        : asset.isClassDefault() ? Definition::Kind::Blueprint
                                 : Definition::Kind::DataAsset;
    Holder holder{{kind, package, partName},
                  asset.package().file,
                  spokenName(partName.empty() ? assetNameOf(package) : partName)};
    if (part.row) {
        const unreal::Member rowStruct = asset.ownMember("RowStruct");
        const auto *type = rowStruct.isStored() ? rowStruct.layers().front().value->as<unreal::ObjectRef>() : nullptr;
        holder.classes =
            spokenName(assetNameOf(package) + ' ' + (type ? asset.package().package.nameOf(*type).text() : ""));
        holder.family = package;
    } else {
        describeClass(profile, part.object, holder);
    }
    std::map<std::string, std::string> attributes;
    walkMembers(unreal::ValueCursor(part), {}, [&](const std::string &path, const unreal::ValueCursor &cursor) {
        addMember(profile, asset, path, cursor, holder);
        if (path.ends_with("/Attribute/AttributeName"))
            attributes[path.substr(0, path.rfind("Attribute/"))] = cursor.member().text().value_or("");
        return !path.ends_with("/Keys");
    });
    // A gameplay effect says beside each number which attribute it is for.
    for (Leaf &leaf : holder.leaves) {
        for (const auto &[modifier, attribute] : attributes) {
            if (leaf.name.isEmpty() && leaf.number.address.property.starts_with(modifier))
                leaf.context = spokenName(attribute);
        }
    }
    if (holder.isPart() && holder.blueprints.empty() && part.object.lineage().endsInEngine())
        holder.leaves.clear();
    return holder;
}

} // namespace

std::string partOfClass(const Object &blueprint, std::string_view className)
{
    for (const std::string &name : blueprint.isClassDefault() ? blueprint.partNames() : std::vector<std::string>()) {
        const Object part = blueprint.part(name);
        if (part && std::ranges::any_of(nativeClassesOf(part), [&](const std::string &type) {
                return type.find(className) != std::string::npos;
            }))
            return name;
    }
    return {};
}

QString classWordsOf(const Object &object)
{
    std::string names;
    for (const Object &blueprint : object.lineage().blueprints)
        names += assetNameOf(blueprint.package().path) + ' ';
    for (const std::string &type : nativeClassesOf(object))
        names += type + ' ';
    return spokenName(names + assetNameOf(object.lineage().missingPackage));
}

void GameOutline::add(const Profile &profile, const Object &asset)
{
    const unreal::LoadedPackage &package = asset.package();
    if (!isRelevant(profile, package.package) || (asset.body().table && asset.body().table->curveMode))
        return;
    for (const auto &[name, part] : partsOf(asset)) {
        if (asset.body().table && !part.row)
            continue;
        Holder holder = holderOf(profile, asset, name, part);
        if (holder.isPart())
            holders.at({package.path}).references.push_back({holder.address()});
        holders.emplace(holder.address(), std::move(holder));
    }
    if (!asset.isClassDefault() || asset.body().table)
        return;
    const unreal::Graph graph = readGraph(package);
    const std::vector<unreal::Flow> flows = flowsOf(graph, package.path);
    uses.add(flows);
    hasUnreadGraphs |= !graph.isWhole;
    GraphOutline &outline = graphs[{package.path}] = outlineGraph(profile, graph, package.path);
    for (const unreal::Flow &flow : flows) {
        if (flow.to.scope.empty())
            outline.assigned.insert(flow.to.name);
    }
    holders.at({package.path}).keys.merge(rowNamesIn(graph));
}

const Holder *GameOutline::find(const Address &address) const
{
    const auto found = holders.find(address);
    return found == holders.end() ? nullptr : &found->second;
}

} // namespace dryfire
