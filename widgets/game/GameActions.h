#pragma once

#include "core/connection/LiveWrite.h"
#include "core/sync/merge/Pull.h"

#include <QObject>

class QWidget;

namespace dryfire {

class GameSession;

/// What a designer can do about the differences from the game, with the questions and messages around it.
class GameActions : public QObject
{
    Q_OBJECT

public:
    GameActions(GameSession &session, QWidget *window);

    GameSession &session() const { return m_session; }

    /// Without a choice of assets, it applies everything.
    void apply(const std::optional<std::set<AssetName>> &only = {});
    void restore();
    /// These three are undo steps, and write nothing. A revert also discards what the game has no place for.
    void revert(const std::set<AssetName> &assets);
    void takeTheirs(const std::set<AssetName> &assets);
    void keepMine(const std::set<AssetName> &assets);
    /// Asks where the game has moved to.
    void locateGame();

signals:
    /// Says in some lines what was done, what was not, and what is left to do.
    void reported(const QStringList &lines, const std::vector<dryfire::Confirmation> &confirmations);

private:
    std::optional<LinkedGame> openGame(const QString &failureTitle);
    /// Returns false if the designer cancels.
    bool askToConfirm(const ApplyPlan &plan, ApplyRequest &request);
    bool askAboutSideEffects(const ApplyPlan &plan, const LinkedGame &game);
    /// Runs a write with whatever an open Unreal editor needs around it, and records it in the document.
    Result<LiveWrites> writeLive(const LinkedGame &game, const QStringList &files,
                                 const std::function<Result<GameWrites>()> &write);
    void report(const ApplyPlan &plan, const EditorOutcome &unreal);
    void announce(QStringList lines, const EditorOutcome &unreal);
    void settle(const QString &label, const PullChoice &choice);

    GameSession &m_session;
    QWidget *m_window;
    /// Each asset, with another that it changes, for which the designer has said yes since this project was opened.
    std::set<std::pair<AssetName, std::string>> m_acceptedSideEffects;
};

} // namespace dryfire
