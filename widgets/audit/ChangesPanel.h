#pragma once

#include "core/analysis/layout/LevelChanges.h"
#include "widgets/audit/AuditTab.h"

class QLabel;

namespace dryfire {

class ResultTable;

/// What has changed in the level since it was last saved, or since another copy of it.
class ChangesPanel : public AuditTab
{
    Q_OBJECT

public:
    explicit ChangesPanel(AuditPreview &preview);

protected:
    LatestJob::Work makeWork(const Scene &scene, const std::shared_ptr<const Audit> &audit) override;

private:
    void askForCopy();
    void showChanges(const std::vector<LevelChange> &changes);

    std::vector<LevelChange> m_changes;
    /// These are what the latest comparison was begun for.
    std::weak_ptr<const Audit> m_comparedAudit;
    Project m_comparedProject;
    QLabel *m_summary;
    ResultTable *m_table;
};

} // namespace dryfire
