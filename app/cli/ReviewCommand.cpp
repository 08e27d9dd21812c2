#include "app/cli/Arguments.h"
#include "app/cli/AuditOptions.h"
#include "core/files/Text.h"
#include "core/review/Review.h"

#include <QFileInfo>

namespace dryfire {

namespace {

struct ReviewArguments
{
    AuditOptions level;
    std::string output;
    std::string before;
};

Result<Report> reviewLoaded(const ReviewArguments &arguments, LoadedScene loaded)
{
    const Asset *level = loaded.scene.project.find(loaded.scene.level->id);
    ReviewSubject subject{
        level ? toQString(level->name)
              : QFileInfo(toQString(arguments.level.project + arguments.level.level)).completeBaseName(),
        QDate::currentDate(), loaded.scene};
    if (Result<Audit> audit = runAuditOf(arguments.level, loaded)) {
        subject.audit = std::make_shared<Audit>(std::move(*audit));
    } else {
        subject.problem = toQString(audit.error().problem);
        loaded.notes.push_back("warning: " + audit.error().message());
    }
    return loadEarlierVersion(loaded, arguments.before)
        .and_then([&](const std::optional<Scene> &before) {
            subject.before = before;
            return reviewOf(subject);
        })
        .and_then([&](const Page &page) { return writePage(page, toQString(arguments.output)); })
        .map([&] {
            return Report{.json = {{"file", arguments.output}},
                          .summary = {"Wrote " + arguments.output + '.'},
                          .notes = loaded.notes};
        });
}

} // namespace

Runner declareReview(CLI::App &command)
{
    const auto arguments = std::make_shared<ReviewArguments>();
    addAuditOptions(command, arguments->level);
    addOption(command, "-o,--output", "PAGE", arguments->output, "The page to write, as .html or .md",
              Presence::Required);
    addOption(command, "--before", "FILE", arguments->before,
              "An earlier copy of the map or the mesh, to say what has changed");
    return [arguments] {
        return pageFormatOf(toQString(arguments->output))
            .and_then([&](PageFormat) { return loadForAudit(arguments->level); })
            .and_then([&](const LoadedScene &loaded) { return reviewLoaded(*arguments, loaded); });
    };
}

} // namespace dryfire
