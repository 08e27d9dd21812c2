#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>

class QWidget;

namespace dryfire {

class Document;

/// Keeps unsaved work in a file of its own, away from the project, and offers it again after a crash.
class Recovery : public QObject
{
    Q_OBJECT

public:
    /// Nothing is written until something is edited.
    Recovery(Document &document, const QString &folder, QWidget *window);
    /// Removes its file: the user has saved the work or chosen not to.
    ~Recovery() override;

    void saveNow();
    /// Asks about each file whose editor is no longer running, until one is taken.
    void offerLeftovers();

private:
    void follow();
    bool offer(const QString &stem);

    Document &m_document;
    QWidget *m_window;
    QString m_folder;
    QString m_stem;
    QLockFile m_lock;
    QTimer m_timer;
};

} // namespace dryfire
