#include "core/discovery/WeaponSearch.h"

#include "core/model/Ancestors.h"
#include "core/model/Names.h"
#include "core/unreal/values/ValuePaths.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// A weapon's setting, and the game's property that it stands for.
struct KnownNumber
{
    const char *key;
    std::string property;
    /// The game's C++ class has this where no asset stores a value. Without it, such a setting is not linked.
    std::optional<double> byDefault = {};
    double factor = 1;
};

void addKnownNumbers(std::vector<FoundSetting> &settings, const unreal::LoadedPackage &package,
                     const std::vector<KnownNumber> &numbers)
{
    for (const KnownNumber &known : numbers) {
        SettingLink link{{package.path, {}, known.property}, {Conversion::Form::Times, known.factor}};
        const unreal::StoredValue value = readStoredValue(*package.store, link.address, unreal::StoredKind::Number);
        if (known.byDefault)
            link.fallback = {*known.byDefault, ValueSource::PossiblyCpp};
        link.source = value.number ? value.source : ValueSource::PossiblyCpp;
        if (const std::optional<double> number = value.number ? value.number : known.byDefault;
            number && value.problem.empty())
            settings.push_back({known.key, link, *number});
    }
}

/// Finds the keys of a RuntimeFloatCurve, which may lie in a parent Blueprint or in a file of their own.
std::optional<FoundCurve> findRuntimeCurve(const unreal::Object &blueprint, const std::string &property)
{
    const unreal::Member curve = blueprint.member(property);
    if (const std::string external = curve["ExternalCurve"].referredPackage(); !external.empty())
        return FoundCurve{{external}, SettingLink{{blueprint.package().path, {}, property + "/ExternalCurve"}}};
    const unreal::Member keys = curve["EditorCurveData"]["Keys"];
    return keys.isStored()
        ? std::optional(FoundCurve{{keys.layers().front().owner.package().path, {}, property + "/EditorCurveData"}})
        : std::nullopt;
}

} // namespace

void WeaponSearch::look(const unreal::LoadedPackage &package, const unreal::Object &asset)
{
    const unreal::Member members = asset.members();
    const std::optional<std::string> tag = members["WeaponTag"]["TagName"].text();
    for (const auto &[step, member] : unreal::stepsFrom(members)) {
        if (tag && (member["MagSize"].isStored() || member["PrimaryAbility"].isStored())) {
            FoundWeapon weapon{*tag, package.file};
            addSettings(weapon, package, step, member);
            m_byTag[lowerCase(*tag)].emplace(lowerCase(package.path), std::move(weapon));
        }
        for (const unreal::Member &item : member.items())
            m_listed.insert(lowerCase(item.referredPackage()));
    }
}

void WeaponSearch::addSettings(FoundWeapon &weapon, const unreal::LoadedPackage &package, const std::string &step,
                               const unreal::Member &info)
{
    m_fileOfPackage[package.path] = package.file;
    addKnownNumbers(weapon.settings, package, {{"magazine", step + "/MagSize"}});
    const unreal::Object ability = info["PrimaryAbility"].object();
    const unreal::Object defaults = ability ? ability.package().mainObject() : unreal::Object();
    const unreal::Member damage = defaults.member("DamageScalableFloat");
    if (ability) {
        m_fileOfPackage[ability.package().path] = ability.package().file;
        addKnownNumbers(weapon.settings, ability.package(),
                        {{"fire_rate", "FirePerSecond", {}, 60}, {"damage", "DamageScalableFloat/Value"}});
    }
    if (const std::string table = damage["Curve"]["CurveTable"].referredPackage(); !table.empty())
        weapon.curves["falloff"] = {{table, damage["Curve"]["RowName"].text().value_or(""), "Keys"}};

    // A struct that has all of its defaults is not stored, so the ability's damage also vouches for this game's rules.
    if (!info["SpreadInfo"].isStored() && !damage.isStored())
        return;
    const StanceSpreadSettings usual;
    const std::string spread = step + "/SpreadInfo/";
    addKnownNumbers(weapon.settings, package,
                    {{"stance_hip", spread + "Hip", usual.hip},
                     {"stance_crouching", spread + "Crouch", usual.crouching},
                     {"stance_aiming", spread + "ADS", usual.aiming},
                     {"stance_airborne", spread + "Fall", usual.airborne},
                     {"stance_walking", spread + "Additive_Walk", usual.walking},
                     {"stance_per_shot", spread + "Additive_Recoil", usual.perShot},
                     {"stance_max_shots", spread + "RecoilOffsetMax", usual.maxShots}});
    if (ability)
        addKnownNumbers(weapon.settings, ability.package(), {{"pellets", "TargetDataTraceCount", 1}});
}

void WeaponSearch::addTo(GameFindings &findings)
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

std::vector<FoundAsset> heatWeaponsOf(const unreal::Object &blueprint)
{
    if (!blueprint.isClassDefault() || !findRuntimeCurve(blueprint, "HeatToSpreadCurve"))
        return {};
    const unreal::LoadedPackage &package = blueprint.package();
    const auto weapon = std::make_shared<Weapon>();
    weapon->name = assetNameOf(package.path);
    weapon->model = RecoilModelId::None;
    weapon->spread.model = SpreadModel::Heat;

    FoundAsset found{weapon, package.file, {package.path}};
    addKnownNumbers(found.settings, package,
                    {{"spread_exponent", "SpreadExponent", 1},
                     {"first_shot_accuracy", "bAllowFirstShotAccuracy", 0},
                     {"spread_aiming", "SpreadAngleMultiplier_Aiming", 1},
                     {"spread_still", "SpreadAngleMultiplier_StandingStill", 1},
                     {"spread_crouching", "SpreadAngleMultiplier_Crouching", 1},
                     {"spread_airborne", "SpreadAngleMultiplier_JumpingOrFalling", 1},
                     {"pellets", "BulletsPerCartridge", 1},
                     {"max_range", "MaxDamageRange", DamageSettings().maxRange}});
    for (const auto &[key, property] : {std::pair("spread_angle", "HeatToSpreadCurve"),
                                        {"heat_per_shot", "HeatToHeatPerShotCurve"},
                                        {"cooling", "HeatToCoolDownPerSecondCurve"},
                                        {"falloff", "DistanceDamageFalloff"}}) {
        if (const std::optional<FoundCurve> curve = findRuntimeCurve(blueprint, property))
            found.curves[key] = *curve;
    }
    return {found};
}

} // namespace dryfire
