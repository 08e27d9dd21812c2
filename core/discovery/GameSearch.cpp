#include "core/discovery/GameSearch.h"

#include "core/discovery/BlueprintAssets.h"
#include "core/discovery/InputFiles.h"
#include "core/discovery/weapons/ConfirmedWeapons.h"
#include "core/discovery/weapons/GraphOutline.h"
#include "core/discovery/weapons/WeaponRules.h"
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

void addWeapons(const GameFolder &game, const Profile &profile, const WeaponRules &rules, const GameOutline &outline,
                GameFindings &findings)
{
    const WeaponFinder finder(profile, outline,
                              findings.config.value_or(unreal::GameConfig()).inputScale.value_or(legacyInputScale));
    findings.weapons = rules.weapons(findings.warnings);
    for (FoundWeapon &weapon : findings.weapons)
        finder.complete(weapon);
    // Where rules describe a game's weapons, what else looks like one is a part of those or a leftover.
    if (findings.weapons.empty())
        findings.weapons = finder.findAll();
    takeConfirmed(profile, finder, game, findings.weapons, findings.warnings);
    for (const FoundWeapon &weapon : findings.weapons) {
        findings.usedFiles.insert(weapon.file);
        for (const FoundSetting &setting : weapon.settings)
            findings.usedFiles.insert(game.fileOf(setting.link.address.package));
    }
}

} // namespace

GameFindings searchGame(const GameFolder &game, const Profile &profile, const QStringList &files,
                        const Progress &progress)
{
    GameFindings findings{game.path()};
    const Result<unreal::GameConfig> config = unreal::readGameConfig(game, profile.controllers);
    if (config)
        findings.config = *config;
    else
        findings.warnings.push_back(config.error().message());
    const BlueprintAssets blueprints(profile, config.value_or(unreal::GameConfig()));
    WeaponRules rules(profile);
    GameOutline outline;
    outline.uses.add(game.source().flows());
    findings.unread = forEachPackage(game, files, progress, [&](const LoadedPackage &package) {
        findings.packages.insert(lowerCase(package.path));
        const unreal::Object asset = package.mainObject();
        if (!asset || &asset.package() != &package)
            return;
        if (const std::string &missing = asset.lineage().missingPackage;
            !missing.empty() && asset.isClassDefault() && blueprints.recognises(asset))
            findings.warnings.push_back(fmt::format("{}: What it inherits is unknown. {}", assetNameOf(package.path),
                                                    package.store->whyNotLoaded(missing)));
        rules.look(asset);
        outline.add(profile, asset);
        for (const std::vector<FoundAsset> &found : {blueprints.assetsOf(asset), curvesInside(package)}) {
            findings.assets.insert(findings.assets.end(), found.begin(), found.end());
            if (!found.empty())
                findings.usedFiles.insert(package.file);
        }
    });
    addWeapons(game, profile, rules, outline, findings);
    return findings;
}

GameNumbers listGameNumbers(const GameFolder &game, const Progress &progress, Literals literals)
{
    GameNumbers listed;
    listed.skipped = forEachPackage(game, packageFilesOf(game), progress, [&](const LoadedPackage &package) {
        std::ranges::move(unreal::listNumbers(package), std::back_inserter(listed.numbers));
        if (literals == Literals::Included)
            std::ranges::transform(outlineGraph(shippedProfile(), readGraph(package), package.path).literals,
                                   std::back_inserter(listed.numbers), &Leaf::number);
    });
    std::ranges::sort(listed.numbers, {}, &unreal::ListedNumber::address);
    return listed;
}

} // namespace dryfire
