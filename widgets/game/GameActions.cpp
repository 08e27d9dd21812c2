#include "widgets/game/GameActions.h"

#include "core/analysis/Wording.h"
#include "core/sync/Import.h"
#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/document/GameSession.h"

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
            if (held.cause == HoldUp::Question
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

void GameActions::apply(const std::optional<std::set<AssetName>> &only)
{
    const QString failed = tr("Nothing was applied");
    const std::optional<LinkedGame> game = openGame(failed);
    if (!game)
        return;
    const Document &document = m_session.document();
    ApplyRequest request{only};
    ApplyPlan plan = planApply(document.project(), *game, request);
    if (std::ranges::count(plan.notApplied, HoldUp::Conflict, &NotApplied::cause) == 0
        && std::ranges::count(plan.notApplied, HoldUp::Question, &NotApplied::cause) > 0) {
        // The game may change while the question is open.
        const std::optional<LinkedGame> now = askToConfirm(plan, request) ? openGame(failed) : std::nullopt;
        if (!now)
            return;
        plan = planApply(document.project(), *now, request);
    }
    const Result<> written = prepareApply(plan, document.opened(), *game).and_then([&](const GameWrites &prepared) {
        return m_session.write(prepared);
    });
    if (written)
        report(plan);
    else
        showError(m_window, failed, written.error());
}

void GameActions::report(const ApplyPlan &plan)
{
    QStringList files;
    for (const PlannedFile &file : plan.files)
        files.push_back(QFileInfo(file.path).fileName());
    QStringList lines;
    if (!files.isEmpty())
        lines.push_back(tr("Wrote %1: %2.").arg(toQString(counted(files.size(), "file")), firstOf(files, ", ")));
    else
        lines.push_back(plan.notApplied.empty() ? tr("The game already has all of this.") : tr("Nothing was written."));
    QStringList surprises;
    for (const NotApplied &held : plan.notApplied) {
        lines.push_back(tr("Not applied: %1. %2").arg(toQString(held.asset.name), toQString(held.reason)));
        if (held.cause != HoldUp::Question && held.cause != HoldUp::Waiting)
            surprises.push_back(lines.back());
    }
    for (const std::string &task : plan.leftToDo)
        lines.push_back(tr("Left to do in Unreal: %1").arg(toQString(task)));
    emit reported(lines);
    if (!surprises.isEmpty())
        showError(m_window, files.isEmpty() ? tr("Nothing was applied") : tr("Not everything was applied"),
                  {.problem = (lines.front() + "\n\n" + firstOf(surprises, "\n\n")).toStdString()});
}

void GameActions::restore()
{
    const QString failed = tr("Nothing was restored");
    const auto prepare = [&]() -> std::optional<GameWrites> {
        const std::optional<LinkedGame> game = openGame(failed);
        if (!game)
            return std::nullopt;
        const Result<GameWrites> prepared = prepareRestore(m_session.document().opened(), *game);
        if (!prepared)
            showError(m_window, failed, prepared.error());
        else if (prepared->gameFiles.isEmpty())
            emit reported({tr("There is no apply to take back.")});
        return prepared && !prepared->gameFiles.isEmpty() ? std::optional(*prepared) : std::nullopt;
    };
    std::optional<GameWrites> prepared = prepare();
    if (!prepared)
        return;
    QStringList names;
    for (const QString &file : std::as_const(prepared->gameFiles))
        names.push_back(QFileInfo(file).fileName());
    const Question question{
        tr("Restore"),
        tr("Put these files of the game back as they were before the last apply? Those that it added "
           "are removed. Your edits stay in the project.\n\n%1")
            .arg(firstOf(names, "\n")),
        tr("Restore")};
    prepared = ask(m_window, question) == QMessageBox::Yes ? prepare() : std::nullopt;
    if (!prepared)
        return;
    if (const Result<> written = m_session.write(*prepared))
        emit reported({tr("Restored %1.").arg(firstOf(names, ", "))});
    else
        showError(m_window, failed, written.error());
}

void GameActions::revert(const std::set<AssetName> &assets)
{
    if (const std::optional<LinkedGame> game = openGame(tr("Nothing was reverted")))
        m_session.document().editVerbatim(tr("Revert"),
                                          [&](EditState &state) { revertToGame(state.project, *game, assets); });
}

void GameActions::keepMine(const std::set<AssetName> &assets)
{
    if (const std::optional<LinkedGame> game = openGame(tr("The conflict was not settled")))
        m_session.document().editVerbatim(tr("Keep mine"), [&](EditState &state) {
            importInto(state.project, scanLinkedFiles(state.project, *game), {Take::Ours, assets});
        });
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
