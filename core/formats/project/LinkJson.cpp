#include "core/formats/project/LinkJson.h"

#include "core/files/Text.h"
#include "core/formats/project/SourcePaths.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/unreal/curves/CurveEnumNames.h"

namespace dryfire {

namespace {

constexpr std::array<std::string_view, 7> sourceKeys{"stored",       "inherited", "engine_default", "possibly_cpp",
                                                     "found_in_cpp", "config",    "graph"};

std::string optionalText(const JsonNode &object, std::string_view key)
{
    return object.has(key) ? object[key].text() : std::string();
}

ValueSource sourceFromJson(const JsonNode &node)
{
    return ValueSource(indexOfName(sourceKeys, node.text(), node.place()));
}

} // namespace

std::string_view keyOf(ValueSource source)
{
    return sourceKeys[std::size_t(source)];
}

void addAddress(Json &object, const Address &address)
{
    for (const auto &[key, text] :
         {std::pair("package", &address.package), {"row", &address.part}, {"property", &address.property}}) {
        if (!text->empty())
            object[key] = *text;
    }
}

Address addressFromJson(const JsonNode &object)
{
    return {optionalText(object, "package"), optionalText(object, "row"), optionalText(object, "property")};
}

void addConversion(Json &json, const Conversion &conversion)
{
    if (conversion.form == Conversion::Form::Opposite)
        json["opposite"] = true;
    else if (conversion != Conversion())
        json[conversion.form == Conversion::Form::Over ? "over" : "times"] = jsonNumber(conversion.factor);
}

SettingLink settingLinkFromJson(const JsonNode &node)
{
    // Format 2 numbered the settings that shared an address with "instance".
    node.allowOnly(
        {"package", "row", "property", "instance", "times", "over", "opposite", "source", "otherwise", "chosen"});
    SettingLink link{{node["package"].text(), optionalText(node, "row"), node["property"].text()}};
    if (node.has("over"))
        link.conversion = {Conversion::Form::Over, node["over"].number()};
    else if (node.has("opposite") && node["opposite"].value() == true)
        link.conversion.form = Conversion::Form::Opposite;
    else if (node.has("times"))
        link.conversion.factor = node["times"].number();
    if (link.conversion.factor == 0 || link.address.property.empty())
        node.fail("A link needs a property, and a factor other than 0.", "Correct it, or remove the link.");
    if (node.has("source"))
        link.source = sourceFromJson(node["source"]);
    if (node.has("otherwise"))
        link.fallback = {node["otherwise"]["value"].number(), sourceFromJson(node["otherwise"]["source"])};
    link.isChosen = node.has("chosen") && node["chosen"].value() == true;
    return link;
}

Json settingLinksToJson(const Asset &asset)
{
    Json links = Json::object();
    for (const auto &[key, link] : asset.links) {
        Json &entry = links[key] = Json::object();
        addAddress(entry, link.address);
        addConversion(entry, link.conversion);
        entry["source"] = keyOf(link.source);
        if (link.isChosen)
            entry["chosen"] = true;
        if (link.fallback)
            entry["otherwise"] = {{"value", jsonNumber(link.fallback->value)},
                                  {"source", keyOf(link.fallback->source)}};
    }
    return links;
}

void settingLinksFromJson(const JsonNode &node, Asset &asset)
{
    std::vector<std::string_view> keys;
    if (asset.kind() == AssetKind::Curve)
        keys.emplace_back(curveLinkKey);
    for (const Field &field : assetType(asset.kind()).fields) {
        if (canBeLinked(field) || canLinkReference(field) || asset.kind() == AssetKind::Settings)
            keys.push_back(field.key);
    }
    node.allowOnly(keys);
    for (const std::string_view key : keys) {
        if (node.has(key))
            asset.links[std::string(key)] = settingLinkFromJson(node[key]);
    }
}

Json valuesToJson(const GameValues &values)
{
    Json json = Json::object();
    for (const auto &[key, value] : values) {
        const auto *number = std::get_if<double>(&value);
        json[key] = number ? jsonNumber(*number) : Json(std::get<std::string>(value));
    }
    return json;
}

GameValues valuesFromJson(const JsonNode &node)
{
    if (!node.value().is_object())
        node.fail("This must be an object.", "Restore the file from version control.");
    GameValues values;
    for (const auto &member : node.value().items()) {
        const JsonNode value(member.value(), node.place() + '.' + member.key());
        values[member.key()] = member.value().is_string() ? GameValue(value.text()) : GameValue(value.number());
    }
    return values;
}

Json ancestorToJson(const Ancestor &ancestor)
{
    Json json{{"section", assetType(ancestor.kind).key}, {"agreed", valuesToJson(ancestor.values)}};
    for (const GameValues &values : ancestor.replaced)
        json["replaced"].push_back(valuesToJson(values));
    return json;
}

Ancestor ancestorFromJson(const JsonNode &node)
{
    const auto type = std::ranges::find(assetTypes(), node["section"].text(), &AssetType::key);
    if (type == assetTypes().end())
        node["section"].fail("There is no such section.", "Restore the file from version control.");
    Ancestor ancestor{type->kind, valuesFromJson(node["agreed"])};
    for (const JsonNode &values : node.has("replaced") ? node["replaced"].items() : std::vector<JsonNode>())
        ancestor.replaced.push_back(valuesFromJson(values));
    return ancestor;
}

Json ancestorsToJson(const FieldContext &context)
{
    // They are sorted as they are written, so that saving again changes nothing.
    std::map<std::string, const std::map<Address, Ancestor> *> byOrigin;
    for (const auto &[origin, ancestors] : context.project.ancestors())
        byOrigin[storedSourceOf(origin, context)] = &ancestors;
    Json entries = Json::array();
    for (const auto &[origin, ancestors] : byOrigin) {
        for (const auto &[address, ancestor] : *ancestors) {
            Json entry = Json::object();
            if (!origin.empty())
                entry["origin"] = origin;
            addAddress(entry, address);
            entry.update(ancestorToJson(ancestor));
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

void ancestorsFromJson(const JsonNode &node, const ProjectFolder &folder, Project &project)
{
    for (const JsonNode &entry : node.items()) {
        entry.allowOnly({"origin", "package", "row", "property", "instance", "section", "agreed", "replaced"});
        const Origin origin = resolveSource(optionalText(entry, "origin"), folder);
        Ancestor ancestor = ancestorFromJson(entry);
        // Format 2 had an ancestor for each of the settings that share an address. Where they differ, neither counts.
        if (const Ancestor *other = project.ancestor(origin, addressFromJson(entry));
            other && !agree(other->values, ancestor.values))
            ancestor.values.clear();
        project.setAncestor(origin, addressFromJson(entry), std::move(ancestor));
    }
}

} // namespace dryfire
