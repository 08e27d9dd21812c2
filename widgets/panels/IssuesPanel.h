#pragma once

#include "core/analysis/checks/Checks.h"
#include "widgets/document/LatestJob.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace dryfire {

class LevelSession;
class ResultTable;

/// What the checks find, kept up in the background. Selecting an issue selects its asset and offers its fix.
class IssuesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit IssuesPanel(LevelSession &level, QWidget *parent = nullptr);

    const std::vector<Issue> &issues() const { return m_issues; }

signals:
    /// The count is that of errors and warnings.
    void countChanged(int count);
    void assetWanted(dryfire::AssetId asset);

private:
    void refresh();
    void pick(std::optional<std::size_t> row);
    void applyFix();

    LevelSession &m_level;
    Scene m_requested;
    int m_filesChecked = 0;
    Project m_checked;
    std::vector<Issue> m_issues;
    std::optional<QuickFix> m_fix;
    QLabel *m_note;
    QPushButton *m_fixButton;
    ResultTable *m_table;
    LatestJob m_job;
};

} // namespace dryfire
