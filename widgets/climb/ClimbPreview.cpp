#include "widgets/climb/ClimbPreview.h"

#include "core/analysis/drawing/ClimbDrawing.h"
#include "core/analysis/level/Ground.h"
#include "widgets/document/Document.h"

namespace dryfire {

namespace {

ClimbPreview::Outcome examineCharacter(const Scene &scene, const Character &character)
{
    ClimbPreview::Outcome outcome{reviewClimb(scene, character)};
    const ClimbReview &review = outcome.review;
    if (character.stance == Posture::Standing)
        outcome.approach = surveyApproach(scene.world(), review, climbSettingsOf(scene.project, character).stepHeight);
    else
        outcome.wall = surveyWall(scene.world(), review);
    outcome.plane = {{review.climber.centre.x(), review.climber.centre.y(), review.floorHeight},
                     axesOf({0, character.rotation.yaw, 0}).col(0)};
    outcome.section = cutLevel(scene, outcome.plane, 1000 + boundsOf(review).size().norm());
    outcome.checks = drawChecks(scene, review);
    return outcome;
}

} // namespace

ClimbPreview::ClimbPreview(LevelSession &level)
    : ScenePreview(level, AssetKind::Character)
{
    connect(this, &ScenePreview::resultChanged, this, &ClimbPreview::refreshChart);
    connect(&level, &LevelSession::changed, this, &ClimbPreview::refreshChart);
}

void ClimbPreview::finish()
{
    ScenePreview::finish();
    m_chartJob.finish();
}

DrawList ClimbPreview::draw() const
{
    if (!m_outcome)
        return {.captions = {{Glyph::None,
                              {},
                              tr("Add a character with + under Assets, or with a right click here, to see its probes.")
                                  .toStdString()}}};
    DrawList list = m_outcome->checks;
    list.append(drawStrips(m_outcome->review, m_outcome->approach, m_outcome->wall));
    return list;
}

Bounds ClimbPreview::bounds() const
{
    return m_outcome ? boundsOf(m_outcome->review) : Bounds();
}

LatestJob::Work ClimbPreview::makeWork(const Scene &scene, const Asset *subject)
{
    return [this, scene, character = static_cast<const Character *>(subject)]() -> LatestJob::Delivery {
        const auto outcome = character ? std::make_shared<Outcome>(examineCharacter(scene, *character)) : nullptr;
        return [this, outcome] { m_outcome = outcome; };
    };
}

void ClimbPreview::refreshChart()
{
    const ClimbSettings *selected =
        level().scene().project.find<ClimbSettingsAsset>(level().document().selection().current());
    const ClimbSettings settings = selected ? *selected : m_outcome ? m_outcome->review.settings : ClimbSettings();
    if (!shownScene().level || std::exchange(m_chartedSettings, settings) == settings)
        return;
    m_chartJob.request([this, settings]() -> LatestJob::Delivery {
        return [this, chart = std::make_shared<VaultChart>(chartVaults(settings))] {
            m_chart = chart;
            emit chartChanged();
        };
    });
}

} // namespace dryfire
