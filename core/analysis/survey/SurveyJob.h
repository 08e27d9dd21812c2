#pragma once

#include "core/analysis/survey/Survey.h"
#include "core/model/ScenarioAssets.h"

// What the surveys share among themselves.

namespace dryfire {

struct WalkableSpot
{
    int column = 0;
    int row = 0;
    Hit ground;
};

class SurveyJob
{
public:
    SurveyJob(const Scene &surveyed, const SurveyOptions &chosen, const Progress &progress)
        : scene(surveyed)
        , world(surveyed.world())
        , options(chosen)
        , m_progress(progress)
    {
    }

    /// Calls `work` for each index, in parallel, while the progress goes on to `share`. Each call must write only its
    /// own result. False if it was cancelled.
    bool forEach(std::size_t count, double share, const std::function<void(std::size_t)> &work);
    /// Finds the spots of a grid over the level, on every floor, where the ground is walkable and the capsule fits. If
    /// the level has a start, only those spots count that a player can reach.
    Result<std::vector<WalkableSpot>> walkableSpots(const Capsule &capsule, double maxSlope);
    static tl::unexpected<Error> cancelled() { return failure({{}, {}, "The survey was cancelled.", {}}); }

    const Scene &scene;
    const World world;
    const SurveyOptions &options;

private:
    const Progress &m_progress;
    double m_done = 0;
};

Result<SurveyReport> surveyClimbs(SurveyJob &job, const Character &character);
Result<SurveyReport> surveySpawns(SurveyJob &job, const Spawner &spawner);
Result<SurveyReport> surveyFan(SurveyJob &job, const Launcher &launcher);
Result<SurveyReport> surveyBankShots(SurveyJob &job, const Launcher &launcher);

} // namespace dryfire
