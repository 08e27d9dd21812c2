#include "widgets/common/ResultTable.h"

#include "widgets/common/Controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace dryfire {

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
        if (role == Qt::ToolTipRole && index.column() + 1 == m_headings.size())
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
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(16);
    verticalHeader()->setDefaultSectionSize(20);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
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
    viewport()->update();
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
    QString text;
    const int columns = m_model->columnCount({});
    const auto addLine = [&](const auto &cell) {
        for (int column = 0; column < columns; ++column)
            text += cell(column).toString().simplified() + (column + 1 < columns ? u'\t' : u'\n');
    };
    addLine([&](int column) { return m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole); });
    for (const std::size_t row : selectedRows())
        addLine([&](int column) { return m_model->index(int(row), column).data(); });
    QGuiApplication::clipboard()->setText(text);
}

} // namespace dryfire
