#include "app/cli/WeaponOptions.h"

#include "app/cli/AssetLookup.h"
#include "core/analysis/checks/RecoilWarnings.h"
#include "core/files/Text.h"
#include "core/formats/settings/Overrides.h"
#include "core/model/AssetType.h"
#include "core/model/WeaponCurves.h"
#include "core/sync/Migrations.h"

#include <fmt/format.h>

namespace dryfire {

void addWeaponOptions(CLI::App &command, WeaponOptions &options, const std::string &fireRateHelp)
{
    const Field &fireRate = *assetType(AssetKind::Weapon).field("fire_rate");
    addOption(command, "project", "PROJECT", options.project, "A .dryfire file", Presence::Required);
    addOption(command, "--weapon", "NAME", options.weapon, "The weapon's tag", Presence::Required);
    addNumberOption(command, "--rpm", options.fireRate, fireRate.minimum, fireRate.maximum, fireRateHelp);
    addSetOption(command, options.overrides);
}

void addStanceOption(CLI::App &command, std::string &words)
{
    addOption(command, "--stance", "WORDS", words,
              "Any of aiming,still,crouching,airborne; by default the player moves upright and fires from the hip");
}

Result<Stance> parseStance(const std::string &words)
{
    const std::map<QString, bool Stance::*> known{{"aiming", &Stance::isAiming},
                                                  {"still", &Stance::isStill},
                                                  {"crouching", &Stance::isCrouching},
                                                  {"airborne", &Stance::isAirborne}};
    Stance stance;
    for (const QString &word : toQString(words).toLower().remove(u' ').split(u',', Qt::SkipEmptyParts)) {
        if (word == "hip")
            continue;
        if (!known.contains(word))
            return failure({{},
                            "--stance",
                            fmt::format("There is no stance \"{}\".", word.toStdString()),
                            "List any of hip, aiming, still, crouching and airborne, with commas between them."});
        stance.*known.at(word) = true;
    }
    return stance;
}

Result<> checkCanFire(const Project &project, const std::string &projectPath, const Weapon &weapon)
{
    // A variant shows none of its fields, and plays the same ones as its base.
    Weapon asBase = weapon;
    asBase.base = AssetId::None;
    for (const CurveSlot &slot : curveSlots()) {
        if (const auto *curve = project.find<CurveAsset>(weapon.*slot.member);
            curve && curve->isPlaceholder() && slot.field().isShownFor(asBase))
            return failure({projectPath, weapon.name, recoilWarnings(project, *curve).front().message, {}});
    }
    for (const Issue &warning : recoilWarnings(project, weapon)) {
        if (warning.code == IssueCode::UnreadableCurve)
            return failure({projectPath, weapon.name, warning.message, {}});
    }
    return {};
}

Result<LoadedWeapon> loadWeapon(const WeaponOptions &options)
{
    const Result<OpenedProject> saved = openLinkedProject(toQString(options.project));
    const Result<AssetId> id = saved.and_then([&](const OpenedProject &opened) {
        return findByName(opened.project, options.project, AssetKind::Weapon, options.weapon);
    });
    if (!id)
        return failure(id.error());
    return applyOverrides(saved->project, {*id, Project::settingsId}, options.overrides).map([&](Project project) {
        if (options.fireRate) {
            project.update<Weapon>(*id, [&](Weapon &weapon) {
                weapon.fireRate = *options.fireRate;
                weapon.unknown.erase("fire_rate");
                weapon.shotTimes.clear();
            });
        }
        return LoadedWeapon{std::move(project), *id, saved->source};
    });
}

} // namespace dryfire
