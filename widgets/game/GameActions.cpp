#include "widgets/game/GameActions.h"

#include "core/analysis/Wording.h"
#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"
#include "widgets/document/GameSession.h"
#include "widgets/game/RestoreDialog.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>

namespace dryfire {
namespace {

/// A message box has no scroll bar, so a long list is cut short.
QString firstOf(const QStringList &lines, const QString &separator)
{
    constexpr int most = 8;
    const QString shown = lines.mid(0, most).join(separator);
    return lines.size() > most ? GameActions::tr("%1%2and %3 more").arg(shown, separator).arg(lines.size() - most)
                               : shown;
}

struct Question
{
    QString title;
    QString text;
    QString yes;
    /// Without it, the only other answer is Cancel.
    QString no = {};
};

int ask(QWidget *parent, const Question &question)
{
    const QMessageBox::StandardButton no = question.no.isEmpty() ? QMessageBox::NoButton : QMessageBox::No;
    QMessageBox box(QMessageBox::Question, question.title, question.text, QMessageBox::Yes | no | QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(question.yes);
    if (QAbstractButton *button = box.button(no))
        button->setText(question.no);
    box.setDefaultButton(question.no.isEmpty() ? QMessageBox::Cancel : QMessageBox::No);
    return box.exec();
}

} // namespace

GameActions::GameActions(GameSession &session, QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_window(window)
{
    connect(&session.document(), &Document::replaced, this, [this] { m_acceptedSideEffects.clear(); });
}

std::optional<LinkedGame> GameActions::openGame(const QString &failureTitle)
{
    const Document &document = m_session.document();
    Result<LinkedGame> game = m_session.catchUp();
    if (!isLinked(document.project()))
        game = failure({{}, {}, "The project is not linked to a game.", "Choose File > Open game first."});
    else if (document.hasChangedOnDisk())
        game = failure({document.path().toStdString(),
                        {},
                        "The project's file has been changed outside this window.",
                        "Load that version or save yours, and try again."});
    if (!game)
        showError(m_window, failureTitle, game.error());
    return game ? std::optional(*game) : std::nullopt;
}

bool GameActions::askToConfirm(const ApplyPlan &plan, ApplyRequest &request)
{
    const auto confirm = [&](bool isInProject, Question question) {
        QStringList names;
        std::set<AssetName> assets;
        for (const NotApplied &held : plan.notApplied) {
            if (held.cause == Blocker::Question
                && (m_session.document().project().find(held.asset.kind, held.asset.name) != nullptr) == isInProject) {
                names.push_back(toQString(held.asset.name));
                assets.insert(held.asset);
            }
        }
        question.text = question.text.arg(firstOf(names, ", "));
        const int answer = assets.empty() ? QMessageBox::No : ask(m_window, question);
        if (answer == QMessageBox::Yes)
            request.confirmed.merge(assets);
        return answer != QMessageBox::Cancel;
    };
    return confirm(
               false,
               {tr("Remove from the game"),
                tr("You have deleted or renamed %1. Remove that from the game's data asset too? No file is deleted."),
                tr("Remove"), tr("Leave it in the game")})
        && confirm(true,
                   {tr("Gone from the game"), tr("The game no longer has %1. Write that into the game again?"),
                    tr("Write it again"), tr("Leave it out")});
}

bool GameActions::askAboutSideEffects(const ApplyPlan &plan, const LinkedGame &game)
{
    QStringList lines;
    auto accepted = m_acceptedSideEffects;
    for (const GameChange &change :
         plan.files.empty() ? std::vector<GameChange>() : m_session.statusWith(game).changes) {
        const auto writesIt = [&](const PlannedFile &file) {
            return file.path == change.file && std::ranges::count(file.assets, change.asset) > 0;
        };
        if (!change.alsoChanges.isShared || std::ranges::none_of(plan.files, writesIt))
            continue;
        QStringList names;
        bool isNew = false;
        for (const std::string &name : change.alsoChanges.names) {
            names.push_back(toQString(name));
            isNew |= accepted.emplace(change.asset, name).second;
        }
        if (isNew)
            lines.push_back(tr("%1 changes %2.").arg(toQString(change.asset.name), firstOf(names, ", ")));
    }
    const bool isAccepted = lines.isEmpty()
        || ask(m_window,
               {tr("Shared in the game"), tr("Some of this is shared in the game.\n\n%1").arg(firstOf(lines, "\n")),
                tr("Apply")})
            == QMessageBox::Yes;
    if (isAccepted)
        m_acceptedSideEffects = std::move(accepted);
    return isAccepted;
}

void GameActions::apply(const std::optional<std::set<AssetName>> &only)
{
    const QString failed = tr("Nothing was applied");
    std::optional<LinkedGame> game = openGame(failed);
    if (!game)
        return;
    const Document &document = m_session.document();
    ApplyRequest request{only};
    ApplyPlan plan = planApply(document.project(), *game, request);
    if (std::ranges::count(plan.notApplied, Blocker::Conflict, &NotApplied::cause) == 0
        && std::ranges::count(plan.notApplied, Blocker::Question, &NotApplied::cause) > 0) {
        // The game may change while the question is open.
        game = askToConfirm(plan, request) ? openGame(failed) : std::nullopt;
        if (!game)
            return;
        plan = planApply(document.project(), *game, request);
    }
    const Project planned = document.project();
    if (!askAboutSideEffects(plan, *game))
        return;
    // A change that arrived while that question was open is not in the plan.
    if (document.project() != planned)
        return apply(only);
    const Result<LiveWrites> done =
        writeLive(*game, filesOfApply(plan), [&] { return applyToGame(plan, document.opened(), *game); });
    if (done)
        report(plan, done->unreal);
    else
        showError(m_window, failed, done.error());
}

Result<LiveWrites> GameActions::writeLive(const LinkedGame &game, const QStringList &files,
                                          const std::function<Result<GameWrites>()> &write)
{
    const Document &document = m_session.document();
    const Project planned = document.project();
    const auto wait = [this](const std::function<void(const Progress &)> &work) {
        std::ignore = runWithProgress(m_window, tr("Waiting for Unreal…"), {}, work);
    };
    return LiveWrite(document.opened(), game, files, {}, wait).run([&]() -> Result<GameWrites> {
        if (document.project() != planned)
            return failure({{},
                            {},
                            "A change arrived from the game while Unreal was getting ready.",
                            "Look at it, and try again."});
        return write().map([this](const GameWrites &written) {
            m_session.record(written);
            return written;
        });
    });
}

void GameActions::announce(QStringList lines, const EditorOutcome &unreal)
{
    if (unreal.editors > 0)
        lines.front() += u' ' + toQString(unreal.describe());
    if (!unreal.checkedOut.isEmpty())
        lines.push_back(tr("Checked out %1.").arg(toQString(counted(unreal.checkedOut.size(), "file"))));
    for (const std::string &task : unreal.leftToDo)
        lines.push_back(tr("Left to do in Unreal: %1").arg(toQString(task)));
    emit reported(lines, unreal.values);
    if (!unreal.isSound())
        showError(m_window, tr("Unreal does not have the change"), {.problem = lines.front().toStdString()});
}

void GameActions::report(const ApplyPlan &plan, const EditorOutcome &unreal)
{
    QStringList files;
    for (const PlannedFile &file : plan.files)
        files.push_back(QFileInfo(file.path).fileName());
    QStringList lines;
    if (!files.isEmpty())
        lines.push_back(tr("Wrote %1: %2.").arg(toQString(counted(files.size(), "file")), firstOf(files, ", ")));
    else
        lines.push_back(plan.notApplied.empty() ? tr("There is nothing to write.") : tr("Nothing was written."));
    if (const auto local = std::ranges::count(plan.notApplied, Blocker::Local, &NotApplied::cause); local > 0)
        lines.back() += tr(" Edits to %1 cannot reach the game.").arg(toQString(counted(local, "asset")));
    QStringList surprises;
    for (const NotApplied &held : plan.notApplied) {
        const bool isPartlyWritten = std::ranges::any_of(
            plan.files, [&](const PlannedFile &file) { return std::ranges::count(file.assets, held.asset) > 0; });
        const QString form = held.cause == Blocker::Local ? tr("Stays in the project: %1. %2")
            : isPartlyWritten                             ? tr("Applied in part: %1. %2")
                                                          : tr("Not applied: %1. %2");
        lines.push_back(form.arg(toQString(held.asset.name), toQString(held.reason)));
        if (held.cause == Blocker::Conflict || held.cause == Blocker::Obstacle)
            surprises.push_back(lines.back());
    }
    for (const std::string &task : plan.leftToDo)
        lines.push_back(tr("Left to do in Unreal: %1").arg(toQString(task)));
    announce(lines, unreal);
    if (!surprises.isEmpty())
        showError(m_window, files.isEmpty() ? tr("Nothing was applied") : tr("Not everything was applied"),
                  {.problem = (lines.front() + "\n\n" + firstOf(surprises, "\n\n")).toStdString()});
}

void GameActions::restore()
{
    const QString failed = tr("Nothing was restored");
    std::optional<LinkedGame> game = openGame(failed);
    if (!game)
        return;
    const Result<std::vector<Journal>> applies = restorableApplies(m_session.document().opened(), *game);
    if (!applies)
        return showError(m_window, failed, applies.error());
    if (applies->empty()) {
        announce({tr("There is no apply to take back.")}, {});
        return;
    }
    RestoreDialog dialog(*applies, m_window);
    game = dialog.exec() == QDialog::Accepted ? openGame(failed) : std::nullopt;
    if (!game)
        return;
    const Result<LiveWrites> done = writeLive(*game, filesOfRestore(*applies, dialog.chosenNumber()), [&] {
        return restoreGame(m_session.document().opened(), *game, dialog.chosenNumber());
    });
    if (!done)
        return showError(m_window, failed, done.error());
    QStringList names;
    for (const QString &file : done->written.gameFiles)
        names.push_back(QFileInfo(file).fileName());
    announce({names.isEmpty() ? tr("The game's files were as they had been already.")
                              : tr("Restored %1.").arg(firstOf(names, ", "))},
             done->unreal);
}

void GameActions::settle(const QString &label, const PullChoice &choice)
{
    if (const std::optional<LinkedGame> game = openGame(tr("Nothing was changed")))
        m_session.document().editVerbatim(label, [&](EditState &state) { pullFromGame(state.project, *game, choice); });
}

void GameActions::revert(const std::set<AssetName> &assets)
{
    settle(tr("Revert"), {Take::FreshImport, assets});
}

void GameActions::takeTheirs(const std::set<AssetName> &assets)
{
    settle(tr("Take theirs"), {Take::Theirs, assets});
}

void GameActions::keepMine(const std::set<AssetName> &assets)
{
    settle(tr("Keep mine"), {Take::Ours, assets});
}

void GameActions::locateGame()
{
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Choose the game's folder"));
    if (folder.isEmpty())
        return;
    Result<LinkedGame> game = failure({});
    m_session.document().editVerbatim(tr("Locate the game"),
                                      [&](EditState &state) { game = LinkedGame::ofCopy(state.project, folder); });
    if (!game)
        showError(m_window, tr("The game was not found"), game.error());
}

} // namespace dryfire
