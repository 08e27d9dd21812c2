#pragma once

#include <QTableView>

namespace dryfire {

class BalanceSession;

/// All weapons with their main numbers and their times to kill. A tick compares a weapon, a heading sorts, a number can
/// be typed over for all selected rows, and Ctrl+C and Ctrl+V go to and from a spreadsheet.
class WeaponTable : public QTableView
{
    Q_OBJECT

public:
    explicit WeaponTable(BalanceSession &session, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitNames();
    void showSelection();
    void takeSelection();
    /// The headings, and the selected rows if there are several, or else all.
    std::vector<std::vector<std::string>> sheetRows(QChar decimalMark) const;
    void saveSheet();

    BalanceSession &m_session;
    bool m_isSyncing = false;
};

} // namespace dryfire
