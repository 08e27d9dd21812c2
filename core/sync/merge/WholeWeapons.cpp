#include "core/sync/merge/WholeWeapons.h"

#include "core/analysis/checks/Checks.h"
#include "core/model/AssetEdits.h"
#include "core/model/WeaponCurves.h"

#include <algorithm>

namespace dryfire {

namespace {

ValueKeys patternKeysAmong(const Binding &binding, ValueKeys keys)
{
    if (binding.asset.kind == AssetKind::Weapon)
        std::erase_if(
            keys, [](const std::string &key) { return key != "pattern" && key != "loop_start" && key != "loop_end"; });
    return keys;
}

/// Each pattern's curve, together with the rows that play it.
std::map<AssetId, std::vector<Binding *>> patternsOf(const Bindings &bindings)
{
    std::map<AssetId, std::vector<Binding *>> patterns;
    for (const auto &binding : bindings) {
        if (binding->address.isOfRow() && binding->theirs && binding->curves.contains("pattern"))
            patterns[binding->curves.at("pattern")].push_back(binding.get());
    }
    for (const auto &binding : bindings) {
        if (binding->isCurveFile() && binding->theirs && patterns.contains(binding->id))
            patterns[binding->id].push_back(binding.get());
    }
    return patterns;
}

bool isPatternInConflict(const Binding *part)
{
    return !patternKeysAmong(*part, part->merge.both).empty();
}

bool hasErrorIn(const std::vector<Binding *> &parts, const std::vector<Issue> &errors)
{
    return std::ranges::any_of(
        parts, [&](const Binding *part) { return std::ranges::count(errors, part->id, &Issue::asset) > 0; });
}

/// The errors that taking the game's changes would cause, and that neither side has by itself.
std::vector<Issue> errorsOfMerging(const Project &project, const std::vector<Binding *> &parts)
{
    const auto hasChanged = [&](ValueKeys Merge::*side) {
        return std::ranges::any_of(
            parts, [&](const Binding *part) { return !patternKeysAmong(*part, part->merge.*side).empty(); });
    };
    if (!hasChanged(&Merge::ours) || !hasChanged(&Merge::theirs))
        return {};
    Project merged = project;
    Project inGame = project;
    for (const Binding *part : parts) {
        if (!part->merge.theirs.empty())
            part->take(merged, part->merge.theirs);
        part->take(inGame, part->merge.differing());
    }
    return newErrorsIn(merged, {&project, &inGame});
}

} // namespace

std::vector<Issue> newErrorsIn(const Project &project, const std::vector<const Project *> &others)
{
    std::vector<Issue> errors = checkRecoil(project);
    std::erase_if(errors, [](const Issue &issue) { return issue.severity != Severity::Error; });
    for (const Project *other : others) {
        for (const Issue &known : errors.empty() ? errors : checkRecoil(*other))
            std::erase_if(errors, [&](const Issue &error) {
                return error.asset == known.asset && error.message == known.message;
            });
    }
    return errors;
}

void keepWeaponsWhole(const Project &project, const Bindings &bindings)
{
    for (const auto &[pattern, parts] : patternsOf(bindings)) {
        const bool isCurveInConflict = parts.back()->isCurveFile() && isPatternInConflict(parts.back());
        if (!isCurveInConflict && !hasErrorIn(parts, errorsOfMerging(project, parts)))
            continue;
        for (Binding *part : parts) {
            Merge &merge = part->merge;
            for (const std::string &key : patternKeysAmong(*part, merge.theirs)) {
                if (merge.both.empty())
                    merge.cause = ConflictCause::SplitWeapon;
                merge.state = ChangeState::Both;
                merge.both.push_back(key);
                std::erase(merge.theirs, key);
            }
        }
    }
}

Companions companionsOf(const Project &project, const Bindings &bindings, const std::set<AssetName> &chosen,
                        const std::vector<Issue> &errors)
{
    Companions companions;
    for (const auto &[pattern, parts] : patternsOf(bindings)) {
        const bool isChosen = std::ranges::any_of(parts, [&](const Binding *part) { return part->isAmong(chosen); });
        if (isChosen && (std::ranges::any_of(parts, isPatternInConflict) || hasErrorIn(parts, errors))) {
            for (const Binding *part : parts) {
                if (ValueKeys keys = patternKeysAmong(*part, part->merge.differing()); !keys.empty())
                    companions[part] = std::move(keys);
            }
        }
    }
    // A weapon that is named in a conflict takes along the curves that are in conflict too, or are its alone.
    for (const auto &named : bindings) {
        if (named->asset.kind != AssetKind::Weapon || !named->ours || !named->isAmong(chosen))
            continue;
        const std::set<AssetId> curves = referencesOf(*project.find(named->id));
        for (const auto &curve : bindings) {
            if (curves.contains(curve->id) && curve->asset.kind == AssetKind::Curve
                && (curve->merge.state == ChangeState::Both
                    || (named->merge.state == ChangeState::Both && !isSharedWithOthers(project, named->id, curve->id))))
                companions[curve.get()] = curve->merge.differing();
        }
    }
    return companions;
}

} // namespace dryfire
