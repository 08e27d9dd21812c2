#pragma once

#include "core/sync/Apply.h"
#include "core/sync/GameStatus.h"
#include "widgets/document/LatestJob.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace dryfire {

class Document;

/// Keeps the open project in step with its game: it watches the game's files, brings in their changes, and knows what
/// differs.
class GameSession : public QObject
{
    Q_OBJECT

public:
    explicit GameSession(Document &document, QObject *parent = nullptr);

    Document &document() const { return m_document; }
    /// It follows the document after a moment, and is an error if the game is gone.
    const Result<GameStatus> &status() const { return m_status; }
    /// The differences in this state.
    std::vector<GameChange> changesIn(ChangeState state) const;

    /// Reads the game's files again in the background.
    void reread();
    /// Blocks until the status is up to date.
    void finish() { m_job.finish(); }
    /// Opens the game as it is now, once its changes have been brought in.
    Result<LinkedGame> catchUp();
    /// Writes an apply or a restore, and records it in the document.
    Result<> write(const GameWrites &prepared);

signals:
    void changed();
    /// The game's changes to these assets have been brought in.
    void arrived(const QStringList &names);

private:
    void refresh();
    void deliver(const GameStatus &status, const QStringList &files, bool hasArrivals);
    void bringIn(const LinkedGame &game);

    Document &m_document;
    Result<GameStatus> m_status;
    /// Only the background job reads from it.
    std::shared_ptr<const LinkedGame> m_game;
    std::optional<Project> m_requested;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    LatestJob m_job;
};

} // namespace dryfire
