#include "core/analysis/checks/RecoilWarnings.h"
#include "core/export/ExportParts.h"
#include "core/files/FileException.h"
#include "core/model/AssetEdits.h"
#include "core/model/UnknownNumbers.h"

#include <QDir>
#include <fmt/format.h>

namespace dryfire {

namespace {

Project onlyWeapons(Project project, const std::set<AssetId> &weapons)
{
    std::set<AssetId> kept = weapons;
    for (std::vector<AssetId> open(weapons.begin(), weapons.end()); !open.empty();) {
        const Asset *asset = project.find(open.back());
        open.pop_back();
        for (const AssetId used : asset ? referencesOf(*asset) : std::set<AssetId>()) {
            if (kept.insert(used).second)
                open.push_back(used);
        }
    }
    for (const auto &asset : std::vector(project.assets())) {
        if (!kept.contains(asset->id))
            project.remove(asset->id);
    }
    return project;
}

void warnOfWeapons(ExportJob &job)
{
    for (const auto &asset : job.project.assets()) {
        for (const Issue &warning : recoilWarnings(job.project, *asset))
            job.plan.warnings.push_back(fmt::format("{}: {}", asset->name, warning.message));
    }
    for (const Weapon *weapon : job.project.all<Weapon>()) {
        if (weapon->model == RecoilModelId::KickAndRecover)
            job.plan.warnings.push_back(
                fmt::format("{}: Plain control-shake code cannot play kick and recover. Embed Dryfire's mechanics, or "
                            "set Retiming to keep the holes and switch to a control shake with a kick that returns.",
                            weapon->name));
        if (weapon->model == RecoilModelId::Curve)
            job.plan.warnings.push_back(fmt::format(
                "{}: It has curve recoil, so Weapons.json has no row for it. The game must read its curves as "
                "WeaponExtras.json says, or embed Dryfire's mechanics.",
                weapon->name));
        if (weapon->model == RecoilModelId::Random)
            job.plan.warnings.push_back(fmt::format(
                "{}: It has a random kick, so Weapons.json has no row for it. Its ends are in WeaponExtras.json.",
                weapon->name));
        for (const std::string &key : weapon->unknown) {
            if (const std::string standIn = describeStandIn(*weapon, key);
                !standIn.empty() && (key == "fire_rate" || key == "damage"))
                job.plan.warnings.push_back(fmt::format("{}: {}", weapon->name, standIn));
        }
        if (weapon->playsPattern() && weapon->random != RandomRange())
            job.plan.warnings.push_back(
                fmt::format("{}: Plain control-shake code has no randomness and plays the middle of the cloud. Embed "
                            "Dryfire's mechanics, or add the ranges in WeaponExtras.json to each shot's magnitude.",
                            weapon->name));
    }
}

void exportInstructions(ExportJob &job)
{
    const Rotator scale = inputScaleOf(job.project);
    std::string text = fmt::format(
        "Importing into Unreal. None of these routes has been run in Unreal by Dryfire's authors, so use version "
        "control.\n\n"
        "Everything, by script\n"
        "1. Add DryfireRows.h to a game module and build. Register any new weapon's gameplay tag.\n"
        "2. Choose Tools > Execute Python Script and pick import_dryfire.py. It imports the curves that differ from\n"
        "   these as baked CSV, imports the tables, fills the recoil data assets, and checks sampled values.\n\n"
        "Curves with their tangents\n"
        "- If there is a Content folder here, close Unreal and copy it over the game's. It holds no data assets.\n"
        "- Otherwise right-click each curve, choose Import from JSON and pick its file, as listed below.\n\n"
        "For any C++ game, DryfireData.h holds the data for Dryfire's mechanics library, and dryfire.json the same as "
        "JSON.\n"
        "expected.json has the results that the game should reproduce.\n\n"
        "The curves were tuned for an input scale of pitch {}, yaw {} and roll {}.\n\n",
        scale.pitch, scale.yaw, scale.roll);
    for (const CurveAsset *curve : job.curves())
        text += fmt::format("Curves/{}.json -> {}\n", job.names.fileStem(curve->id).toStdString(),
                            job.names.packagePath(curve->id).toStdString());
    for (const std::string &warning : job.plan.warnings)
        text += "\nWarning: " + warning + "\n";
    job.add("README.txt", QByteArray::fromStdString(text), ExportFormat::Instructions);
}

} // namespace

std::vector<const CurveAsset *> ExportJob::curves() const
{
    std::vector<const CurveAsset *> all = project.all<CurveAsset>();
    std::erase_if(all, [](const CurveAsset *curve) { return curve->isPlaceholder(); });
    return all;
}

std::string_view formatKey(ExportFormat format)
{
    constexpr std::array keys{"curve-json",   "curve-csv",     "curve-uasset", "datatable-json",
                              "row-header",   "python",        "python-data",  "cpp-header",
                              "neutral-json", "expected-json", "instructions", "file-list"};
    return keys[std::size_t(format)];
}

Result<ExportPlan> planExport(const Project &project, const ExportOptions &options)
{
    if (options.uassets && !options.uassets->folder.isEmpty() && !QDir(options.uassets->folder).exists())
        return failure(
            {options.uassets->folder.toStdString(), {}, "There is no such folder.", "Name the game's Content folder."});
    return catchErrors("The export", [&] {
        const Project chosen = options.weapons.empty() ? project : onlyWeapons(project, options.weapons);
        ExportJob job{chosen, options};
        warnOfWeapons(job);
        exportCurveText(job);
        exportTables(job);
        exportRowHeader(job);
        exportImportScript(job);
        exportDataHeader(job);
        exportInstructions(job);
        // These come last, since their warnings name files, which would make the instructions differ from machine to
        // machine.
        exportNeutralJson(job);
        if (options.uassets)
            exportUassets(job);
        exportFileList(job);
        return std::move(job.plan);
    });
}

} // namespace dryfire
