#pragma once

#include <QList>
#include <QObject>

class QAction;

namespace dryfire {

class RecoilPreview;

/// Brings in reference sprays and screenshots for the previewed weapon.
class SprayReferences : public QObject
{
    Q_OBJECT

public:
    SprayReferences(RecoilPreview &preview, QWidget *window);

    const QList<QAction *> &actions() const { return m_actions; }
    /// A picture, or a table that is not a curve.
    static bool takes(const QString &path);
    void importFile(const QString &path);

private:
    void record();
    void importText(const QString &text, const QString &name);
    void importPicture(const QString &path);
    void ask(const QString &title, const QString &filter);

    RecoilPreview &m_preview;
    QWidget *m_window;
    QList<QAction *> m_actions;
};

} // namespace dryfire
