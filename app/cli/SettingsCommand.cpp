#include "app/cli/Command.h"
#include "core/formats/profile/Profile.h"
#include "core/formats/project/FieldJson.h"
#include "core/model/AssetType.h"

#include <fmt/format.h>

namespace dryfire {
namespace {

/// The summary is Markdown, and is the manual's reference page.
Report describeSettings()
{
    const Project empty;
    Report report;
    report.summary = {"# Settings", "",
                      "A key names its setting in the project file and after `--set`. This page is the output of "
                      "`dryfire-cli settings`."};
    for (const AssetType &type : assetTypes()) {
        report.summary.insert(report.summary.end(),
                              {"", fmt::format("## {}", type.pluralLabel), "", "| Key | Default | Takes | Meaning |",
                               "|---|---|---|---|"});
        for (const Field &field : type.fields) {
            const Json initial = fieldToJson(field, field.get(*type.defaults), {empty, {}});
            report.json[std::string(type.key)].push_back(
                {{"key", field.key},
                 {"label", field.label},
                 {"unit", field.unit},
                 {"default", initial},
                 {"takes", field.describeValues()},
                 {"game_name", field.isInRow ? shippedProfile().memberOf(field) : ""},
                 {"help", field.help}});
            const std::string inGame =
                !field.isInRow ? "" : fmt::format(" In the game: `{}`.", shippedProfile().memberOf(field));
            report.summary.push_back(fmt::format("| `{}` | `{}` | {} | {}{} |", field.key, initial.dump(),
                                                 field.describeValues(), field.help, inGame));
        }
    }
    return report;
}

} // namespace

Runner declareSettings(CLI::App &)
{
    return describeSettings;
}

} // namespace dryfire
