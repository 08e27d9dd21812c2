#include "app/cli/Arguments.h"
#include "app/cli/Command.h"
#include "core/files/Text.h"
#include "core/formats/project/FieldJson.h"
#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/LinkedSettings.h"
#include "core/model/ShownNumbers.h"
#include "core/model/UnknownNumbers.h"
#include "core/sync/Migrations.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

const char *sourceKeyOf(ValueSource source)
{
    return std::array{"stored", "stored", "engine", "cpp", "cpp", "stored", "graph"}[std::size_t(source)];
}

Json numberToJson(const Project &project, const Weapon &weapon, const Field &field)
{
    const auto link = weapon.links.find(std::string(field.key));
    const bool isKnown = !isUnknown(weapon, field.key);
    Json json{{"value",
               !isKnown                              ? Json()
                   : field.type == FieldType::Choice ? fieldToJson(field, field.get(weapon), {project, {}})
                                                     : jsonNumber(settingAsNumber(weapon, field))},
              {"source",
               !isKnown                              ? "unknown"
                   : isTriggerAsFound(weapon, field) ? "stored"
                                                     : "typed"},
              {"package", nullptr},
              {"part", nullptr},
              {"property", nullptr}};
    if (link != weapon.links.end()) {
        const auto &[package, part, property] = link->second.address;
        json.update({{"source", sourceKeyOf(link->second.source)},
                     {"package", package},
                     {"part", part},
                     {"property", property}});
    }
    return json;
}

Report describeWeapons(const Project &project)
{
    const AssetType &type = assetType(AssetKind::Weapon);
    Report report{.json = {{"weapons", Json::array()}}, .table = {{"Weapon", "Setting", "Value", "Source", "Place"}}};
    for (const Weapon *weapon : project.all<Weapon>()) {
        const Address address =
            weapon->location.dataAsset.empty() ? weapon->definition.address() : addressOfRow(project, *weapon);
        Json numbers = Json::object();
        for (const Field &field : type.fields) {
            const auto link = weapon->links.find(std::string(field.key));
            if (!canBeLinked(field)
                || (link == weapon->links.end() && field.key != triggerKey
                    && std::ranges::count(keysOfGunNumbers(), field.key) == 0))
                continue;
            const Json &number = numbers[std::string(field.key)] = numberToJson(project, *weapon, field);
            report.table.push_back(
                {weapon->name, std::string(field.label),
                 number["value"].is_null() ? "" : describeNumber(field, shownNumber(project, *weapon, field)),
                 std::string(labelOfSource(*weapon, field)),
                 link == weapon->links.end() ? "" : describeAddress(link->second.address)});
        }
        const auto orNull = [](const std::string &text) { return text.empty() ? Json() : Json(text); };
        report.json["weapons"].push_back(
            {{"name", weapon->name},
             {"package", orNull(address.package)},
             {"row", orNull(address.part)},
             {"point_blank_damage",
              isUnknown(*weapon, "damage") ? Json() : Json(shownNumber(project, *weapon, *type.field("damage")))},
             {"numbers", numbers}});
    }
    if (report.table.size() == 1)
        report.summary.emplace_back("The project has no weapons.");
    return report;
}

} // namespace

Runner declareWeapons(CLI::App &command)
{
    const auto project = std::make_shared<std::string>();
    addOption(command, "project", "PROJECT", *project, "A .dryfire file", Presence::Required);
    return [project] {
        return openLinkedProject(toQString(*project)).map([](const OpenedProject &opened) {
            return describeWeapons(opened.project);
        });
    };
}

} // namespace dryfire
