#pragma once

#include "core/analysis/DrawList.h"
#include "core/connection/Showing.h"
#include "widgets/document/LatestJob.h"
#include "widgets/document/LevelSession.h"
#include "widgets/document/Playback.h"

namespace dryfire {

/// What the mouse does in the 3D view in place of selecting, until Escape is pressed.
struct ClickTool
{
    /// It says what to click, and is shown over the view.
    QString hint;
    /// These get the surface under the cursor.
    std::function<void(const Hit &)> click;
    std::function<void(const Hit &)> hover = {};
};

/// One mechanic's result for one placed asset, its subject, kept up with the document in the background.
class ScenePreview : public QObject
{
    Q_OBJECT

public:
    LevelSession &level() const { return m_level; }
    Playback &playback() { return m_playback; }
    const Playback &playback() const { return m_playback; }
    AssetKind subjectKind() const { return m_subjectKind; }
    /// The selected asset of the kind, one that uses the selected asset, or else the one before.
    AssetId subject() const { return m_subject; }
    /// What the result on show was computed from, which may be a moment behind the document.
    const Scene &shownScene() const { return m_shownScene; }

    /// Only an active preview computes.
    void setActive(bool isActive);

    /// Blocks until the result is that of the document as it is.
    virtual void finish() { m_job.finish(); }

    /// What a survey has painted on the level.
    const DrawList &surveyDrawing() const { return m_surveyDrawing; }
    void setSurveyDrawing(DrawList drawing);

    const std::optional<ClickTool> &clickTool() const { return m_clickTool; }
    void setClickTool(std::optional<ClickTool> tool);

    virtual DrawList draw() const = 0;
    /// What framing the result should show.
    virtual Bounds bounds() const = 0;
    /// What must be in clear sight then. Without any, the view takes them from the drawing.
    virtual std::vector<Vector> pointsToSee() const { return {}; }
    /// Where to look at the finding or the hit that has been chosen, if there is one.
    virtual std::optional<UnrealSpot> chosenSpot() const { return {}; }

signals:
    void resultChanged();
    void clickToolChanged();
    /// The result, the playhead or what is shown of them.
    void drawingChanged();
    void framingWanted(const dryfire::Bounds &bounds);
    /// A slow result has come for the first time. A view frames it, unless the designer has chosen a view meanwhile.
    void overviewReady();
    /// The designer wants to see the chosen spot in Unreal.
    void wantedInUnreal();

protected:
    ScenePreview(LevelSession &level, AssetKind subjectKind);

    /// Work that computes the result and whose delivery stores it. The subject is null where there is none.
    virtual LatestJob::Work makeWork(const Scene &scene, const Asset *subject) = 0;

private:
    AssetId chooseSubject() const;
    void refresh();

    LevelSession &m_level;
    AssetKind m_subjectKind;
    AssetId m_subject = AssetId::None;
    bool m_isActive = false;
    Scene m_requestedScene;
    Scene m_shownScene;
    DrawList m_surveyDrawing;
    std::optional<ClickTool> m_clickTool;
    Playback m_playback;
    LatestJob m_job;
};

} // namespace dryfire
