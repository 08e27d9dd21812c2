#include "app/cli/Arguments.h"
#include "app/cli/Command.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/project/FieldJson.h"
#include "core/model/UnknownNumbers.h"
#include "core/review/PatchNotes.h"
#include "core/sync/Migrations.h"
#include "core/sync/Versions.h"

#include <QFileInfo>

namespace dryfire {

namespace {

struct DiffArguments
{
    std::string before;
    std::string after;
    std::string output;
};

bool namesProject(const std::string &path)
{
    return toQString(path).endsWith(".dryfire", Qt::CaseInsensitive);
}

/// A game is read with the links of the project that it is compared with, if there is one.
Result<Version> readVersion(const std::string &path, const std::string &other)
{
    const QString name = QFileInfo(absolutePathOf(toQString(path))).fileName();
    const auto open = [](const std::string &file) {
        return openLinkedProject(toQString(file)).map([](const OpenedProject &opened) { return opened.project; });
    };
    const auto inGame = [&](const Project &linked) { return versionInGame(linked, toQString(path)); };
    return (namesProject(path)        ? open(path)
                : namesProject(other) ? open(other).and_then(inGame)
                                      : inGame({}))
        .map([&](const Project &project) { return Version{name, project}; });
}

Json keysToJson(const CurveAsset &asset)
{
    Json channels = Json::array();
    for (std::size_t channel = 0; channel < asset.usedChannels(); ++channel) {
        Json &keys = channels.emplace_back(Json::array());
        for (const CurveKey &key : asset.curve.channels[channel].keys)
            keys.push_back({shortestDecimal(key.time), shortestDecimal(key.value)});
    }
    return {{"name", asset.name}, {"keys", channels}};
}

Json sideToJson(const Project &project, const Asset *asset, const SettingChange &change)
{
    const Field *field = change.field;
    if (!asset || (field && isUnknown(*asset, field->key)))
        return {};
    if (!field)
        return change.before && change.after ? keysToJson(*asset->as<CurveAsset>()) : Json(asset->name);
    const FieldValue value = field->get(*asset);
    const auto *curve = field->refersToCurve() ? project.find<CurveAsset>(std::get<AssetId>(value)) : nullptr;
    return curve ? keysToJson(*curve) : fieldToJson(*field, value, {project});
}

Report reportChanges(const Project &before, const Project &after)
{
    Report report{.json = {{"changes", Json::array()}}, .table = {{"Asset", "Setting", "Before", "After"}}};
    for (const SettingChange &change : changesBetween(before, after))
        report.json["changes"].push_back({{"asset", change.asset().name},
                                          {"setting",
                                           change.field                        ? change.field->key
                                               : change.before && change.after ? "keys"
                                                                               : "name"},
                                          {"before", sideToJson(before, change.before, change)},
                                          {"after", sideToJson(after, change.after, change)}});
    for (const ChangeRow &row : describeChanges(before, after))
        report.table.push_back(
            {row.asset.toStdString(), row.setting.toStdString(), row.before.toStdString(), row.after.toStdString()});
    if (report.table.size() == 1)
        report.summary.emplace_back("Nothing differs.");
    return report;
}

Result<Report> runDiff(const DiffArguments &arguments)
{
    const QString page = toQString(arguments.output);
    return (page.isEmpty() ? PageFormat::Html : pageFormatOf(page))
        .and_then([&](PageFormat) { return readVersion(arguments.before, arguments.after); })
        .and_then([&](const Version &before) {
            return readVersion(arguments.after, arguments.before).and_then([&](const Version &after) {
                return (page.isEmpty() ? Result<>()
                                       : writePage(patchNotesOf(before, after, QDate::currentDate()), page))
                    .map([&] { return reportChanges(before.project, after.project); });
            });
        });
}

} // namespace

Runner declareDiff(CLI::App &command)
{
    const auto arguments = std::make_shared<DiffArguments>();
    addOption(command, "before", "BEFORE", arguments->before, "A .dryfire file, a .uproject or a game's folder",
              Presence::Required);
    addOption(command, "after", "AFTER", arguments->after, "The same, for the newer version", Presence::Required);
    addOption(command, "-o,--output", "PAGE", arguments->output, "Also write patch notes there, as .html or .md");
    return [arguments] { return runDiff(*arguments); };
}

} // namespace dryfire
