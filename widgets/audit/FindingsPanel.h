#pragma once

#include <QWidget>

class QHBoxLayout;

namespace dryfire {

class AuditPreview;

/// The audit's findings, which can be filtered, stepped through and dismissed.
class FindingsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FindingsPanel(AuditPreview &preview, QWidget *parent = nullptr);

private:
    void addFilter(QHBoxLayout &bar);
    void addCommands(QHBoxLayout &bar, QWidget &table);
    QHBoxLayout *makeStatus();
    QString cellText(int row, int column) const;
    void step(int rows);
    void toggleDismissal();
    void standCharacter();

    AuditPreview &m_preview;
};

} // namespace dryfire
