#include "widgets/game/GamePanel.h"

#include "core/analysis/Wording.h"
#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/Document.h"
#include "widgets/document/GameSession.h"
#include "widgets/game/GameActions.h"
#include "widgets/game/SprayComparison.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>

namespace dryfire {

namespace {

QString describeSideEffects(const GameChange &change)
{
    QStringList names;
    std::ranges::transform(change.alsoChanges.names, std::back_inserter(names), toQString);
    return GamePanel::tr("It changes %1.").arg(names.join(", "));
}

} // namespace

QString stateLabel(const GameChange &change)
{
    if (!change.obstacle.empty() && change.state != ChangeState::Missing)
        return GamePanel::tr("Blocked");
    if (change.isRemoval())
        return GamePanel::tr("Deleted");
    return std::array{QString(),
                      GamePanel::tr("Changed"),
                      GamePanel::tr("Arriving"),
                      GamePanel::tr("Conflict"),
                      GamePanel::tr("New"),
                      GamePanel::tr("Missing"),
                      GamePanel::tr("Local")}[std::size_t(change.state)];
}

GamePanel::GamePanel(GameActions &actions, QWidget *parent)
    : QWidget(parent)
    , m_actions(actions)
    , m_headline(makeElidedLabel(LabelStyle::Dim))
    , m_table(new ResultTable({tr("State"), tr("Asset"), tr("What differs")},
                              [this](int row, int column) { return cellText(row, column); }))
    , m_confirmed(new ResultTable({tr("In Unreal"), tr("Value"), tr("What it has")},
                                  [this](int row, int column) {
                                      const auto &[value, state, detail] = m_confirmations.at(std::size_t(row));
                                      const QStringList marks{tr("Confirmed"), tr("Not checkable"), tr("Different")};
                                      return QStringList{marks.at(int(state)), toQString(value), toQString(detail)}.at(
                                          column);
                                  }))
    , m_details(new QPlainTextEdit)
    , m_spray(new SprayComparison(actions.session()))
    , m_locate(addButton("locateGame", tr("Locate the game…"), tr("Choose the folder that the game has moved to."),
                         [this] { m_actions.locateGame(); }))
    , m_apply(addButton("applySelected", tr("Apply selected"),
                        tr("Write these into the game, with all that they need."),
                        [this] { m_actions.apply(m_selected); }))
    , m_keep(addButton("keepMine", tr("Keep mine"),
                       tr("Settle the conflict for your version, which you can then apply."),
                       [this] { m_actions.keepMine(std::set(m_selected)); }))
    , m_revert(addButton("revert", {}, tr("Take the game's version. What the game does not have is deleted here."),
                         [this] {
                             (m_actions.*(m_keep->isHidden() ? &GameActions::revert : &GameActions::takeTheirs))(
                                 std::set(m_selected));
                         }))
    , m_restore(addButton("restore", tr("Restore…"), tr("Choose an apply, and put the game back as it was before it."),
                          [this] { m_actions.restore(); }))
{
    m_table->setObjectName("changes");
    m_table->setColumnWidth(0, 66);
    m_table->setColumnWidth(1, 150);
    m_table->wrapRows();
    m_confirmed->setObjectName("confirmations");
    m_confirmed->setColumnWidth(0, 96);
    m_confirmed->setColumnWidth(1, 220);
    m_confirmed->wrapRows();
    m_details->setObjectName("changeDetails");
    m_details->setReadOnly(true);
    m_details->setFrameShape(QFrame::NoFrame);

    auto *body = new QSplitter;
    body->setObjectName("gameSplitter");
    body->setChildrenCollapsible(false);
    for (QWidget *part : std::initializer_list<QWidget *>{m_table, m_details, m_spray, m_confirmed})
        body->addWidget(part);
    body->setSizes({5600, 2400, 2000, 5200});
    QHBoxLayout *bar = makeBar();
    bar->addWidget(m_headline, 1);
    for (QPushButton *button : {m_locate, m_apply, m_keep, m_revert, m_restore})
        bar->addWidget(button);
    stackVertically(this, bar, body);

    connect(m_table, &ResultTable::rowsPicked, this, [this](const std::vector<std::size_t> &rows) {
        m_selected.clear();
        for (const std::size_t row : rows)
            m_selected.insert(m_changes[row].asset);
        showSelection();
        if (const GameChange *last = rows.empty() ? nullptr : &m_changes[rows.back()];
            last && last->id != AssetId::None)
            emit assetWanted(last->weapon == AssetId::None ? last->id : last->weapon);
    });
    connect(&actions, &GameActions::reported, this,
            [this](const QStringList &lines, const std::vector<Confirmation> &confirmations) {
                m_report = lines;
                m_confirmed->setRowCount(0);
                m_confirmations = confirmations;
                std::ranges::stable_sort(m_confirmations, std::greater(), &Confirmation::state);
                m_confirmed->setRowCount(int(m_confirmations.size()));
                m_selected.clear();
                showSelection();
            });
    connect(&actions.session(), &GameSession::arrived, this, [this](const std::vector<PulledChange> &changes) {
        QStringList names;
        forgetReport();
        for (const PulledChange &change : changes) {
            names.push_back(toQString(change.asset.name));
            m_report.push_back(names.back() + ": " + toQString(change.summary));
        }
        names.removeDuplicates();
        m_report.prepend(tr("Changes arrived from the game: %1. Undo takes them back.").arg(names.join(", ")));
        showHint(this, m_report.front());
        showSelection();
    });
    connect(&actions.session().document(), &Document::replaced, this, &GamePanel::forgetReport);
    connect(&actions.session().document().history(), &QUndoStack::indexChanged, this,
            [this] { m_confirmed->setRowCount(0); });
    connect(&actions.session(), &GameSession::changed, this, &GamePanel::refresh);
    connect(&actions.session().document(), &Document::changed, this, &GamePanel::showSelection);
    refresh();
}

QPushButton *GamePanel::addButton(const QString &name, const QString &text, const QString &tip,
                                  const std::function<void()> &run)
{
    auto *button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

QString GamePanel::cellText(int row, int column) const
{
    const GameChange &change = m_changes.at(std::size_t(row));
    return std::array{
        stateLabel(change), toQString(change.asset.name),
        !change.obstacle.empty() ? toQString(change.obstacle)
                                 : toQString(change.summary)
                + (change.alsoChanges.isShared ? u' ' + describeSideEffects(change) : QString())}[std::size_t(column)];
}

QString GamePanel::headline() const
{
    const GameSession &session = m_actions.session();
    const Project &project = session.document().project();
    const QString folder = QDir::toNativeSeparators(toQString(settingsOf(project).gameFolder));
    if (!session.status())
        return tr("The game is no longer in %1.").arg(folder);
    if (!isLinked(project))
        return tr("Choose File > Open game, and what you change is listed here until you apply it.");
    const QString game = folder.isEmpty() ? tr("the imported files") : QFileInfo(folder).fileName();
    if (m_changes.empty())
        return tr("The project agrees with %1.").arg(game);
    const QString differences = tr("%1 from %2.").arg(toQString(counted(std::ssize(m_changes), "difference")), game);
    const auto local = std::ranges::count(m_changes, ChangeState::Local, &GameChange::state);
    return local == 0 ? differences
                      : tr("%1 Apply leaves out the %2 marked Local.")
                            .arg(differences, local == 1 ? tr("one") : QString::number(local));
}

void GamePanel::refresh()
{
    const GameSession &session = m_actions.session();
    m_table->showSelected({});
    m_changes = session.status() ? session.status()->changes : std::vector<GameChange>();
    std::ranges::stable_sort(m_changes, {}, [](const GameChange &change) {
        return std::pair(change.state != ChangeState::Both, change.state == ChangeState::Local);
    });
    m_table->setRowCount(int(m_changes.size()));
    std::erase_if(m_selected, [&](const AssetName &asset) {
        return std::ranges::count(m_changes, asset, &GameChange::asset) == 0;
    });
    m_headline->setText(headline());
    // Without differences, the report of the last apply gets all the room.
    m_table->setVisible(!m_changes.empty());

    m_locate->setVisible(!session.status());
    m_restore->setEnabled(session.status() && isLinked(session.document().project()));
    showSelection();
}

void GamePanel::forgetReport()
{
    m_report.clear();
    m_confirmed->setRowCount(0);
}

void GamePanel::select(const AssetName &asset)
{
    m_selected = {asset};
    showSelection();
}

void GamePanel::showSelection()
{
    std::vector<std::size_t> rows;
    QStringList lines;
    const Document &document = m_actions.session().document();
    const auto *current = document.project().find<Weapon>(document.selection().current());
    AssetId weapon = current ? current->id : AssetId::None;
    bool hasConflict = false;
    for (std::size_t row = 0; row < m_changes.size(); ++row) {
        const GameChange &change = m_changes[row];
        const bool isSelected = m_selected.contains(change.asset);
        if (weapon == AssetId::None && (isSelected || m_selected.empty()))
            weapon = change.weapon;
        if (!isSelected)
            continue;
        rows.push_back(row);
        hasConflict |= change.state == ChangeState::Both;
        lines.push_back(toQString(change.asset.name + ": " + change.summary + ' ' + change.obstacle));
        if (!change.alsoChanges.names.empty())
            lines.push_back(describeSideEffects(change));
        if (!change.file.isEmpty())
            lines.push_back(QDir::toNativeSeparators(change.file));
    }
    if (rows.empty())
        lines = m_report;
    m_table->showSelected(rows);
    if (const QString text = lines.join("\n\n"); text != m_details->toPlainText())
        m_details->setPlainText(text);
    m_details->setVisible(!lines.isEmpty());
    const bool showsConfirmations = rows.empty() && m_confirmed->model()->rowCount() > 0;
    m_confirmed->setVisible(showsConfirmations);
    m_spray->setVisible(!m_changes.empty() && !showsConfirmations);
    m_spray->setWeapon(weapon);
    m_apply->setVisible(!hasConflict);
    m_keep->setVisible(hasConflict);
    m_revert->setText(hasConflict ? tr("Take theirs") : tr("Revert selected"));
    for (QPushButton *button : {m_apply, m_revert})
        button->setEnabled(!rows.empty());
}

} // namespace dryfire
