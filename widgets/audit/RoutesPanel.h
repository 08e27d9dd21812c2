#pragma once

#include "core/analysis/layout/Race.h"
#include "widgets/audit/AuditTab.h"

class QComboBox;
class QLabel;
class QMenu;
class QTableWidget;

namespace dryfire {

/// The quickest way between two spots, and each team's seconds to each objective.
class RoutesPanel : public AuditTab
{
    Q_OBJECT

public:
    explicit RoutesPanel(AuditPreview &preview);

protected:
    LatestJob::Work makeWork(const Scene &scene, const std::shared_ptr<const Audit> &audit) override;

private:
    /// Only the background job uses this. It keeps what a new pair of spots does not change.
    struct Cache;

    void pickRoute();
    void listObjectiveChoices(QMenu &menu);
    void addObjective(const std::string &name, const Vector &location);
    void showRace(const Race &race);

    std::shared_ptr<Cache> m_cache;
    QComboBox *m_painted;
    QLabel *m_summary;
    QTableWidget *m_table;
};

} // namespace dryfire
