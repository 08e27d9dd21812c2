#include "app/cli/Arguments.h"
#include "app/cli/Command.h"
#include "app/cli/WeaponOptions.h"
#include "core/analysis/spray/RecoilModel.h"
#include "core/analysis/spray/Solver.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/formats/Outputs.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/spray/SprayTable.h"
#include "core/model/Limits.h"
#include "core/model/Variants.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace dryfire {

namespace {

struct SolveOptions
{
    WeaponOptions subject;
    std::string target;
    std::string output;
    std::string columns;
    std::vector<double> scale;
    bool hasSteps = false;
    std::string pattern;
    std::optional<double> frameRate;
};

Result<SprayTable> readTarget(const SolveOptions &options, const Weapon &weapon)
{
    SprayReading reading{.rows = options.hasSteps ? RowMeaning::Step : RowMeaning::Position,
                         .pattern = toQString(options.pattern),
                         .shots = weapon.magazine,
                         .frameRate = options.frameRate,
                         .wantsTimes = !options.subject.fireRate};
    if (!options.columns.empty()) {
        const QStringList names = toQString(options.columns).toLower().remove(u' ').split(u',');
        if (names.count("pitch") != 1 || names.count("yaw") != 1)
            return failure({{},
                            "--columns",
                            "Pitch and yaw must each be named once.",
                            "List the columns in order, as in time,pitch,yaw. Any other word skips one."});
        reading.columns = {int(names.indexOf("pitch")), int(names.indexOf("yaw")),
                           names.contains("time") ? std::optional(int(names.indexOf("time"))) : std::nullopt};
    }
    if (!options.scale.empty()) {
        reading.pitchScale = options.scale[0];
        reading.yawScale = options.scale[1];
    }
    return readTextFile(toQString(options.target), LostLetters::Allow).and_then([&](const QString &text) {
        return readSprayText(text, toQString(options.target), reading);
    });
}

Report describeSolution(const Project &project, const SolveReport &solved, std::vector<std::string> notes)
{
    const Weapon &weapon = *project.find<Weapon>(solved.weapon);
    const Spray spray = fireMagazine(project, weapon);
    notes.insert(notes.end(), solved.notes.begin(), solved.notes.end());
    Report report{.outcome = solved.worstMiss() > solveTolerance ? Outcome::FellShort : Outcome::Done};
    report.table = {{"Shot", "Time (s)", "Pitch (deg)", "Yaw (deg)", "Miss (deg)"}};
    double largestKey = 0;
    for (std::size_t index = 0; index < spray.shots.size(); ++index) {
        const Shot &shot = spray.shots[index];
        largestKey =
            std::max({largestKey, std::abs(shot.kick.shake.magnitude.pitch), std::abs(shot.kick.shake.magnitude.yaw)});
        for (const CurveRead &read : shot.kick.curve &&index > 0 ? modelOf(weapon).readsOfHole(spray, weapon, index)
                                                                 : std::vector<CurveRead>()) {
            if (const VectorCurve *curve = curveOf(project, read.curve))
                largestKey = std::max(largestKey, std::abs(curve->channels[read.channel].evaluate(read.time)));
        }
        report.table.push_back({std::to_string(index + 1), fixed(shot.time, 4), fixed(shot.aim.pitch, 4),
                                fixed(shot.aim.yaw, 4), fixed(solved.misses[index], 4)});
    }
    report.json = {{"weapon", weapon.name},     {"max_error", solved.worstMiss()}, {"errors", solved.misses},
                   {"largest_key", largestKey}, {"advice", solved.advice},         {"notes", notes}};
    report.summary = {
        fmt::format("The largest miss is {:.4f} degrees, and the largest key {:.3f}.", solved.worstMiss(), largestKey)};
    for (const std::string &note : notes)
        report.notes.push_back("note: " + note);
    if (!solved.advice.empty())
        report.notes.push_back("warning: " + solved.advice);
    return report;
}

Result<Report> runSolve(const SolveOptions &options)
{
    Result<LoadedWeapon> loaded = loadWeapon(options.subject);
    Result<SprayTable> table =
        loaded.and_then([&](const LoadedWeapon &subject) { return readTarget(options, subject.weapon()); });
    if (!table)
        return failure(table.error());
    if (const Result<> isFree = checkIsNoInput(toQString(options.output), {toQString(options.target)}); !isFree)
        return failure(isFree.error());
    const SolveReport solved = solveForReference(loaded->project, loaded->id, table->spray);
    followBases(loaded->project);
    const QString output = toQString(options.output);
    const bool isInPlace = isSameFile(output, loaded->source.path);
    return saveProject(loaded->project, isInPlace ? loaded->source : ProjectSource{output}).map([&] {
        return describeSolution(loaded->project, solved, table->notes);
    });
}

} // namespace

Runner declareSolve(CLI::App &command)
{
    const auto options = std::make_shared<SolveOptions>();
    addWeaponOptions(command, options->subject, "Rounds a minute; by default the table's times, or else the weapon's");
    addOption(command, "--target", "TABLE", options->target, "A table with a row for each bullet, or a viewkick file",
              Presence::Required);
    addOption(command, "-o,--output", "PROJECT", options->output, "Where to save the solved project",
              Presence::Required);
    addOption(command, "--columns", "NAMES", options->columns,
              "The columns in order, as in pitch,yaw; by default the header's");
    addNumbersOption(command, "--scale", "P,Y", options->scale, 2,
                     "Multiplies pitch and yaw into degrees up and right");
    addNumberOption(command, "--fps", options->frameRate, 1, limits::frameRate,
                    "The table's times count frames, at this many a second");
    addSwitch(command, "--deltas", options->hasSteps, "Each row is the step to the next bullet");
    addOption(command, "--pattern", "NAME", options->pattern, "Which pattern of a viewkick file");
    return [options] { return runSolve(*options); };
}

} // namespace dryfire
