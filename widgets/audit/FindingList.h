#pragma once

#include <QWidget>

class QVBoxLayout;

namespace dryfire {

class AuditPreview;

/// The titles of the audit's findings with their filter. Picking one chooses it.
class FindingList : public QWidget
{
    Q_OBJECT

public:
    /// The commands join the list's context menu.
    FindingList(AuditPreview &preview, const QList<QAction *> &commands, QWidget *parent = nullptr);

private:
    void addFilter(QVBoxLayout &layout);
    /// It is empty while there are rows, or no audit yet.
    QString whyEmpty() const;
    QString cellText(int row, int column) const;

    AuditPreview &m_preview;
};

} // namespace dryfire
