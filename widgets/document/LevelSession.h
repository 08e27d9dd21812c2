#pragma once

#include "core/analysis/level/Level.h"

#include <QObject>

class QWidget;

namespace dryfire {

class Document;

/// Keeps a document's level built, and the files that it names read.
class LevelSession : public QObject
{
    Q_OBJECT

public:
    /// Progress is shown over the window.
    LevelSession(Document &document, QWidget *window);

    Document &document() const { return m_document; }
    const Scene &scene() const { return m_scene; }
    const MeshLibrary &library() const { return m_library; }
    /// Null until reading it has been tried.
    const Result<MeshFile> *file(const std::string &path) const;

    /// Takes files that have just been read, in place of what it had for them.
    void adopt(const MeshLibrary &files);
    /// Reads the files that it does not have yet. This also happens by itself, soon after a change.
    void readMissingFiles();
    /// Reads a file afresh. On failure it keeps what it had.
    Result<> reread(const std::string &path);

signals:
    /// The scene or the selection has changed.
    void changed();

private:
    void refresh();
    Result<MeshFile> read(const std::string &path);

    Document &m_document;
    QWidget *m_window;
    MeshLibrary m_library;
    LevelBuilder m_builder;
    Scene m_scene;
    bool m_isReading = false;
};

} // namespace dryfire
