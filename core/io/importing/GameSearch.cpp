#include "core/io/importing/GameSearch.h"

#include "core/io/ReadFailure.h"
#include "core/io/importing/BlueprintAssets.h"
#include "core/io/importing/InputFiles.h"
#include "core/io/unreal/values/ValuePaths.h"
#include "core/model/Names.h"

#include <fmt/format.h>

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
            return guardedRead(file, [&] {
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

/// Finds the assets that describe a weapon by a WeaponTag and a struct with a MagSize or a PrimaryAbility.
class WeaponSearch
{
public:
    void look(const LoadedPackage &package, const unreal::Object &asset)
    {
        const unreal::Member members = asset.members();
        const std::optional<std::string> tag = members["WeaponTag"]["TagName"].text();
        for (const auto &[step, member] : unreal::stepsFrom(members)) {
            if (tag && (member["MagSize"].isStored() || member["PrimaryAbility"].isStored()))
                m_byTag[lowerCase(*tag)].emplace(lowerCase(package.path),
                                                 FoundWeapon{*tag, package.file, settingsIn(package, step, member)});
            for (const unreal::Member &item : member.items())
                m_listed.insert(lowerCase(item.referredPackage()));
        }
    }

    /// Where several assets have one tag, the one that a list of the game's refers to counts.
    void addTo(GameFindings &findings)
    {
        for (auto &[key, infos] : m_byTag) {
            const std::string tag = infos.begin()->second.tag;
            if (infos.size() > 1)
                std::erase_if(infos, [&](const auto &info) { return !m_listed.contains(info.first); });
            if (infos.size() != 1) {
                findings.warnings.push_back(fmt::format("{}: Several assets describe it, and no list says which one "
                                                        "counts. Link its fire rate and magazine in Details.",
                                                        tag));
                continue;
            }
            findings.weapons.push_back(infos.begin()->second);
            findings.usedFiles.insert(findings.weapons.back().file);
            for (const FoundSetting &setting : findings.weapons.back().settings)
                findings.usedFiles.insert(m_fileOfPackage[setting.link.address.package]);
        }
    }

private:
    std::vector<FoundSetting> settingsIn(const LoadedPackage &package, const std::string &step,
                                         const unreal::Member &info)
    {
        std::vector<FoundSetting> settings;
        const auto add = [&](const std::string &key, const StoredAddress &address, double factor) {
            const unreal::StoredValue value = readStoredValue(*package.store, address, unreal::StoredKind::Number);
            m_fileOfPackage[address.package] = value.file;
            if (value.number)
                settings.push_back({key, {address, {Conversion::Form::Times, factor}, value.source}, *value.number});
        };
        add("magazine", {package.path, {}, step + "/MagSize"}, 1);
        if (const unreal::Object ability = info["PrimaryAbility"].object())
            add("fire_rate", {ability.package().path, {}, "FirePerSecond"}, 60);
        return settings;
    }

    std::map<std::string, std::map<std::string, FoundWeapon>> m_byTag;
    std::set<std::string> m_listed;
    std::map<std::string, QString> m_fileOfPackage;
};

std::vector<FoundAsset> curvesInside(const LoadedPackage &package)
{
    std::vector<FoundAsset> found;
    for (const auto &[address, name] : unreal::listCurves(package)) {
        const unreal::StoredValue value = readStoredValue(*package.store, address, unreal::StoredKind::Curve);
        if (!value.curve)
            throw ReadFailure(name, value.problem, {});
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
    findings.damaged = forEachPackage(game, files, progress, [&](const LoadedPackage &package) {
        findings.packages.insert(lowerCase(package.path));
        const unreal::Object asset = package.mainObject();
        if (!asset || &asset.package() != &package)
            return;
        if (const std::string &missing = asset.lineage().missingPackage;
            !missing.empty() && asset.isClassDefault() && blueprints.recognises(asset))
            findings.warnings.push_back(fmt::format("{}: What it inherits is unknown. {}", assetNameOf(package.path),
                                                    package.store->whyNotLoaded(missing)));
        weapons.look(package, asset);
        for (const std::vector<FoundAsset> &found : {blueprints.assetsOf(asset), curvesInside(package)}) {
            findings.assets.insert(findings.assets.end(), found.begin(), found.end());
            if (!found.empty())
                findings.usedFiles.insert(package.file);
        }
    });
    weapons.addTo(findings);
    return findings;
}

std::vector<unreal::ListedNumber> listGameNumbers(const GameFolder &game, const Progress &progress)
{
    std::vector<unreal::ListedNumber> numbers;
    forEachPackage(game, packageFilesOf(game), progress, [&](const LoadedPackage &package) {
        std::ranges::move(unreal::listNumbers(package), std::back_inserter(numbers));
    });
    std::ranges::sort(numbers, {}, &unreal::ListedNumber::address);
    return numbers;
}

} // namespace dryfire
