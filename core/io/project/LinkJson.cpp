#include "core/io/project/LinkJson.h"

#include "core/io/text/Text.h"
#include "core/model/AssetType.h"

namespace dryfire {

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

Json linkToJson(const GameLink &link, const QDir &folder)
{
    Json entries = Json::array();
    for (const auto &[origin, bases] : link.origins) {
        for (const auto &[address, base] : bases) {
            Json entry = Json::object();
            if (!origin.empty()) {
                const QString relative = folder.relativeFilePath(toQString(origin));
                entry["origin"] = relative.isEmpty() ? "." : relative.toStdString();
            }
            if (!address.package.empty())
                entry["package"] = address.package;
            if (!address.row.empty())
                entry["row"] = address.row;
            entry.update(baseToJson(base));
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

GameLink linkFromJson(const JsonNode &node, const QDir &folder)
{
    GameLink link;
    for (const JsonNode &entry : node.items()) {
        entry.allowOnly({"origin", "package", "row", "section", "agreed"});
        const auto textOf = [&](std::string_view key) { return entry.has(key) ? entry[key].text() : std::string(); };
        const QString origin = toQString(textOf("origin"));
        link.set(origin.isEmpty() ? Origin() : QDir::cleanPath(folder.absoluteFilePath(origin)).toStdString(),
                 {textOf("package"), textOf("row")}, baseFromJson(entry));
    }
    return link;
}

} // namespace dryfire
