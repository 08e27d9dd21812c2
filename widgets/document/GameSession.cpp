#include "widgets/document/GameSession.h"

#include "core/files/Text.h"
#include "core/model/ProjectLimits.h"
#include "core/model/Variants.h"
#include "widgets/document/Document.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace dryfire {

GameSession::GameSession(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    // Unreal and version control write several files in a row.
    constexpr int settlingMilliseconds = 300;
    m_settling.setInterval(settlingMilliseconds);
    m_settling.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &GameSession::reread);
    // A network drive may report no changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            reread();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_status = GameStatus();
        reread();
    });
    connect(&document, &Document::replaced, this, [this] { m_requested.reset(); });
    connect(&document, &Document::changed, this, &GameSession::refresh);
    refresh();
}

std::vector<GameChange> GameSession::changesIn(ChangeState state) const
{
    std::vector<GameChange> changes = m_status ? m_status->changes : std::vector<GameChange>();
    std::erase_if(changes, [&](const GameChange &change) { return change.state != state; });
    return changes;
}

GameStatus GameSession::statusWith(const LinkedGame &game) const
{
    return statusOf(m_document.project(), game, *m_referrers, Referrers::Search::EveryFile);
}

void GameSession::reread()
{
    m_requested.reset();
    refresh();
}

void GameSession::refresh()
{
    const Project &project = m_document.project();
    if (m_document.isDragging() || m_requested == project)
        return;
    // Changed ancestors mean that files have been imported or written, so what was read of them is out of date.
    const bool canReuse = m_game && m_requested && m_requested->ancestors() == project.ancestors()
        && settingsOf(*m_requested).gameFolder == settingsOf(project).gameFolder;
    m_requested = project;
    if (!canReuse) {
        const Result<LinkedGame> game = LinkedGame::of(project);
        m_game = game && isLinked(project) ? std::make_shared<LinkedGame>(*game) : nullptr;
        if (!m_game) {
            m_status = game.map([](const LinkedGame &) { return GameStatus(); });
            m_document.setGameVersion({});
            emit changed();
            return;
        }
    }
    m_job.request([this, project, game = m_game, referrers = m_referrers]() -> LatestJob::Delivery {
        const GameStatus status = statusOf(project, *game, *referrers, Referrers::Search::ChangedFolders);
        Project merged = project;
        const PullReport pulled = pullFromGame(merged, *game);
        return [this, project, game, status, files = game->filesRead(),
                hasArrivals = !pulled.arrived.empty() || !pulled.forHistory.empty()] {
            if (game == m_game && m_requested == project)
                deliver(status, files, hasArrivals);
        };
    });
}

void GameSession::deliver(const GameStatus &status, const QStringList &files, bool hasArrivals)
{
    // The folders are watched too, since a file that is replaced and not rewritten stops being watched.
    QSet<QString> wanted;
    for (const QString &file : files)
        wanted.unite({file, QFileInfo(file).path()});
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString &path : watched) {
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    }
    for (const QString &path : std::as_const(wanted)) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
    m_status = status;
    m_document.setGameVersion(status.inGame);
    emit changed();
    if (hasArrivals && m_document.isDragging())
        m_requested.reset();
    else if (hasArrivals)
        std::ignore = catchUp();
}

void GameSession::bringIn(const LinkedGame &game)
{
    Project merged = m_document.project();
    const PullReport pulled = pullFromGame(merged, game);
    // What does not fit stays listed as the game's change.
    if (const Result<> fits = checkLimits(merged); !fits) {
        emit m_document.refused(fits.error());
        return;
    }
    amendHistory(pulled.forHistory);
    if (!pulled.arrived.empty()
        && m_document.editVerbatim(tr("Changes from the game"), [&](EditState &state) { state.project = merged; }))
        emit arrived(pulled.arrived);
}

void GameSession::amendHistory(const std::vector<Agreement> &agreements)
{
    // A state from before the game was imported has nothing to be brought up to date.
    m_document.amend([agreements](Project &project) {
        if (isLinked(project))
            recordAgreements(project, agreements);
        followBases(project);
    });
}

Result<LinkedGame> GameSession::catchUp()
{
    m_document.cancelDrag();
    Result<LinkedGame> game = LinkedGame::of(m_document.project());
    // Whoever changed the project's file may have applied or restored it, which only that file knows of.
    if (game && !m_document.hasChangedOnDisk())
        bringIn(*game);
    return game;
}

void GameSession::record(const GameWrites &written)
{
    amendHistory(written.agreements);
    if (const auto save = std::ranges::find(written.writes, m_document.path(), &FileWrite::path);
        save != written.writes.end())
        m_document.markSaved(*save);
    reread();
}

} // namespace dryfire
