#include "core/formats/project/LinkJson.h"

#include "core/unreal/curves/CurveEnumNames.h"
#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"

namespace dryfire {

namespace {

constexpr std::array<std::string_view, 6> sourceKeys{"stored",       "inherited",    "engine_default",
                                                     "possibly_cpp", "found_in_cpp", "config"};

std::string optionalText(const JsonNode &object, std::string_view key)
{
    return object.has(key) ? object[key].text() : std::string();
}

ValueSource sourceFromJson(const JsonNode &node)
{
    return ValueSource(indexOfName(sourceKeys, node.text(), node.place()));
}

SettingLink settingLinkFromJson(const JsonNode &node)
{
    node.allowOnly({"package", "row", "property", "instance", "times", "over", "source", "otherwise"});
    const GameAddress address = addressFromJson(node);
    SettingLink link{{node["package"].text(), address.row, node["property"].text()}};
    link.instance = address.instance;
    if (node.has("over"))
        link.conversion = {Conversion::Form::Over, node["over"].number()};
    else if (node.has("times"))
        link.conversion.factor = node["times"].number();
    if (link.conversion.factor == 0 || link.address.property.empty())
        node.fail("A link needs a property, and a factor other than 0.", "Correct it, or remove the link.");
    if (node.has("source"))
        link.source = sourceFromJson(node["source"]);
    if (node.has("otherwise"))
        link.fallback = {node["otherwise"]["value"].number(), sourceFromJson(node["otherwise"]["source"])};
    return link;
}

} // namespace

std::string_view keyOf(ValueSource source)
{
    return sourceKeys[std::size_t(source)];
}

void addAddress(Json &object, const GameAddress &address)
{
    for (const auto &[key, text] :
         {std::pair("package", &address.package), {"row", &address.row}, {"property", &address.property}}) {
        if (!text->empty())
            object[key] = *text;
    }
    if (address.instance != 0)
        object["instance"] = address.instance;
}

GameAddress addressFromJson(const JsonNode &object)
{
    return {optionalText(object, "package"), optionalText(object, "row"), optionalText(object, "property"),
            object.has("instance") ? int(std::clamp(object["instance"].number(), 0.0, 1e9)) : 0};
}

Json settingLinksToJson(const Asset &asset)
{
    Json links = Json::object();
    for (const auto &[key, link] : asset.links) {
        Json &entry = links[key] = Json::object();
        addAddress(entry, baseAddressOf(link));
        if (link.conversion != Conversion())
            entry[link.conversion.form == Conversion::Form::Over ? "over" : "times"] =
                jsonNumber(link.conversion.factor);
        entry["source"] = keyOf(link.source);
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
        if (canBeLinked(field) || asset.kind() == AssetKind::Settings)
            keys.push_back(field.key);
    }
    node.allowOnly(keys);
    for (const std::string_view key : keys) {
        if (node.has(key))
            asset.links[std::string(key)] = settingLinkFromJson(node[key]);
    }
}

Json baseToJson(const Base &base)
{
    Json values = Json::object();
    for (const auto &[key, value] : base.values) {
        const auto *number = std::get_if<double>(&value);
        values[key] = number ? jsonNumber(*number) : Json(std::get<std::string>(value));
    }
    return {{"section", assetType(base.kind).key}, {"agreed", std::move(values)}};
}

Base baseFromJson(const JsonNode &node)
{
    const std::string remedy = "Restore the file from version control.";
    const auto type = std::ranges::find(assetTypes(), node["section"].text(), &AssetType::key);
    if (type == assetTypes().end())
        node["section"].fail("There is no such section.", remedy);
    const JsonNode agreed = node["agreed"];
    if (!agreed.value().is_object())
        agreed.fail("This must be an object.", remedy);
    Base base{type->kind, {}};
    for (const auto &member : agreed.value().items()) {
        const JsonNode value(member.value(), agreed.place() + '.' + member.key());
        base.values[member.key()] = member.value().is_string() ? GameValue(value.text()) : GameValue(value.number());
    }
    return base;
}

Json linkToJson(const GameLink &link, const ProjectFolder &folder)
{
    Json entries = Json::array();
    for (const auto &[origin, bases] : link.origins) {
        for (const auto &[address, base] : bases) {
            Json entry = Json::object();
            if (!origin.empty())
                entry["origin"] = folder.relativePathOf(toQString(origin)).toStdString();
            addAddress(entry, address);
            entry.update(baseToJson(base));
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

GameLink linkFromJson(const JsonNode &node, const ProjectFolder &folder)
{
    GameLink link;
    for (const JsonNode &entry : node.items()) {
        entry.allowOnly({"origin", "package", "row", "property", "instance", "section", "agreed"});
        const QString origin = toQString(optionalText(entry, "origin"));
        link.set(origin.isEmpty() ? Origin() : folder.resolve(origin).toStdString(), addressFromJson(entry),
                 baseFromJson(entry));
    }
    return link;
}

} // namespace dryfire
