#pragma once

#include "core/analysis/bounce/Flight.h"
#include "widgets/document/ScenePreview.h"

namespace dryfire {

class BouncePreview : public ScenePreview
{
    Q_OBJECT

public:
    explicit BouncePreview(LevelSession &level)
        : ScenePreview(level, AssetKind::Launcher)
    {
    }

    /// Returns null without a launcher.
    const BounceReview *review() const { return m_review.get(); }
    bool showsOtherRules() const { return m_showsOtherRules; }
    void setShowsOtherRules(bool shows);
    /// Marks and frames it. The index after the last stands for the end of the flight.
    void selectHit(std::optional<std::size_t> index);

    DrawList draw() const override;
    Bounds bounds() const override;
    std::optional<UnrealSpot> chosenSpot() const override;

protected:
    LatestJob::Work makeWork(const Scene &scene, const Asset *subject) override;

private:
    std::shared_ptr<const BounceReview> m_review;
    DrawList m_surroundings;
    std::optional<std::size_t> m_selectedHit;
    bool m_showsOtherRules = false;
};

} // namespace dryfire
