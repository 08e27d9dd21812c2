#pragma once

#include <QTableView>

namespace dryfire {

class BalanceSession;

/// All weapons with their main numbers and their times to kill. A tick compares a weapon, a heading sorts, a number can
/// be typed over for all selected rows, and Ctrl+C copies for a spreadsheet.
class WeaponTable : public QTableView
{
    Q_OBJECT

public:
    explicit WeaponTable(BalanceSession &session, QWidget *parent = nullptr);

private:
    void showSelection();
    void takeSelection();
    /// Copies the selected rows if there are several, and otherwise all.
    void copyRows() const;

    BalanceSession &m_session;
    bool m_isSyncing = false;
};

} // namespace dryfire
