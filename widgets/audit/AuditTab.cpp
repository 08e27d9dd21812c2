#include "widgets/audit/AuditTab.h"

namespace dryfire {

AuditTab::AuditTab(AuditPreview &preview)
    : m_preview(preview)
{
    connect(&preview, &AuditPreview::listChanged, this, &AuditTab::refresh);
}

void AuditTab::finish()
{
    m_preview.finishAudit();
    m_job.finish();
}

void AuditTab::refresh()
{
    if (isVisible() && m_preview.audit())
        m_job.request(makeWork(m_preview.level().scene(), m_preview.sharedAudit()));
    else
        showInView({});
}

void AuditTab::showInView(const DrawList &drawing)
{
    if (isVisible())
        m_preview.setLayer(m_preview.audit() ? std::optional(drawing) : std::nullopt);
}

void AuditTab::useClickTool(const ClickTool &tool)
{
    m_toolHint = tool.hint;
    m_preview.setClickTool(tool);
}

void AuditTab::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void AuditTab::hideEvent(QHideEvent *event)
{
    QWidget::hideEvent(event);

    m_preview.setLayer({});
    if (m_preview.clickTool() && m_preview.clickTool()->hint == m_toolHint)
        m_preview.setClickTool({});
}

} // namespace dryfire
