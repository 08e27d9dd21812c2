#pragma once

#include <QObject>

class QMenu;
class QWidget;

namespace dryfire {

class Document;

/// Creates, opens and saves projects, with the prompts and error boxes that go with that.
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

    /// The latest comes first.
    static QStringList recentFiles();
    void fillRecentMenu(QMenu &menu);
    /// The name that the window's title shows.
    QString displayName() const;
    /// The built-in example is open, and has not been saved as a project of its own.
    bool isExample() const;
    /// It has not been changed either.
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
