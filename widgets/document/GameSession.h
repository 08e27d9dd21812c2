#pragma once

#include "core/sync/GameStatus.h"
#include "core/sync/apply/Apply.h"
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

    /// Works out the status now, on this thread.
    GameStatus statusWith(const LinkedGame &game) const;

    /// Reads the game's files again in the background.
    void reread();
    /// Blocks until the status is up to date.
    void finish() { m_job.finish(); }
    /// Opens the game as it is now, once its changes have been brought in.
    Result<LinkedGame> catchUp();
    /// Records an apply or a restore in the document.
    void record(const GameWrites &written);

signals:
    void changed();
    /// These changes of the game's have been brought in, as one undo step.
    void arrived(const std::vector<dryfire::PulledChange> &changes);

private:
    void refresh();
    void deliver(const GameStatus &status, const QStringList &files, bool hasArrivals);
    void bringIn(const LinkedGame &game);
    void amendHistory(const std::vector<Agreement> &agreements);

    Document &m_document;
    Result<GameStatus> m_status;
    /// Only the background job reads from it.
    std::shared_ptr<const LinkedGame> m_game;
    std::shared_ptr<Referrers> m_referrers = std::make_shared<Referrers>();
    std::optional<Project> m_requested;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    LatestJob m_job;
};

} // namespace dryfire
