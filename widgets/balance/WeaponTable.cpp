#include "widgets/balance/WeaponTable.h"

#include "core/files/Text.h"
#include "core/files/text/Spreadsheet.h"
#include "core/formats/Outputs.h"
#include "widgets/balance/SheetPreview.h"
#include "widgets/balance/WeaponTableModel.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace dryfire {

namespace {

constexpr int narrowestNames = 160;
constexpr int widestNames = 280;

/// Weapons' names start alike, and differ at the end. A number must never lose its first digits in that way.
class NameEndDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

} // namespace

WeaponTable::WeaponTable(BalanceSession &session, QWidget *parent)
    : QTableView(parent)
    , m_session(session)
{
    auto *weapons = new WeaponTableModel(session, this);
    auto *sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(weapons);
    sorted->setSortRole(WeaponTableModel::sortRole);
    setModel(sorted);
    setObjectName("weaponTable");
    styleResultTable(*this);
    setItemDelegateForColumn(0, new NameEndDelegate(this));
    setSortingEnabled(true);
    sortByColumn(0, Qt::AscendingOrder);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setStretchLastSection(false);
    // The columns of settings are wider, since each number has its source beside it.
    for (int column = 0; const int width : {narrowestNames, 80, 76, 76, 64, 76, 64, 44, 56, 56, 56, 60})
        setColumnWidth(column++, width);

    makeAction(this, {tr("Copy for a spreadsheet"), {}, QKeySequence::Copy, "copyWeapons"}, [this] {
        QGuiApplication::clipboard()->setText(toQString(formatForSpreadsheet(
            sheetRows(usersDecimalMark() == DecimalMark::Comma ? u',' : u'.'), CellSeparator::Tab)));
    });
    makeAction(this, {tr("Paste from a spreadsheet…"), {}, QKeySequence::Paste, "pasteWeapons"}, [this] {
        previewSheet(m_session.document(), QGuiApplication::clipboard()->text(), tr("The clipboard"), this);
    });
    makeAction(this, {tr("Save as CSV…"), {}, {}, "saveWeapons"}, [this] { saveSheet(); });
    makeAction(this, {tr("Compare only the selected weapons"), {}, {}, "compareSelected"}, [this] {
        m_session.changeChoices([this](BalanceChoices &choices) {
            choices.leftOut.clear();
            for (const Weapon *weapon : m_session.document().project().all<Weapon>()) {
                if (std::ranges::count(m_session.document().selection().assets, weapon->id) == 0)
                    choices.leftOut.insert(weapon->id);
            }
        });
    });
    makeAction(this, {tr("Compare all weapons")},
               [this] { m_session.changeChoices([](BalanceChoices &choices) { choices.leftOut.clear(); }); });
    connect(weapons, &WeaponTableModel::refused, this, [this](const QString &why) { showHint(this, why); });
    connect(&session, &BalanceSession::changed, this, &WeaponTable::showSelection);
    connect(sorted, &QAbstractItemModel::modelReset, this, &WeaponTable::fitNames);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &WeaponTable::takeSelection);
}

void WeaponTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitNames();
}

void WeaponTable::fitNames()
{
    const int spare = viewport()->width() - horizontalHeader()->length() + columnWidth(0);
    setColumnWidth(0, std::max(std::clamp(sizeHintForColumn(0), narrowestNames, widestNames), spare));
}

void WeaponTable::showSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QItemSelection rows;
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QModelIndex index = model()->index(row, 0);
        if (std::ranges::count(m_session.document().selection().assets,
                               AssetId{index.data(WeaponTableModel::weaponRole).toInt()})
            > 0)
            rows.select(index, index);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void WeaponTable::takeSelection()
{
    if (m_isSyncing || !selectionModel()->hasSelection())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    Selection selection;
    for (const QModelIndex &index : selectionModel()->selectedRows())
        selection.assets.push_back(AssetId{index.data(WeaponTableModel::weaponRole).toInt()});
    m_session.document().select(selection);
}

std::vector<std::vector<std::string>> WeaponTable::sheetRows(QChar decimalMark) const
{
    std::vector<std::vector<std::string>> rows(1);
    for (int column = 0; column < model()->columnCount(); ++column)
        rows.front().push_back(model()->headerData(column, Qt::Horizontal).toString().toStdString());
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (selectionModel()->selectedRows().size() > 1 && !selectionModel()->isRowSelected(row))
            continue;
        rows.push_back({model()->index(row, 0).data().toString().toStdString()});
        for (int column = 1; column < model()->columnCount(); ++column)
            rows.back().push_back(
                model()->index(row, column).data(Qt::EditRole).toString().replace(u'.', decimalMark).toStdString());
    }
    return rows;
}

void WeaponTable::saveSheet()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save the weapons"), "Weapons.csv", tr("Tables (*.csv)"));
    if (path.isEmpty())
        return;
    // Where the comma is the decimal mark, spreadsheets expect semicolons.
    const bool hasDecimalComma = usersDecimalMark() == DecimalMark::Comma;
    const std::string text = formatForSpreadsheet(sheetRows(hasDecimalComma ? u',' : u'.'),
                                                  hasDecimalComma ? CellSeparator::Semicolon : CellSeparator::Comma);
    if (const Result<> written = writeOutput(path, OutputKind::Table, QByteArray::fromStdString(text)); !written)
        showError(this, tr("Nothing was saved"), written.error());
}

} // namespace dryfire
