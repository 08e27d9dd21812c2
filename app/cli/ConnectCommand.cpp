#include "app/cli/Command.h"
#include "app/cli/GameOptions.h"
#include "core/connection/Helper.h"

namespace dryfire {

namespace {

Result<Report> runConnect(const ProjectAndGame &subject, bool removes)
{
    if (!subject.game.folder())
        return failure(
            {subject.opened.source.path.toStdString(), {}, "The project has no game.", "Import its .uproject first."});
    return (removes ? removeHelper : installHelper)(*subject.game.folder()).map([&](const QStringList &files) {
        Report report{.json = {{"files", Json::array()}}, .table = {{"File"}}};
        for (const QString &file : files) {
            report.json["files"].push_back(file.toStdString());
            report.table.push_back({file.toStdString()});
        }
        report.summary.emplace_back(!removes ? "The helper is in the game. Unreal loads it when it next starts."
                                        : files.isEmpty() ? "The game has no helper."
                                                          : "The helper has been removed.");
        return report;
    });
}

} // namespace

Runner declareConnect(CLI::App &command)
{
    const auto options = std::make_shared<GameOptions>();
    const auto removes = std::make_shared<bool>();
    addGameOptions(command, *options);
    addSwitch(command, "--remove", *removes, "Take the helper out of the game again");
    return [=] {
        return openWithGame(*options).and_then(
            [&](const ProjectAndGame &subject) { return runConnect(subject, *removes); });
    };
}

} // namespace dryfire
