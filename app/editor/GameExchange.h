#pragma once

#include "core/sync/import/Import.h"

#include <QObject>

class QWidget;

namespace dryfire {

class Document;
class LevelSession;
class ProjectFiles;

/// Runs imports from the game and exports to it, with their dialogs.
class GameExchange : public QObject
{
    Q_OBJECT

public:
    enum class Confirming { WhatIsNew, Always };

    GameExchange(LevelSession &level, ProjectFiles &files, QWidget *window);

    /// The list is empty if the user cancels.
    QStringList askForFiles();
    void askAndOpenGame();
    void askAndImportFolder();
    /// One undo step. On an error the project stays as it was. Opening another game or copy starts a new project.
    void importPaths(const QStringList &paths);
    /// The same, but it returns the error and does not show it. Cancelling is no error.
    Result<> tryImport(const QStringList &paths, Confirming confirming = Confirming::WhatIsNew);
    /// Imports the game again, and shows its weapons for correction.
    void confirmWeapons();
    void askAndExport();
    /// Repeats the last export without asking.
    void exportAgain();
    /// Actors that were copied in Unreal become shapes.
    void pasteActors();

signals:
    void imported(const ImportReport &report);

private:
    /// Returns false if the user cancels.
    bool makeRoomFor(const ImportScan &scan, const QStringList &paths);
    /// Asks before files from elsewhere change a linked asset.
    ImportChoice askAboutCopies(const ImportScan &scan);

    Document &m_document;
    LevelSession &m_level;
    ProjectFiles &m_files;
    QWidget *m_window;
};

} // namespace dryfire
