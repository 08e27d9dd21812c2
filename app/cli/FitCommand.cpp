#include "app/cli/Arguments.h"
#include "app/cli/Command.h"
#include "app/cli/WeaponOptions.h"
#include "core/analysis/spray/RecordingFit.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/project/FieldJson.h"
#include "core/formats/spray/RecordingCsv.h"
#include "core/model/AssetType.h"

namespace dryfire {

namespace {

Report describeFit(const Project &project, const RecordingFit &fit)
{
    Report report{.json = {{"mean_gap", fit.preview.meanGap}, {"worst_gap", fit.preview.worstGap}, {"better", nullptr}},
                  .summary = fit.describe()};
    if (!fit.better)
        return report;
    Project fitted = project;
    adoptFit(fitted, *fit.better);
    Json settings = Json::object();
    for (const AssetId id : {fit.better->weapon.id, Project::settingsId}) {
        for (const Field &field : assetType(project.find(id)->kind()).fields) {
            if (const FieldValue value = field.get(*fitted.find(id)); value != field.get(*project.find(id)))
                settings[std::string(field.key)] = fieldToJson(field, value, {fitted});
        }
    }
    report.json["better"] = {
        {"mean_gap", fit.better->meanGap}, {"worst_gap", fit.better->worstGap}, {"settings", settings}};
    return report;
}

Result<Report> runFit(const LoadedWeapon &loaded, const QString &file)
{
    const auto burstOfFile = [&](const AimRecording &recording) {
        return burstIn(recording).map_error([&](Error error) {
            error.file = file.toStdString();
            return error;
        });
    };
    return readTextFile(file, LostLetters::Allow)
        .and_then([&](const QString &text) { return readRecordingCsv(text, file); })
        .and_then(burstOfFile)
        .map([&](const RecordedBurst &burst) {
            return describeFit(loaded.project, fitRecording(loaded.project, loaded.weapon(), burst));
        });
}

} // namespace

Runner declareFit(CLI::App &command)
{
    const auto options = std::make_shared<WeaponOptions>();
    const auto file = std::make_shared<std::string>();
    addWeaponOptions(command, *options, "Rounds a minute; by default the weapon's");
    addOption(command, "--recording", "CSV", *file, "The game's aim in each frame, as time, pitch and yaw",
              Presence::Required);
    return [=] {
        return loadWeapon(*options).and_then(
            [&](const LoadedWeapon &loaded) { return runFit(loaded, toQString(*file)); });
    };
}

} // namespace dryfire
