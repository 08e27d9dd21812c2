#pragma once

#include "core/analysis/squad/SquadWarnings.h"
#include "widgets/document/ScenePreview.h"

#include <span>

namespace dryfire {

/// Its playhead steps through the cells of the subject's search.
class SquadPreview : public ScenePreview
{
    Q_OBJECT

public:
    static constexpr double secondsPerCell = 0.25;

    explicit SquadPreview(LevelSession &level)
        : ScenePreview(level, AssetKind::Spawner)
    {
        connect(&level, &LevelSession::lookoutChanged, this, &ScenePreview::drawingChanged);
    }

    /// Returns null without a spawner.
    const SquadReview *review() const { return m_review.get(); }
    std::span<const SquadCell> cells() const;
    /// Gives nothing at the end, where the whole search is shown.
    std::optional<std::size_t> currentCell() const;
    /// Beyond the last is the end.
    void goToCell(std::ptrdiff_t index);
    void stepBy(std::ptrdiff_t cellCount);
    void setShowsOtherRules(bool shows);

    DrawList draw() const override;
    Bounds bounds() const override;

protected:
    LatestJob::Work makeWork(const Scene &scene, const Asset *subject) override;

private:
    std::shared_ptr<const SquadReview> m_review;
    std::vector<SquadWarning> m_warnings;
    bool m_showsOtherRules = false;
};

} // namespace dryfire
