#include "widgets/audit/FindingsPanel.h"

#include "core/analysis/level/Ground.h"
#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AuditAssets.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/audit/PlayerBar.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/Document.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

#include <iterator>

namespace dryfire {

FindingsPanel::FindingsPanel(AuditPreview &preview, QWidget *parent)
    : QWidget(parent)
    , m_preview(preview)
{
    auto *table = new ResultTable({tr("No."), tr("Kind"), tr("Finding"), tr("What is wrong, and what to change")},
                                  [this](int row, int column) { return cellText(row, column); });
    table->setObjectName("findings");
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    for (int column = 0; const int width : {40, 110, 280})
        table->setColumnWidth(column++, width);
    connect(table, &ResultTable::rowsPicked, this, [this](const std::vector<std::size_t> &rows) {
        m_preview.choose(rows.empty() ? std::nullopt : std::optional(rows.front()));
    });
    connect(&preview, &AuditPreview::listChanged, table, [=, this] {
        table->setRowCount(int(m_preview.listed().size()));
        const std::optional<std::size_t> chosen = m_preview.chosen();
        table->showSelected(chosen ? std::vector{*chosen} : std::vector<std::size_t>());
    });

    QHBoxLayout *bar = makeBar();
    addFilter(*bar);
    addCommands(*bar, *table);
    stackVertically(this, bar, table);
    static_cast<QBoxLayout *>(layout())->addLayout(makeStatus());
    static_cast<QBoxLayout *>(layout())->insertWidget(0, makePlayerBar(preview.level()));
}

QString FindingsPanel::cellText(int row, int column) const
{
    if (row >= std::ssize(m_preview.listed()))
        return {};
    const auto &[finding, number, dismissal] = m_preview.listed()[std::size_t(row)];
    const auto *note = m_preview.level().scene().project.find<Note>(dismissal);
    const QString message = toQString(finding->message);
    return QStringList{QString::number(number), toQString(labelOfFinding(finding->code)), toQString(finding->title),
                       note ? tr("Dismissed: %1. %2").arg(toQString(note->text), message) : message}[column];
}

void FindingsPanel::addFilter(QHBoxLayout &bar)
{
    QComboBox *kinds = makeComboBox();
    kinds->setObjectName("findingKind");
    kinds->setFixedWidth(170);
    kinds->addItem(tr("All kinds"));
    for (const IssueCode code : auditCodes())
        kinds->addItem(toQString(labelOfFinding(code)));
    connect(&m_preview, &AuditPreview::listChanged, kinds, [=, this] {
        for (int index = 1; const IssueCode code : auditCodes()) {
            const auto count =
                m_preview.audit() ? std::ranges::count(m_preview.audit()->findings, code, &AuditFinding::code) : 0;
            kinds->setItemText(index++, tr("%1 (%2)").arg(toQString(labelOfFinding(code))).arg(count));
        }
    });
    auto *words = new QLineEdit;
    words->setPlaceholderText(tr("Filter"));
    QAction *dismissed = makeAction(this, {tr("Show dismissed"), {}, {}, "showDismissed"}, [] {});
    dismissed->setCheckable(true);
    const auto filter = [=, this] {
        const int kind = kinds->currentIndex();
        m_preview.setFilter({kind > 0 ? std::optional(auditCodes()[std::size_t(kind) - 1]) : std::nullopt,
                             words->text(), dismissed->isChecked()});
    };
    connect(kinds, &QComboBox::activated, this, filter);
    connect(words, &QLineEdit::textChanged, this, filter);
    connect(dismissed, &QAction::toggled, this, filter);
    bar.addWidget(kinds);
    bar.addWidget(words, 1);
    bar.addWidget(makeButton(dismissed));
}

void FindingsPanel::addCommands(QHBoxLayout &bar, QWidget &table)
{
    const auto add = [&](const ActionSpec &spec, const QString &tip, const std::function<void()> &run) {
        QAction *action = makeAction(this, spec, run);
        action->setToolTip(tip);
        action->setShortcutContext(Qt::WindowShortcut);
        bar.addWidget(makeButton(action));
        return action;
    };
    add({tr("Previous"), {}, Qt::SHIFT | Qt::Key_F8, "previousFinding"}, tr("Show the previous finding (Shift+F8)"),
        [this] { step(-1); });
    add({tr("Next"), {}, Qt::Key_F8, "nextFinding"}, tr("Show the next finding (F8)"), [this] { step(1); });
    QAction *dismiss = add({tr("Dismiss…"), {}, {}, "dismiss"},
                           tr("Say that it is meant to be so, in a note that is saved with the project"),
                           [this] { toggleDismissal(); });
    QAction *stand = add({tr("Stand here"), {}, {}, "standHere"},
                         tr("Add a character on it, to see the probes in Climb"), [this] { standCharacter(); });
    QAction *copy = add(
        {tr("Copy"), {}, {}, "copyFinding"}, tr("Copy the finding as text, with a BugItGo line for Unreal's console"),
        [this] {
            QGuiApplication::clipboard()->setText(toQString(reportOf(
                *m_preview.listed().at(m_preview.chosen().value_or(0)).finding, m_preview.audit()->reach.player)));
            showHint(this,
                     tr("Copied. Its last line takes you there when you paste it into Unreal's console during play."));
        });
    QAction *show = add({tr("Show in Unreal"), {}, {}, "showFinding"},
                        tr("Move Unreal's camera here, and select the actor (Ctrl+U)"),
                        [this] { emit m_preview.wantedInUnreal(); });
    table.addActions({dismiss, stand, copy, show});
    const auto refresh = [=, this] {
        const std::optional<std::size_t> row = m_preview.chosen();
        dismiss->setEnabled(row.has_value());
        dismiss->setText(row && m_preview.listed()[*row].dismissal != AssetId::None ? tr("Restore") : tr("Dismiss…"));
        for (QAction *action : {stand, copy, show})
            action->setEnabled(row.has_value());
    };
    connect(&m_preview, &AuditPreview::listChanged, this, refresh);
    refresh();
}

QHBoxLayout *FindingsPanel::makeStatus()
{
    QLabel *summary = makeElidedLabel(LabelStyle::Dim);
    summary->setObjectName("auditSummary");
    auto *progress = new QProgressBar;
    progress->setFixedSize(120, 14);
    progress->setTextVisible(false);
    QAction *toggle = makeAction(this, {tr("Cancel"), {}, {}, "cancelAudit"},
                                 [this] { m_preview.isRunning() ? m_preview.cancel() : m_preview.restart(); });
    connect(&m_preview, &AuditPreview::progressChanged, this, [=, this] {
        QStringList lines{m_preview.isRunning() ? tr("Finding where a player can get…") : m_preview.problem()};
        if (const Audit *audit = m_preview.audit(); audit && lines.front().isEmpty()) {
            lines = QStringList{toQString(summaryOf(*audit))};
            std::ranges::transform(audit->reach.notes, std::back_inserter(lines), toQString);
        }
        summary->setText(lines.join(u' '));
        summary->setToolTip(plainToolTip(summary->text()));
        progress->setValue(int(100 * m_preview.progress()));
        progress->setVisible(m_preview.isRunning());
        toggle->setText(m_preview.isRunning() ? tr("Cancel") : tr("Run again"));
    });
    QHBoxLayout *bar = makeBar();
    bar->setContentsMargins(6, 0, 4, 0);
    bar->addWidget(summary, 1);
    bar->addWidget(progress);
    bar->addWidget(makeButton(toggle));
    return bar;
}

void FindingsPanel::step(int rows)
{
    const auto count = std::ssize(m_preview.listed());
    const std::optional<std::size_t> row = m_preview.chosen();
    if (count > 0)
        m_preview.choose(std::size_t(row ? (std::ptrdiff_t(*row) + rows + count) % count : rows > 0 ? 0 : count - 1));
}

void FindingsPanel::toggleDismissal()
{
    const AuditPreview::Listed listed = m_preview.listed().at(m_preview.chosen().value_or(0));
    Document &document = m_preview.level().document();
    if (listed.dismissal != AssetId::None) {
        document.edit(tr("Restore a finding"), [&](EditState &state) { deleteAsset(state.project, listed.dismissal); });
        return;
    }
    Note note;
    note.name = std::string(labelOfFinding(listed.finding->code)) + ": " + listed.finding->title;
    note.dismissedCode = keyOf(listed.finding->code);
    note.dismissedObject = listed.finding->object;
    note.location = tidyLocation(listed.finding->stretch.front());
    note.level = m_preview.level().currentLevel();
    bool isAccepted = false;
    note.text = QInputDialog::getText(window(), tr("Dismiss the finding"), tr("Why is it meant to be so?"),
                                      QLineEdit::Normal, {}, &isAccepted)
                    .toStdString();
    if (isAccepted)
        document.edit(tr("Dismiss a finding"), [&](EditState &state) { state.project.add(note); });
}

void FindingsPanel::standCharacter()
{
    const AuditFinding &finding = *m_preview.listed().at(m_preview.chosen().value_or(0)).finding;
    Character character;
    character.name = "At " + finding.object;
    character.location = tidyLocation(finding.position);
    character.rotation = tidyRotation({0, finding.yaw, 0});
    character.level = m_preview.level().currentLevel();
    const Player player = m_preview.audit()->reach.player;
    m_preview.level().document().edit(tr("Add a character"), [&](EditState &state) {
        character.settings = player.settingsId == AssetId::None && player.origin == Player::Origin::Guess
            ? makePlayerEditable(state.project, character.level, player)
            : player.settingsId;
        state.selection = Selection::of(state.project.add(character));
    });
    showHint(this, tr("Open Climb (Ctrl+3) to see what the character's probes find."));
}

} // namespace dryfire
