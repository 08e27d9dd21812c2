#pragma once

#include "core/analysis/layout/Sightlines.h"
#include "core/analysis/level/LevelBuilder.h"

#include <QObject>

class QWidget;

namespace dryfire {

class Document;

/// Keeps one of a document's levels built, and the files that it names read. The level follows the selection.
class LevelSession : public QObject
{
    Q_OBJECT

public:
    /// Progress is shown over the window.
    LevelSession(Document &document, QWidget *window);

    Document &document() const { return m_document; }
    const Scene &scene() const { return m_scene; }
    const LevelFiles &files() const { return m_files; }
    /// Goes up whenever a file has been read.
    int filesVersion() const { return m_filesVersion; }
    bool hasUnreadFiles() const;

    /// None stands for the main level.
    AssetId currentLevel() const { return m_current; }
    void showLevel(AssetId level);

    /// Takes files that have just been read, in place of what it had for them.
    void adopt(const LevelFiles &files);
    /// Reads the files that the current level still lacks. This also happens by itself, soon after a change.
    void readMissingFiles() { readFilesOf({m_current}); }
    void readFilesOf(const std::set<AssetId> &levels);
    /// Reads a file afresh. On failure it keeps what it had.
    Result<> reread(const LevelFile &file);

    /// The current level with the files that it had before they were last read again, or with another copy's.
    std::optional<Scene> earlierScene() const;
    /// Words for that version, such as "before 14:02".
    const QString &earlierName() const { return m_earlierName; }
    void setEarlierFiles(const LevelFiles &files, const QString &name);

    /// The spot or the route that was last chosen to look from.
    const std::optional<Lookout> &lookout() const { return m_lookout; }
    void setLookout(const std::optional<Lookout> &lookout);

signals:
    /// The scene or the selection has changed.
    void changed();
    /// Comes before changed().
    void adopted(const dryfire::LevelFiles &files);
    void earlierChanged();
    void lookoutChanged();
    /// Another level or project is on show, so spots that were picked in the last one mean nothing.
    void levelSwitched();

private:
    void refresh();
    void chooseLevel();
    void forgetUnusedMaps();
    void forgetChoices();
    LevelFiles read(const LevelFile &file);

    Document &m_document;
    QWidget *m_window;
    LevelFiles m_files;
    int m_filesVersion = 0;
    AssetId m_current = AssetId::None;
    LevelBuilder m_builder;
    Scene m_scene;
    bool m_isReading = false;
    LevelFiles m_earlierFiles;
    QString m_earlierName;
    std::optional<Lookout> m_lookout;
};

} // namespace dryfire
