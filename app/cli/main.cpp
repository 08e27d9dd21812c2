#include "app/cli/Command.h"
#include "core/files/Console.h"
#include "core/files/FileException.h"
#include "core/files/Runtime.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QFileInfo>

#include <array>
#include <csignal>
#include <iostream>
#include <map>

namespace dryfire {
namespace {

constexpr int exitBadInput = 2;

struct CommandInfo
{
    const char *name;
    const char *help;
    Runner (*declare)(CLI::App &);
};

const std::array commands{
    CommandInfo{"import", "Add a game's weapons, projectiles, characters and maps to a project", declareImport},
    CommandInfo{"status", "List what differs between a project and its game", declareStatus},
    CommandInfo{"apply", "Write a project's changes into its game", declareApply},
    CommandInfo{"restore", "Take the last apply back", declareRestore},
    CommandInfo{"connect", "Put the helper into the game, so that Unreal can stay open", declareConnect},
    CommandInfo{"weapons", "List a project's weapons, with where each number comes from", declareWeapons},
    CommandInfo{"numbers", "List the numbers in a game's Blueprints, data assets and tables", declareNumbers},
    CommandInfo{"link", "Tie a setting to one of the game's numbers", declareLink},
    CommandInfo{"curve", "Evaluate a curve file", declareCurve},
    CommandInfo{"recoil", "Fire a weapon and list where each bullet goes", declareRecoil},
    CommandInfo{"solve", "Find the pattern that gives a table of bullet holes", declareSolve},
    CommandInfo{"fit", "Compare a weapon with a recording of the game, and find the reading that fits", declareFit},
    CommandInfo{"balance", "Compare weapons' time to kill over distance, with a simulated player", declareBalance},
    CommandInfo{"diff", "List what differs between two projects or games, and write patch notes", declareDiff},
    CommandInfo{"bounce", "Fly a projectile through a level and list its hits", declareBounce},
    CommandInfo{"climb", "Run a character's vault and ledge checks", declareClimb},
    CommandInfo{"squad", "Place a spawner's members", declareSquad},
    CommandInfo{"trace", "Trace lines through a map or a mesh", declareTrace},
    CommandInfo{"map", "List a map's bounds, player starts and unresolved collision", declareMap},
    CommandInfo{"climb-map", "Run the climb checks at every walkable spot", declareClimbMap},
    CommandInfo{"ricochet-fan", "Fly many projectiles within a launcher's aim error", declareRicochetFan},
    CommandInfo{"bank-shots", "Find the aims that reach a launcher's target", declareBankShots},
    CommandInfo{"spawn-map", "Try a spawner at every walkable spot", declareSpawnMap},
    CommandInfo{"audit", "Find a level's ways out, traps, bad cover and broken line-ups", declareAudit},
    CommandInfo{"route", "Find the quickest way between two spots, or each team's time to each objective",
                declareRoute},
    CommandInfo{"sight", "List the starts that see each other, the longest sightlines and the ranges", declareSight},
    CommandInfo{"review", "Write one page about a level, with its plan, findings and line-ups", declareReview},
    CommandInfo{"check", "List what is wrong in a project", declareCheck},
    CommandInfo{"export", "Write a project's data for Unreal and for any C++ game", declareExport},
    CommandInfo{"settings", "List every setting with its key, default and limits", declareSettings},
};

int runCommandLine(const QStringList &arguments)
{
    CLI::App app("Computes what the Dryfire editor shows, without a display.", "dryfire-cli");
    app.set_version_flag("--version", "dryfire-cli " DRYFIRE_VERSION);
    app.require_subcommand(1);
    // A path may start with a slash on Windows too.
    app.allow_windows_style_options(false);
    bool asJson = false;
    app.add_flag("--json", asJson, "Print one JSON object");
    std::map<const CLI::App *, Runner> runners;
    for (const CommandInfo &info : commands) {
        CLI::App *command = app.add_subcommand(info.name, info.help);
        command->allow_windows_style_options(false);
        runners[command] = info.declare(*command);
        command->add_flag("--json", asJson, "Print one JSON object");
    }

    // Qt's copy of the arguments is Unicode on every system. CLI11 takes them last to first.
    std::vector<std::string> reversed;
    for (qsizetype i = arguments.size() - 1; i > 0; --i)
        reversed.push_back(arguments[i].toStdString());
    try {
        app.parse(reversed);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? 0 : exitBadInput;
    }

    const Result<Report> report = runners.at(app.get_subcommands().front())();
    if (!report) {
        std::cerr << "error: " << report.error().message() << '\n';
        return exitBadInput;
    }
    printReport(*report, asJson ? ReportForm::ForPrograms : ReportForm::ForPeople);
    return report->outcome == Outcome::Done ? 0 : 1;
}

} // namespace
} // namespace dryfire

int main(int argc, char **argv)
{
    dryfire::prepareRuntime();
    const QCoreApplication application(argc, argv);
    const dryfire::Console console;
#ifdef SIGPIPE
    // A closed pipe is then a failed write like any other.
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
#endif
    const QStringList arguments = QCoreApplication::arguments();
    int status = dryfire::exitBadInput;
    try {
        status = dryfire::runCommandLine(arguments);
    } catch (...) {
        // A command's first file is what it was working on.
        const auto file = std::find_if(arguments.begin() + 1, arguments.end(),
                                       [](const QString &word) { return QFileInfo::exists(word); });
        std::cerr << "error: " << dryfire::errorOfException(file == arguments.end() ? QString() : *file).message()
                  << '\n';
    }
    if (std::cout.flush())
        return status;
    std::cerr
        << "error: The result could not be written to standard output. Check the disk or the pipe that it goes to.\n";
    return dryfire::exitBadInput;
}
