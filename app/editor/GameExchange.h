#pragma once

#include "core/io/importing/Import.h"

#include <QObject>

class QWidget;

namespace dryfire {

class Document;
class LevelSession;
class ProjectFiles;

/// Importing from the game and exporting to it, with their dialogs.
class GameExchange : public QObject
{
    Q_OBJECT

public:
    GameExchange(LevelSession &level, ProjectFiles &files, QWidget *window);

    /// Empty if the user cancels.
    QStringList askForFiles();
    void askAndOpenGame();
    void askAndImportFolder();
    /// One undo step. On an error the project stays as it was. Opening another game starts a new project.
    void importPaths(const QStringList &paths);
    void askAndExport();
    /// As last time, without asking.
    void exportAgain();
    /// Actors that were copied in Unreal become shapes.
    void pasteActors();

signals:
    void imported(const ImportReport &report);

private:
    /// False if the user cancels.
    bool makeRoomFor(const ImportScan &scan);

    Document &m_document;
    LevelSession &m_level;
    ProjectFiles &m_files;
    QWidget *m_window;
};

} // namespace dryfire
