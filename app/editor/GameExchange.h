#pragma once

#include "core/io/importing/Import.h"

#include <QObject>

class QWidget;

namespace dryfire {

class Document;
class ProjectFiles;

/// Importing from the game and exporting to it, with their dialogs.
class GameExchange : public QObject
{
    Q_OBJECT

public:
    GameExchange(Document &document, const ProjectFiles &files, QWidget *window);

    void askAndImportFiles();
    void askAndImportFolder();
    /// One undo step. On an error the project stays as it was.
    void importPaths(const QStringList &paths);
    void askAndExport();

signals:
    void imported(const ImportReport &report);

private:
    Document &m_document;
    const ProjectFiles &m_files;
    QWidget *m_window;
};

} // namespace dryfire
