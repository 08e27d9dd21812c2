#include "core/analysis/survey/Survey.h"

#include "core/analysis/level/Ground.h"
#include "core/analysis/survey/SurveyJob.h"
#include "core/model/AssetEdits.h"

#include <algorithm>
#include <span>

namespace dryfire {

Result<SurveyReport> runSurvey(SurveyKind kind, const Scene &scene, const Asset &subject, const SurveyOptions &options,
                               const Progress &progress)
{
    const Scene seen = scene.seenBy(subject);
    SurveyJob job(seen, options, progress);
    Result<SurveyReport> report = kind == SurveyKind::ClimbMap ? surveyClimbs(job, *subject.as<Character>())
        : kind == SurveyKind::SpawnMap                         ? surveySpawns(job, *subject.as<Spawner>())
        : kind == SurveyKind::RicochetFan                      ? surveyFan(job, *subject.as<Launcher>())
                                                               : surveyBankShots(job, *subject.as<Launcher>());
    if (!report)
        return report;
    report->drawing.captions.push_back({Glyph::Dot, ink::dim, report->summary});
    // A map's picks are its trouble spots, whose paint is too small to see from afar.
    constexpr std::size_t mostAlerts = 40;
    const bool isMap = kind == SurveyKind::ClimbMap || kind == SurveyKind::SpawnMap;
    for (const SurveyPick &pick :
         std::span(report->picks).first(isMap ? std::min(mostAlerts, report->picks.size()) : 0))
        report->drawing.marks.push_back(
            {toVector(pick.placement.location), Glyph::Warning, ink::warning, {}, Emphasis::Alert});
    return report;
}

bool isSameSurvey(SurveyKind kind, const Scene &scene, AssetId subject, const Scene &otherScene, AssetId otherSubject)
{
    const Asset *asset = scene.project.find(subject);
    const Asset *other = otherScene.project.find(otherSubject);
    if (!asset || !other || scene.level != otherScene.level)
        return !asset && !other && scene.level == otherScene.level;
    const std::shared_ptr<Asset> moved = other->clone();
    Placement &placement = *placementOf(moved.get());
    if (kind != SurveyKind::RicochetFan)
        placement.rotation = placementOf(asset)->rotation;
    if (kind == SurveyKind::ClimbMap
        || (kind == SurveyKind::SpawnMap
            && std::abs(hoverHeightOf(scene, *asset) - hoverHeightOf(otherScene, *other)) < 0.01))
        placement.location = placementOf(asset)->location;
    const std::set<AssetId> used = referencesOf(*asset);
    const auto countOf = [](const Scene &of) {
        return of.project.all(AssetKind::Start).size() + of.project.all(AssetKind::Surface).size();
    };
    // Spawners see one another's members and their unit types.
    return moved->equals(*asset) && countOf(scene) == countOf(otherScene)
        && std::ranges::all_of(scene.project.assets(), [&](const auto &part) {
               const bool matters = used.contains(part->id) || part->id == Project::settingsId
                   || part->kind() == AssetKind::Start || part->kind() == AssetKind::Surface
                   || (kind == SurveyKind::SpawnMap && part->id != subject
                       && (part->kind() == AssetKind::UnitType || part->kind() == AssetKind::Spawner));
               return !matters || otherScene.project.find(part->id) == part.get();
           });
}

} // namespace dryfire
