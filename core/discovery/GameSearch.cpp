#include "core/discovery/GameSearch.h"

#include "core/discovery/BlueprintAssets.h"
#include "core/discovery/InputFiles.h"
#include "core/discovery/WeaponSearch.h"
#include "core/files/FileException.h"
#include "core/model/Names.h"
#include "core/unreal/objects/Member.h"

#include <fmt/format.h>

#include <iterator>

namespace dryfire {

namespace {

using unreal::LoadedPackage;

/// Returns the faults of the files that could not be read.
std::map<QString, Error> forEachPackage(const GameFolder &game, const QStringList &files, const Progress &progress,
                                        const std::function<void(const LoadedPackage &)> &visit)
{
    // A store keeps all that it has read, so a large game gets a new one now and then.
    constexpr qsizetype filesPerStore = 200;
    std::map<QString, Error> faults;
    std::optional<unreal::PackageStore> store;
    for (qsizetype index = 0; index < files.size() && (!progress || progress(double(index) / double(files.size())));
         ++index) {
        if (index % filesPerStore == 0)
            store.emplace(game);
        const QString &file = files[index];
        if (!isUassetFile(file) || game.packageAt(file).empty())
            continue;
        const Result<bool> visited = store->open(file).and_then([&](const LoadedPackage *package) {
            return catchErrors(file, [&] {
                if (unreal::mayHoldSettings(package->package))
                    visit(*package);
                return true;
            });
        });
        if (!visited)
            faults.emplace(file, visited.error());
    }
    return faults;
}

std::vector<FoundAsset> curvesInside(const LoadedPackage &package)
{
    std::vector<FoundAsset> found;
    for (const auto &[address, name] : unreal::listCurves(package)) {
        const unreal::StoredValue value = readStoredValue(*package.store, address, unreal::StoredKind::Curve);
        if (!value.curve)
            throw FileException(name, value.problem, {});
        const auto curve = std::make_shared<CurveAsset>();
        static_cast<CurveData &>(*curve) = *value.curve;
        curve->name = name;
        found.push_back({curve, package.file, address});
    }
    return found;
}

} // namespace

GameFindings searchGame(const GameFolder &game, const QStringList &files, const Progress &progress)
{
    GameFindings findings{game.path()};
    const Result<unreal::GameConfig> config = unreal::readGameConfig(game);
    if (config)
        findings.config = *config;
    else
        findings.warnings.push_back(config.error().message());
    BlueprintAssets blueprints(game, config.value_or(unreal::GameConfig()));
    WeaponSearch weapons;
    findings.unread = forEachPackage(game, files, progress, [&](const LoadedPackage &package) {
        findings.packages.insert(lowerCase(package.path));
        const unreal::Object asset = package.mainObject();
        if (!asset || &asset.package() != &package)
            return;
        if (const std::string &missing = asset.lineage().missingPackage;
            !missing.empty() && asset.isClassDefault() && blueprints.recognises(asset))
            findings.warnings.push_back(fmt::format("{}: What it inherits is unknown. {}", assetNameOf(package.path),
                                                    package.store->whyNotLoaded(missing)));
        weapons.look(package, asset);
        for (const std::vector<FoundAsset> &found :
             {blueprints.assetsOf(asset), curvesInside(package), heatWeaponsOf(asset)}) {
            findings.assets.insert(findings.assets.end(), found.begin(), found.end());
            if (!found.empty())
                findings.usedFiles.insert(package.file);
        }
    });
    weapons.addTo(findings);
    return findings;
}

GameNumbers listGameNumbers(const GameFolder &game, const Progress &progress)
{
    GameNumbers listed;
    listed.skipped = forEachPackage(game, packageFilesOf(game), progress, [&](const LoadedPackage &package) {
        std::ranges::move(unreal::listNumbers(package), std::back_inserter(listed.numbers));
    });
    std::ranges::sort(listed.numbers, {}, &unreal::ListedNumber::address);
    return listed;
}

} // namespace dryfire
