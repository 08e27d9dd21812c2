#pragma once

#include <QTableView>

#include <functional>

namespace dryfire {

/// A read-only table whose cells are asked for only when they are in sight. Ctrl+C copies rows for a spreadsheet.
class ResultTable : public QTableView
{
    Q_OBJECT

public:
    using CellText = std::function<QString(int row, int column)>;

    ResultTable(const QStringList &headings, const CellText &cellText, QWidget *parent = nullptr);

    /// Call whenever the data has changed.
    void setRowCount(int rows);
    /// Makes each row as tall as its text needs. It is for short lists, since every row is then measured.
    void wrapRows();
    /// Emits no signal.
    void showSelected(const std::vector<std::size_t> &rows);

signals:
    void rowsPicked(const std::vector<std::size_t> &rows);

private:
    class Model;

    std::vector<std::size_t> selectedRows() const;
    void copyRows() const;

    Model *m_model;
    bool m_isSyncing = false;
};

/// Gives another table the same look, with whole rows selected and its actions as its context menu.
void styleResultTable(QTableView &table);

} // namespace dryfire
