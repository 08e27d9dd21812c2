#pragma once

#include <QObject>

class QMenu;
class QWidget;

namespace dryfire {

class Document;

/// New, open, save and recent files, with the prompts and error boxes around them.
class ProjectFiles : public QObject
{
    Q_OBJECT

public:
    ProjectFiles(Document &document, QWidget *window);

    void newProject();
    void openExample();
    void askAndOpen();
    void open(const QString &path);
    /// Takes the version on disk.
    void reload();
    /// These return false if the user cancels or saving fails.
    bool save();
    bool askAndSaveAs();
    bool confirmDiscard();

    void fillRecentMenu(QMenu &menu);
    /// For the window's title.
    QString displayName() const;
    /// The built-in example is open and has not been changed.
    bool isUntouchedExample() const;

signals:
    /// A project has been read from its file.
    void opened();

private:
    bool saveTo(const QString &path);
    void rememberFile();

    Document &m_document;
    QWidget *m_window;
    bool m_isExample = false;
};

} // namespace dryfire
