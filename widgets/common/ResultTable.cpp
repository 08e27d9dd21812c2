#include "widgets/common/ResultTable.h"

#include "core/files/text/Spreadsheet.h"
#include "widgets/common/Controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace dryfire {

namespace {

/// Names often differ only at their ends, so a cell of one word is shortened in its middle.
class NameKeepingDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!option->text.contains(u' ')) {
            option->textElideMode = Qt::ElideMiddle;
            option->features.setFlag(QStyleOptionViewItem::WrapText, false);
        }
    }
};

} // namespace

class ResultTable::Model : public QAbstractTableModel
{
public:
    Model(QStringList headings, CellText cellText, QObject *parent)
        : QAbstractTableModel(parent)
        , m_headings(std::move(headings))
        , m_cellText(std::move(cellText))
    {
    }

    int rowCount(const QModelIndex &) const override { return m_rows; }
    int columnCount(const QModelIndex &) const override { return int(m_headings.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::ToolTipRole)
            return plainToolTip(m_cellText(index.row(), index.column()));
        return role == Qt::DisplayRole ? m_cellText(index.row(), index.column()) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        return role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

    void setRowCount(int rows)
    {
        if (rows == m_rows)
            return;
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }

private:
    QStringList m_headings;
    CellText m_cellText;
    int m_rows = 0;
};

ResultTable::ResultTable(const QStringList &headings, const CellText &cellText, QWidget *parent)
    : QTableView(parent)
    , m_model(new Model(headings, cellText, this))
{
    setModel(m_model);
    styleResultTable(*this);
    setItemDelegate(new NameKeepingDelegate(this));
    makeAction(this, {tr("Copy"), {}, QKeySequence::Copy}, [this] { copyRows(); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isSyncing)
            return;
        const QScopedValueRollback syncing(m_isSyncing, true);
        emit rowsPicked(selectedRows());
    });
}

std::vector<std::size_t> ResultTable::selectedRows() const
{
    std::vector<std::size_t> rows;
    for (const QModelIndex &index : selectionModel()->selectedRows())
        rows.push_back(std::size_t(index.row()));
    std::ranges::sort(rows);
    return rows;
}

void ResultTable::setRowCount(int rows)
{
    m_model->setRowCount(rows);
    if (wordWrap())
        resizeRowsToContents();
    viewport()->update();
}

void ResultTable::wrapRows()
{
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
}

void ResultTable::showSelected(const std::vector<std::size_t> &rows)
{
    if (m_isSyncing || rows == selectedRows())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QItemSelection selection;
    for (const std::size_t row : rows)
        selection.select(m_model->index(int(row), 0), m_model->index(int(row), 0));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!rows.empty())
        scrollTo(m_model->index(int(rows.front()), 0));
}

void ResultTable::copyRows() const
{
    std::vector<std::vector<std::string>> rows;
    const auto addRow = [&](const auto &cell) {
        rows.emplace_back();
        for (int column = 0; column < m_model->columnCount({}); ++column)
            rows.back().push_back(cell(column).toString().simplified().toStdString());
    };
    addRow([&](int column) { return m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole); });
    for (const std::size_t row : selectedRows())
        addRow([&](int column) { return m_model->index(int(row), column).data(); });
    QGuiApplication::clipboard()->setText(QString::fromStdString(formatForSpreadsheet(rows, CellSeparator::Tab)));
}

void styleResultTable(QTableView &table)
{
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setAlternatingRowColors(true);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setFrameShape(QFrame::NoFrame);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(16);
    table.verticalHeader()->setDefaultSectionSize(20);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setStretchLastSection(true);
    table.horizontalHeader()->setHighlightSections(false);
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
}

} // namespace dryfire
