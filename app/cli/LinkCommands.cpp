#include "app/cli/Command.h"
#include "app/cli/GameOptions.h"
#include "core/analysis/Wording.h"
#include "core/discovery/GameSearch.h"
#include "core/discovery/SimilarLinks.h"
#include "core/files/Text.h"
#include "core/formats/project/LinkJson.h"
#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire {

namespace {

struct NumbersOptions
{
    std::string game;
    std::string words;
};

Result<Report> runNumbers(const NumbersOptions &options)
{
    if (!QFileInfo::exists(toQString(options.game)))
        return failure({options.game, {}, "There is no such game.", "Name its .uproject or its folder."});
    Report report{.json = {{"numbers", Json::array()}, {"skipped", Json::array()}},
                  .table = {{"Package", "Part", "Property", "Value", "Source"}}};
    const GameNumbers listed = listGameNumbers(GameFolder(toQString(options.game)));
    for (const auto &[file, error] : listed.skipped) {
        report.json["skipped"].push_back({{"file", file.toStdString()},
                                          {"reason", Error{{}, error.place, error.problem, error.remedy}.message()},
                                          {"damaged", error.fault != Fault::Unsupported}});
        report.notes.push_back("warning: skipped " + error.message());
    }
    for (const unreal::ListedNumber &number : listed.numbers) {
        if (!hasAllWords(number.address, toQString(options.words)))
            continue;
        const auto &[package, part, property] = number.address;
        report.json["numbers"].push_back({{"package", package},
                                          {"part", part},
                                          {"property", property},
                                          {"value", jsonNumber(number.value)},
                                          {"source", keyOf(number.source)}});
        report.table.push_back(
            {package, part, property, fmt::format("{}", number.value), std::string(labelOf(number.source))});
    }
    report.summary.push_back(fmt::format("Found {}.", counted(std::ssize(report.table) - 1, "number")));
    return report;
}

struct LinkOptions
{
    GameOptions subject;
    std::string asset;
    std::string setting;
    Address address;
    std::optional<double> times;
    std::optional<double> over;
    bool isOpposite = false;
    bool linksAll = false;
    bool removes = false;
};

/// A character's climb settings and its unit type have the same name, so there may be several.
Result<std::vector<AssetId>> assetsToLink(const Project &project, const LinkOptions &options)
{
    std::vector<AssetId> assets;
    for (const AssetType &type : assetTypes()) {
        const Asset *asset = project.findTyped(type.kind, options.asset);
        if (const Field *field = type.field(options.setting);
            asset && field && (canBeLinked(*field) || canLinkReference(*field)))
            assets.push_back(asset->id);
    }
    if (assets.empty())
        return failure({options.subject.project,
                        {},
                        fmt::format("No asset named \"{}\" has a number or a curve \"{}\" that can be linked.",
                                    options.asset, options.setting),
                        "\"dryfire-cli settings\" lists the keys."});
    return assets;
}

Result<> linkReference(Project &project, const LinkedGame &game, AssetId asset, const Field &field,
                       const Address &address)
{
    const unreal::StoredValue stored = readStoredValue(game.packages(), address, unreal::StoredKind::Reference);
    const CurveAsset *curve = findCurveAt(project, {stored.reference.value_or("")});
    if (!curve)
        return failure({stored.file.toStdString(),
                        {},
                        stored.problem.empty()
                            ? fmt::format("{} refers to no curve that the project has.", describeAddress(address))
                            : stored.problem,
                        "Import the game, and name a property that holds a curve."});
    linkToCurve(project, asset, field, {address, {}, stored.source, {}, true}, curve->id);
    return {};
}

Result<> linkAsset(Project &project, const LinkedGame &game, AssetId asset, const LinkOptions &options)
{
    if (!game.folder() || options.address.package.empty() || options.address.property.empty()
        || (options.times && options.over) || options.times == 0.0 || options.over == 0.0)
        return failure(
            {{},
             {},
             "A link needs a game's folder, --package and --property, and at most one factor, which is not 0.",
             "\"dryfire-cli numbers\" lists what can be linked."});
    const Field &field = *assetType(project.find(asset)->kind()).field(options.setting);
    if (options.isOpposite && (!field.linksToSwitch() || options.times || options.over))
        return failure({{}, {}, "--opposite is for a switch or the trigger, and takes no factor.", "Leave it out."});
    if (field.refersToCurve())
        return linkReference(project, game, asset, field, options.address);
    const unreal::StoredValue stored = readStoredValue(game.packages(), options.address, unreal::StoredKind::Number);
    if (!stored.number)
        return failure({stored.file.toStdString(),
                        {},
                        stored.problem.empty()
                            ? fmt::format("The game stores no number at {}.", describeAddress(options.address))
                            : stored.problem,
                        "\"dryfire-cli numbers\" lists what can be linked."});
    const NumberChoice choice{asset, {options.address, *stored.number, stored.source}};
    linkToChoices(project, field,
                  options.isOpposite ? Conversion{Conversion::Form::Opposite}
                      : options.over ? Conversion{Conversion::Form::Over, *options.over}
                                     : Conversion{Conversion::Form::Times, options.times.value_or(1)},
                  options.linksAll ? choicesLike(project, choice, listGameNumbers(*game.folder()).numbers)
                                   : std::vector{choice});
    return {};
}

Report describeLinks(const Project &project, const std::string &key)
{
    Report report{.json = {{"links", Json::array()}}, .table = {{"Asset", "Value", "Link"}}};
    for (const auto &asset : project.assets()) {
        const Field *field = assetType(asset->kind()).field(key);
        if (!field || !asset->links.contains(key))
            continue;
        const Json value = fieldToJson(*field, field->get(*asset), {project, {}});
        Json entry{
            {"asset", asset->name},
            {"setting", key},
            {"value",
             canBeLinked(*field) && !field->isChoiceBySwitch ? jsonNumber(settingAsNumber(*asset, *field)) : value}};
        entry.update(settingLinksToJson(*asset)[key]);
        report.json["links"].push_back(std::move(entry));
        report.table.push_back({asset->name, value.dump(), describeLink(asset->links.at(key))});
    }
    return report;
}

Result<Report> runLink(const LinkOptions &options, ProjectAndGame subject)
{
    Project &project = subject.opened.project;
    const Result<std::vector<AssetId>> assets = assetsToLink(project, options);
    if (!assets)
        return failure(assets.error());
    for (const AssetId id : *assets) {
        if (options.removes)
            removeLink(project, id, options.setting);
        else if (const Result<> linked = linkAsset(project, subject.game, id, options); !linked)
            return failure(linked.error());
    }
    return saveProject(project, subject.opened.source).map([&] { return describeLinks(project, options.setting); });
}

} // namespace

Runner declareNumbers(CLI::App &command)
{
    const auto options = std::make_shared<NumbersOptions>();
    addOption(command, "game", "GAME", options->game, "A .uproject, or the game's folder", Presence::Required);
    addOption(command, "--find", "WORDS", options->words, "List only the numbers whose address has all of these words");
    return [options] { return runNumbers(*options); };
}

Runner declareLink(CLI::App &command)
{
    constexpr double largestFactor = 1e9;
    const auto options = std::make_shared<LinkOptions>();
    addGameOptions(command, options->subject);
    addOption(command, "--asset", "NAME", options->asset, "The asset whose setting is linked", Presence::Required);
    addOption(command, "--setting", "KEY", options->setting, "The setting, such as fire_rate", Presence::Required);
    addOption(command, "--package", "PATH", options->address.package,
              "The game's asset, such as /Game/Weapons/BP_Rifle");
    addOption(command, "--part", "NAME", options->address.part, "Its component or row, if the number lies in one");
    addOption(command, "--property", "PATH", options->address.property, "The property, such as WeaponInfo/MagSize");
    addNumberOption(command, "--times", options->times, -largestFactor, largestFactor,
                    "The setting is the stored number times this");
    addNumberOption(command, "--over", options->over, -largestFactor, largestFactor,
                    "The setting is this divided by the stored number");
    addSwitch(command, "--opposite", options->isOpposite, "The setting is on where the stored switch is off");
    addSwitch(command, "--all", options->linksAll,
              "Link the other assets of its kind the same way, going by their names");
    addSwitch(command, "--remove", options->removes, "Remove the link, and keep the value");
    return [options] {
        return openWithGame(options->subject).and_then([&](const ProjectAndGame &subject) {
            return runLink(*options, subject);
        });
    };
}

} // namespace dryfire
