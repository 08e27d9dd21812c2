#pragma once

#include <QWidget>

class QHBoxLayout;

namespace dryfire {

class AuditPreview;

/// The chosen finding in full with the commands that act on it, or the audit's summary while none is chosen.
class FindingsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FindingsPanel(AuditPreview &preview, QWidget *parent = nullptr);

    const QList<QAction *> &commands() const { return m_commands; }

private:
    void addCommands(QHBoxLayout &bar);
    void addProgress(QHBoxLayout &bar);
    QString describe() const;
    void step(int rows);
    void toggleDismissal();
    void standCharacter();

    AuditPreview &m_preview;
    QList<QAction *> m_commands;
};

} // namespace dryfire
