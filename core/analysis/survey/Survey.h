#pragma once

#include "core/analysis/DrawList.h"
#include "core/analysis/level/Level.h"
#include "core/model/Progress.h"

#include <functional>

namespace dryfire {

/// The first is of a character, the last of a spawner, and the others of a launcher.
enum class SurveyKind { ClimbMap, RicochetFan, BankShots, SpawnMap };

struct SurveyOptions
{
    /// The distance between the spots of a map, in centimetres.
    double spacing = 50;
    int headings = 8;
    /// The number of flights in a fan, or in the first search for bank shots.
    int flights = 4000;

    /// Gives options for a first picture that comes sooner. Each step is a quarter of the work.
    SurveyOptions coarser(int steps) const
    {
        return {spacing * (1 << steps), headings, std::max(1, flights >> (2 * steps))};
    }
    bool operator==(const SurveyOptions &) const = default;
};

/// Something found that the subject can be put at.
struct SurveyPick
{
    std::string text;
    Placement placement;
};

struct SurveyReport
{
    std::string summary;
    std::vector<SurveyPick> picks = {};
    /// A row for each spot, flight or aim.
    std::vector<std::string_view> columns = {};
    std::vector<std::vector<double>> rows = {};
    DrawList drawing = {};
};

/// Runs on all cores, with the same result on any number of them. Fails if it is too large or is cancelled.
Result<SurveyReport> runSurvey(SurveyKind kind, const Scene &scene, const Asset &subject, const SurveyOptions &options,
                               const Progress &progress = {});
/// Whether a survey of one would be just that of the other, as when the character of a climb map has only moved.
bool isSameSurvey(SurveyKind kind, const Scene &scene, AssetId subject, const Scene &otherScene, AssetId otherSubject);

} // namespace dryfire
