#include "app/editor/ExportDialog.h"

#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace dryfire {

ExportDialog::ExportDialog(LevelSession &level, QWidget *parent)
    : QDialog(parent)
    , m_level(level)
    , m_folder(new QLineEdit)
    , m_uassets(new QCheckBox(tr("Also copies of the imported .uasset files, with the new keys")))
    , m_onlyChosen(new QCheckBox(tr("Only some weapons, with their curves")))
    , m_weapons(new QListWidget)
    , m_table(new ResultTable({tr("Since last time"), tr("Read-back error"), tr("Format"), tr("File")},
                              [this](int row, int column) {
                                  const ExportFile &file = m_plan.files.at(std::size_t(row));
                                  const std::array changes{tr("New"), tr("Changed"), tr("Same")};
                                  return std::array{changes[std::size_t(m_changes[std::size_t(row)])],
                                                    isCurveFormat(file.format) ? QString::number(file.maxError, 'g', 2)
                                                                               : QString(),
                                                    toQString(formatKey(file.format)), file.path}[std::size_t(column)];
                              }))
    , m_notes(new QPlainTextEdit)
    , m_export(new QPushButton)
{
    setWindowTitle(tr("Export"));
    resize(760, 560);
    const ExportChoices last = ExportChoices::recall(level.document().path());
    m_folder->setObjectName("folder");
    const QFileInfo project(level.document().path());
    const QString beside =
        project.exists() ? project.dir().filePath(project.completeBaseName() + "-export") : QString();
    m_folder->setText(QDir::toNativeSeparators(last.folder.isEmpty() ? beside : last.folder));
    m_folder->setPlaceholderText(tr("A folder outside the game's Content"));
    m_uassets->setChecked(last.writesUassets);
    m_uassets->setEnabled(hasUassetCurves(level.scene().project));
    m_table->setColumnWidth(0, 110);
    m_table->setColumnWidth(1, 110);
    m_table->setColumnWidth(2, 120);
    m_notes->setReadOnly(true);
    m_notes->setMaximumHeight(110);
    m_export->setObjectName("export");
    auto *browse = new QPushButton(tr("Choose…"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    listWeapons(last.weapons);

    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Export to folder"), m_folder->text());
            !chosen.isEmpty())
            m_folder->setText(QDir::toNativeSeparators(chosen));
    });
    connect(m_folder, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    connect(m_uassets, &QCheckBox::toggled, this, &ExportDialog::replan);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *where = new QHBoxLayout;
    where->addWidget(makeLabel(tr("Folder")));
    where->addWidget(m_folder, 1);
    where->addWidget(browse);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(where);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_uassets, m_onlyChosen, m_weapons, m_table, m_notes, buttons})
        layout->addWidget(part);
    m_export->setDefault(true);
    replan();
}

void ExportDialog::listWeapons(const QStringList &chosen)
{
    for (const Weapon *weapon : m_level.scene().project.all<Weapon>()) {
        auto *item = new QListWidgetItem(toQString(weapon->name), m_weapons);
        item->setCheckState(chosen.contains(item->text()) ? Qt::Checked : Qt::Unchecked);
    }
    m_onlyChosen->setObjectName("onlyChosen");
    m_onlyChosen->setEnabled(m_weapons->count() > 0);
    m_onlyChosen->setChecked(!chosen.isEmpty() && m_weapons->count() > 0);
    m_weapons->setMaximumHeight(110);
    m_weapons->setHidden(!m_onlyChosen->isChecked());
    connect(m_onlyChosen, &QCheckBox::toggled, m_weapons, &QWidget::setVisible);
    connect(m_onlyChosen, &QCheckBox::toggled, this, &ExportDialog::replan);
    connect(m_weapons, &QListWidget::itemChanged, this, &ExportDialog::replan);
}

ExportChoices ExportDialog::choices() const
{
    ExportChoices chosen{QDir::fromNativeSeparators(m_folder->text().trimmed()), m_uassets->isChecked()};
    for (int row = 0; m_onlyChosen->isChecked() && row < m_weapons->count(); ++row) {
        if (m_weapons->item(row)->checkState() == Qt::Checked)
            chosen.weapons.push_back(m_weapons->item(row)->text());
    }
    return chosen;
}

void ExportDialog::replan()
{
    const Result<ExportPlan> plan = m_onlyChosen->isChecked() && choices().weapons.isEmpty()
        ? failure({.problem = tr("Tick the weapons to export.").toStdString()})
        : planExportOf(m_level, choices());
    m_table->setRowCount(0);
    m_plan = plan.value_or(ExportPlan());
    QStringList notes{plan ? tr("README.txt in the folder has the steps to import these. Ctrl+Shift+E exports again.")
                           : toQString(plan.error().message())};
    for (const std::string &warning : m_plan.warnings)
        notes.push_back(toQString(warning));
    m_notes->setPlainText(notes.join(u'\n'));
    refresh();
}

void ExportDialog::refresh()
{
    m_changes.clear();
    for (const ExportFile &file : m_plan.files)
        m_changes.push_back(changeOf(file, choices().folder));
    m_table->setRowCount(int(m_changes.size()));
    m_export->setText(tr("Export: %1 of %2 files differ")
                          .arg(std::ssize(m_changes) - std::ranges::count(m_changes, FileChange::Same))
                          .arg(m_changes.size()));
    m_export->setEnabled(!m_plan.files.empty() && !choices().folder.isEmpty());
}

void ExportDialog::write()
{
    if (const Result<> written = writeExport(m_plan, choices().folder); !written) {
        showError(this, tr("Nothing was exported"), written.error());
        return;
    }
    choices().remember(m_level.document().path());
    showHint(parentWidget(), tr("Exported to %1.").arg(m_folder->text()));
    accept();
}

} // namespace dryfire
