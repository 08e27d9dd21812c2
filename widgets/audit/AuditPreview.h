#pragma once

#include "core/analysis/audit/Audit.h"
#include "core/analysis/layout/Sightlines.h"
#include "core/review/LayoutPages.h"
#include "widgets/document/CancellableJob.h"
#include "widgets/document/ScenePreview.h"

namespace dryfire {

/// Keeps the audit of the current level up with the document, in the background, and knows which findings are listed.
class AuditPreview : public ScenePreview
{
    Q_OBJECT

public:
    struct Filter
    {
        std::optional<IssueCode> code = {};
        /// A finding's message must contain it, whatever the letter case.
        QString text = {};
        bool showsDismissed = false;
    };

    struct Listed
    {
        const AuditFinding *finding = nullptr;
        /// It counts from 1 through all findings, so a filter does not change it.
        std::size_t number = 0;
        AssetId dismissal = AssetId::None;
    };

    explicit AuditPreview(LevelSession &level);

    /// It is null until the first audit of this level is done. While another runs, it is the last one.
    const Audit *audit() const { return m_audit.get(); }
    /// Says why there is no audit, or why it is out of date.
    const QString &problem() const { return m_problem; }
    /// Whoever holds this keeps the findings that listed() points at alive, while later audits replace them.
    std::shared_ptr<const Audit> sharedAudit() const { return m_audit; }
    bool isRunning() const { return m_auditing.isRunning(); }
    /// Whether the audit on show is that of the level as it is.
    bool isCurrent() const { return m_audit && m_isCurrent && isSameAudit(m_auditedScene, level().scene()); }
    double progress() const { return m_auditing.progress(); }
    void restart();
    void cancel();
    /// Stops a running audit, for resume() to start it again.
    void suspend();
    void resume();
    /// Blocks until the audit is that of the document as it is.
    void finishAudit();

    const Filter &filter() const { return m_filter; }
    void setFilter(const Filter &filter);
    const std::vector<Listed> &listed() const { return m_listed; }
    /// It is an index into the list. Choosing a finding shows it, and edits nothing.
    std::optional<std::size_t> chosen() const;
    void choose(std::optional<std::size_t> row);

    /// It follows each audit after a moment, and is null until then.
    std::shared_ptr<const Sightlines> sightlines() const { return m_sightlines; }
    /// The route and the viewpoint that the designer has picked.
    LayoutPicks picks;
    /// A tab's own drawing takes the place of the reachable floor and the findings.
    void setLayer(std::optional<DrawList> layer);
    void setRuler(DrawList ruler);

    /// The reachable floor and the play area, without any finding.
    DrawList drawFloor() const;
    DrawList draw() const override;
    Bounds bounds() const override;
    std::vector<Vector> pointsToSee() const override;
    std::optional<UnrealSpot> chosenSpot() const override;

signals:
    void listChanged();
    void progressChanged();
    void sightlinesChanged();

protected:
    LatestJob::Work makeWork(const Scene &scene, const Asset *subject) override;

private:
    void follow();
    void take(const Result<std::shared_ptr<const Audit>> &audit, const DrawList &floor);
    void askForStartIfNeeded();
    void relist();

    Scene m_auditedScene;
    bool m_isSuspended = false;
    bool m_isCurrent = false;
    bool m_asksForStart = false;
    std::shared_ptr<const Audit> m_audit;
    DrawList m_floor;
    std::shared_ptr<const Sightlines> m_sightlines;
    std::optional<DrawList> m_layer;
    DrawList m_ruler;
    QString m_problem;
    Filter m_filter;
    std::vector<Listed> m_listed;
    const AuditFinding *m_chosen = nullptr;
    CancellableJob m_auditing;
};

} // namespace dryfire
