#pragma once

#include "core/analysis/drawing/DrawList.h"
#include "core/analysis/level/Level.h"

#include <functional>

namespace dryfire {

/// The first is of a character, the last of a spawner, and the others of a launcher.
enum class SurveyKind { ClimbMap, RicochetFan, BankShots, SpawnMap };

struct SurveyOptions
{
    /// Centimetres between the spots of a map.
    double spacing = 50;
    int headings = 8;
    /// Of a fan, or of the first search for bank shots.
    int flights = 4000;

    /// For a first picture that comes sooner. Each step is a quarter of the work.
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

/// Told the share that is done, from any thread. Returning false cancels.
using SurveyProgress = std::function<bool(double)>;

/// Runs on all cores, with the same result on any number of them. Fails if it is too large or is cancelled.
Result<SurveyReport> runSurvey(SurveyKind kind, const Scene &scene, const Asset &subject, const SurveyOptions &options,
                               const SurveyProgress &progress = {});
/// Whether a survey of one would be just that of the other, as when the character of a climb map has only moved.
bool isSameSurvey(SurveyKind kind, const Scene &scene, AssetId subject, const Scene &otherScene, AssetId otherSubject);

} // namespace dryfire
