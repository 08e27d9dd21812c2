#include "widgets/audit/TeamsDialog.h"

#include "core/analysis/layout/Race.h"
#include "core/files/Text.h"
#include "core/model/Names.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

#include <numeric>

namespace dryfire {

void askForTeams(LevelSession &level, QWidget *parent)
{
    constexpr int teamColumn = 2;
    // The level may be read again while the dialog is open.
    const Scene scene{level.scene().project, level.scene().level};
    const std::vector<PlayerStart> starts = scene.starts();
    std::vector<std::size_t> order(starts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, isNameBefore,
                             [&](std::size_t start) { return std::string_view(starts[start].name); });
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Teams"));
    auto *table = new QTableWidget(int(starts.size()), 3);
    table->setHorizontalHeaderLabels({QObject::tr("Start"), QObject::tr("Position"), QObject::tr("Team")});
    styleResultTable(*table);
    table->setEditTriggers(QTableWidget::AllEditTriggers);
    table->setColumnWidth(0, 200);
    table->setColumnWidth(1, 170);
    for (int row = 0; const std::size_t index : order) {
        const PlayerStart &start = starts[index];
        for (int column = 0; const std::string &text : {start.name, describePlace(start.location), start.team}) {
            auto *cell = new QTableWidgetItem(toQString(text));
            cell->setFlags(Qt::ItemIsEnabled | (column == teamColumn ? Qt::ItemIsEditable : Qt::NoItemFlags));
            table->setItem(row, column++, cell);
        }
        ++row;
    }
    QLabel *advice = makeParagraph(LabelStyle::Dim);
    advice->setText(QObject::tr(
        "Type a team beside each start. One without a team is left out of the race. The map itself is not changed."));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton *split = buttons->addButton(QObject::tr("Split into two sides"), QDialogButtonBox::ActionRole);
    split->setObjectName("splitTeams");
    split->setEnabled(starts.size() > 1);
    QObject::connect(split, &QPushButton::clicked, table, [&] {
        const std::vector<std::optional<std::size_t>> sides = sidesOf(starts);
        const QStringList names{QObject::tr("Red"), QObject::tr("Blue")};
        for (int row = 0; const std::size_t start : order)
            table->item(row++, teamColumn)->setText(sides[start] ? names[qsizetype(*sides[start])] : QString());
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(table, 1);
    layout->addWidget(advice);
    layout->addWidget(buttons);
    dialog.resize(540, 440);
    if (dialog.exec() != QDialog::Accepted)
        return;
    level.document().edit(QObject::tr("Set the teams"), [&](EditState &state) {
        for (std::size_t row = 0; row < starts.size(); ++row) {
            if (const std::string team = table->item(int(row), teamColumn)->text().trimmed().toStdString();
                team != starts[order[row]].team)
                setTeamOfStart(state.project, scene, order[row], team);
        }
    });
}

} // namespace dryfire
