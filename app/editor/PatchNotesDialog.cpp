#include "app/editor/PatchNotesDialog.h"

#include "app/editor/PageFiles.h"
#include "core/files/Text.h"
#include "core/sync/GameStatus.h"
#include "core/sync/Migrations.h"
#include "core/sync/Versions.h"
#include "core/sync/apply/Apply.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/document/Document.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace dryfire {

namespace {

constexpr int reasonColumn = 2;

} // namespace

PatchNotesDialog::PatchNotesDialog(Document &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_versions(makeComboBox())
    , m_table(new QTableWidget(0, 3))
    , m_remark(makeParagraph(LabelStyle::Dim))
{
    setWindowTitle(tr("Patch notes"));
    m_versions->setObjectName("versions");
    m_table->setObjectName("patchChanges");
    m_table->setHorizontalHeaderLabels({tr("Asset"), tr("Changes"), tr("Reason")});
    styleResultTable(*m_table);
    m_table->setEditTriggers(QTableWidget::AllEditTriggers);
    m_table->setWordWrap(true);
    m_table->setColumnWidth(0, 200);
    m_table->setColumnWidth(1, 330);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_save = buttons->addButton(tr("Save the page…"), QDialogButtonBox::ActionRole);
    m_save->setObjectName("savePatchNotes");
    QHBoxLayout *bar = makeBar();
    bar->addWidget(makeLabel(tr("What has changed since")));
    bar->addWidget(m_versions, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_remark);
    layout->addWidget(buttons);
    resize(860, 460);

    connect(m_versions, &QComboBox::activated, this, &PatchNotesDialog::showChanges);
    connect(m_table, &QTableWidget::cellChanged, this, &PatchNotesDialog::takeReason);
    connect(m_save, &QPushButton::clicked, this, &PatchNotesDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listVersions();
    showChanges();
}

void PatchNotesDialog::listVersions()
{
    m_versions->addItem(tr("the game as it is now"));
    if (const Result<LinkedGame> game = LinkedGame::of(m_document.project()); game && game->folder())
        m_applies = restorableApplies(m_document.opened(), *game).value_or(std::vector<Journal>());
    for (const Journal &apply : m_applies)
        m_versions->addItem(
            tr("the game before the apply of %1").arg(apply.time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss")));
    m_versions->addItem(tr("another copy of the game, or another project…"));
}

Result<Version> PatchNotesDialog::readChosenVersion()
{
    const Project project = m_document.project();
    const auto chosen = std::size_t(m_versions->currentIndex());
    const auto named = [](const QString &name) {
        return [name](const Project &version) { return Version{name, version}; };
    };
    if (chosen == 0 && !isLinked(project))
        return failure({{}, {}, "The project is not linked to a game.", "Choose another version in the list."});
    if (chosen == 0)
        return LinkedGame::of(project)
            .map([&](const LinkedGame &game) { return statusOf(project, game).inGame; })
            .map(named(tr("the game")));
    if (chosen <= m_applies.size())
        return versionBefore(project, std::span(m_applies).first(chosen)).map(named(m_versions->currentText()));

    const QString path =
        QFileDialog::getOpenFileName(this, tr("Compare with"), {}, tr("Games and projects (*.uproject *.dryfire)"));
    Result<Project> other = failure({{}, {}, "Nothing was chosen to compare with.", {}});
    const auto read = [&](const Progress &progress) {
        other = path.endsWith(".dryfire", Qt::CaseInsensitive)
            ? openLinkedProject(path).map([](const OpenedProject &opened) { return opened.project; })
            : versionInGame(project, path, progress);
    };
    const Result<TaskOutcome> outcome =
        path.isEmpty() ? TaskOutcome::Cancelled : runWithProgress(this, tr("Reading files…"), path, read);
    return outcome.and_then([&](TaskOutcome) {
        return other.map(named(QFileInfo(path).dir().dirName() + u'/' + QFileInfo(path).fileName()));
    });
}

void PatchNotesDialog::showChanges()
{
    m_before = readChosenVersion();
    const QSignalBlocker quiet(m_table);
    m_table->setRowCount(0);
    for (const auto &[asset, setting, before, after] :
         m_before ? describeChanges(m_before->project, m_document.project()) : std::vector<ChangeRow>()) {
        if (const int row = m_table->rowCount(); row == 0 || m_table->item(row - 1, 0)->text() != asset) {
            const auto *weapon = m_document.project().findNamed<Weapon>(asset.toStdString());
            m_table->insertRow(row);
            for (int column = 0;
                 const QString &text : {asset, QString(), weapon ? toQString(weapon->reason) : QString()}) {
                auto *cell = new QTableWidgetItem(text);
                cell->setFlags(Qt::ItemIsEnabled
                               | (weapon && column == reasonColumn ? Qt::ItemIsEditable : Qt::NoItemFlags));
                m_table->setItem(row, column++, cell);
            }
        }
        QTableWidgetItem *changes = m_table->item(m_table->rowCount() - 1, 1);
        changes->setText((changes->text() + u'\n' + tr("%1: %2 → %3").arg(setting, before, after)).trimmed());
    }
    m_table->resizeRowsToContents();
    m_save->setEnabled(m_table->rowCount() > 0);
    m_remark->setText(!m_before ? toQString(m_before.error().message())
                          : m_table->rowCount() == 0
                          ? tr("Nothing has changed since then.")
                          : tr("Click under Reason to say why a weapon was changed. It is saved with the project."));
}

void PatchNotesDialog::takeReason(int row, int column)
{
    const auto *weapon = m_document.project().findNamed<Weapon>(m_table->item(row, 0)->text().toStdString());
    if (!weapon || column != reasonColumn)
        return;
    m_document.edit(tr("Give a reason"), [&, id = weapon->id](EditState &state) {
        state.project.update<Weapon>(
            id, [&](Weapon &changed) { changed.reason = m_table->item(row, column)->text().trimmed().toStdString(); });
    });
}

void PatchNotesDialog::save()
{
    const Version after{tr("the project"), m_document.project()};
    askForPage(this, tr("Save the patch notes"), "Patch notes.html", [&](const QString &path) {
        return buildAndWritePage(this, tr("Writing the patch notes…"), path,
                                 [&](const Progress &) { return patchNotesOf(*m_before, after, QDate::currentDate()); })
            .map([&] { m_remark->setText(tr("Wrote %1.").arg(path)); });
    });
}

} // namespace dryfire
