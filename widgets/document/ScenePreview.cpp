#include "widgets/document/ScenePreview.h"

#include "core/model/AssetEdits.h"
#include "widgets/document/Document.h"

#include <iterator>

namespace dryfire {

ScenePreview::ScenePreview(LevelSession &level, AssetKind subjectKind)
    : QObject(&level)
    , m_level(level)
    , m_subjectKind(subjectKind)
{
    connect(&level, &LevelSession::changed, this, &ScenePreview::refresh);
    connect(this, &ScenePreview::resultChanged, this, &ScenePreview::drawingChanged);
    connect(&m_playback, &Playback::changed, this, &ScenePreview::drawingChanged);
}

void ScenePreview::setActive(bool isActive)
{
    m_isActive = isActive;
    refresh();
}

void ScenePreview::setSurveyDrawing(DrawList drawing)
{
    m_surveyDrawing = std::move(drawing);
    emit drawingChanged();
}

void ScenePreview::setClickTool(std::optional<ClickTool> tool)
{
    m_clickTool = std::move(tool);
    emit clickToolChanged();
    emit drawingChanged();
}

AssetId ScenePreview::chooseSubject() const
{
    const Project &project = m_level.scene().project;
    const AssetId selected = m_level.document().selection().current();
    const std::vector<const Asset *> all = m_level.scene().placed(m_subjectKind);
    if (std::ranges::count(all, selected, &Asset::id) > 0)
        return selected;
    std::vector<const Asset *> candidates;
    if (!placementOf(project.find(selected)))
        std::ranges::copy_if(all, std::back_inserter(candidates),
                             [&](const Asset *asset) { return referencesOf(*asset).contains(selected); });
    if (candidates.empty())
        candidates = all;
    if (std::ranges::count(candidates, m_subject, &Asset::id) > 0)
        return m_subject;
    return candidates.empty() ? AssetId::None : candidates.front()->id;
}

void ScenePreview::refresh()
{
    if (!m_isActive)
        return;
    const Scene &current = m_level.scene();
    const AssetId subject = chooseSubject();
    if (subject == m_subject && current.level == m_requestedScene.level
        && current.project.assets() == m_requestedScene.project.assets())
        return;
    const Scene scene = subject == AssetId::None ? current : current.seenBy(*current.project.find(subject));
    m_subject = subject;
    m_requestedScene = scene;
    // The copy of the scene keeps the subject alive.
    m_job.request([this, scene, work = makeWork(scene, scene.project.find(subject))]() -> LatestJob::Delivery {
        return [this, scene, store = work()] {
            m_shownScene = scene;
            store();
            emit resultChanged();
        };
    });
}

} // namespace dryfire
