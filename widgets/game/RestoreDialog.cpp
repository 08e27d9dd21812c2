#include "widgets/game/RestoreDialog.h"

#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QVBoxLayout>

#include <span>

namespace dryfire {

RestoreDialog::RestoreDialog(std::vector<Journal> applies, QWidget *parent)
    : QDialog(parent)
    , m_applies(std::move(applies))
    , m_outcome(makeParagraph(LabelStyle::Normal))
{
    setWindowTitle(tr("Restore"));
    auto *table = new ResultTable({tr("Applied"), tr("Assets")}, [this](int row, int column) {
        const Journal &journal = m_applies.at(std::size_t(row));
        return column == 0 ? QLocale().toString(journal.time.toLocalTime(), QLocale::ShortFormat)
                           : journal.assets().join(", ");
    });
    table->setObjectName("applies");
    table->setColumnWidth(0, 150);
    table->setRowCount(int(m_applies.size()));
    table->showSelected({0});
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Restore"), QDialogButtonBox::AcceptRole)->setObjectName("restoreChosen");

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(tr("Put the game back as it was before this apply:")));
    layout->addWidget(table, 1);
    layout->addWidget(m_outcome);
    layout->addWidget(buttons);
    resize(620, 380);

    connect(table, &ResultTable::rowsPicked, this, [this](const std::vector<std::size_t> &rows) {
        if (!rows.empty())
            choose(std::ranges::max(rows));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    choose(0);
}

void RestoreDialog::choose(std::size_t row)
{
    constexpr qsizetype mostNamed = 6;
    m_chosen = row;
    QStringList files;
    for (const Journal &journal : std::span(m_applies).first(row + 1)) {
        for (const Journal::File &file : journal.files)
            files.push_back(QFileInfo(file.path).fileName());
    }
    files.removeDuplicates();
    if (files.size() > mostNamed)
        files = files.first(mostNamed) << tr("%1 more").arg(files.size() - mostNamed);
    const QString which = row == 0 ? tr("the last apply") : tr("the last %1 applies").arg(row + 1);
    m_outcome->setText(
        tr("This takes back %1, in %2. Files that were added are removed. Your edits stay in the project.")
            .arg(which, files.join(", ")));
}

} // namespace dryfire
