#include "widgets/audit/FindingsPanel.h"

#include "core/analysis/level/Ground.h"
#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AuditAssets.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/audit/PlayerBar.h"
#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QToolButton>

#include <iterator>

namespace dryfire {

FindingsPanel::FindingsPanel(AuditPreview &preview, QWidget *parent)
    : QWidget(parent)
    , m_preview(preview)
{
    auto *text = new QPlainTextEdit;
    text->setObjectName("findingText");
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setFocusPolicy(Qt::ClickFocus);
    const auto refresh = [=, this] {
        if (const QString shown = describe(); shown != text->toPlainText())
            text->setPlainText(shown);
    };
    connect(&preview, &AuditPreview::listChanged, this, refresh);
    connect(&preview, &AuditPreview::progressChanged, this, refresh);

    QHBoxLayout *bar = makeBar();
    addCommands(*bar);
    bar->addStretch();
    addProgress(*bar);
    stackVertically(this, bar, text);
    static_cast<QBoxLayout *>(layout())->insertWidget(0, makePlayerBar(preview.level()));
}

QString FindingsPanel::describe() const
{
    if (const std::optional<std::size_t> row = m_preview.chosen()) {
        const auto &[finding, number, dismissal] = m_preview.listed()[*row];
        const auto *note = m_preview.level().scene().project.find<Note>(dismissal);
        return QString("%1. %2\n%3")
                   .arg(QString::number(number), toQString(finding->title), toQString(finding->message))
            + (note ? u'\n' + tr("Dismissed: %1").arg(toQString(note->text)) : QString());
    }
    if (m_preview.isRunning())
        return tr("Finding where a player can get…");
    const Audit *audit = m_preview.audit();
    if (!audit || !m_preview.problem().isEmpty())
        return m_preview.problem();
    QStringList lines{toQString(summaryOf(*audit)),
                      toQString(describePlayer(m_preview.level().scene().project, audit->reach.player))};
    if (!audit->findings.empty())
        lines.front() += tr(" Pick one on the right, or press F8.");
    std::ranges::transform(audit->reach.notes, std::back_inserter(lines), toQString);
    return lines.join(u'\n');
}

void FindingsPanel::addCommands(QHBoxLayout &bar)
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
    m_commands = {dismiss, stand, copy, show};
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

void FindingsPanel::addProgress(QHBoxLayout &bar)
{
    auto *progress = new QProgressBar;
    progress->setFixedSize(120, 14);
    progress->setTextVisible(false);
    QAction *toggle = makeAction(this, {tr("Cancel"), {}, {}, "cancelAudit"},
                                 [this] { m_preview.isRunning() ? m_preview.cancel() : m_preview.restart(); });
    connect(&m_preview, &AuditPreview::progressChanged, this, [=, this] {
        progress->setValue(int(100 * m_preview.progress()));
        progress->setVisible(m_preview.isRunning());
        toggle->setText(m_preview.isRunning() ? tr("Cancel") : tr("Run again"));
    });
    bar.addWidget(progress);
    bar.addWidget(makeButton(toggle));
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
