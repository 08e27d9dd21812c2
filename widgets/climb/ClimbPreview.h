#pragma once

#include "core/analysis/climb/ClimbStrips.h"
#include "core/analysis/climb/VaultChart.h"
#include "core/analysis/level/Section.h"
#include "widgets/document/ScenePreview.h"

namespace dryfire {

class ClimbPreview : public ScenePreview
{
    Q_OBJECT

public:
    struct Outcome
    {
        ClimbReview review;
        ApproachStrip approach = {};
        std::vector<PassRange> wall = {};
        /// The plane goes through the character, with its origin on the floor.
        SectionPlane plane = {};
        std::vector<Segment> section = {};
        DrawList checks = {};
    };

    explicit ClimbPreview(LevelSession &level);

    /// Returns null without a character.
    const Outcome *outcome() const { return m_outcome.get(); }
    /// The chart is for the selected settings, or else the character's. It is null until it has been worked out.
    const VaultChart *chart() const { return m_chart.get(); }

    void finish() override;
    DrawList draw() const override;
    Bounds bounds() const override;

signals:
    void chartChanged();

protected:
    LatestJob::Work makeWork(const Scene &scene, const Asset *subject) override;

private:
    void refreshChart();

    std::shared_ptr<const Outcome> m_outcome;
    std::shared_ptr<const VaultChart> m_chart;
    std::optional<ClimbSettings> m_chartedSettings;
    LatestJob m_chartJob;
};

} // namespace dryfire
