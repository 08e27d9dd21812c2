#pragma once

#include "widgets/audit/AuditPreview.h"

#include <QWidget>

namespace dryfire {

/// A tab that works something out from the audit. It does so, and draws into the view, only while it is on show.
class AuditTab : public QWidget
{
    Q_OBJECT

public:
    /// Blocks until it shows the result for the document as it is.
    void finish();

protected:
    explicit AuditTab(AuditPreview &preview);

    AuditPreview &preview() const { return m_preview; }
    /// Gives work for another thread. The audit is never null.
    virtual LatestJob::Work makeWork(const Scene &scene, const std::shared_ptr<const Audit> &audit) = 0;
    void refresh();
    void showInView(const DrawList &drawing);
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

    /// Asks for clicks in the view, until Escape is pressed or the tab is left.
    void useClickTool(const ClickTool &tool);

private:
    AuditPreview &m_preview;
    QString m_toolHint;
    LatestJob m_job;
};

} // namespace dryfire
