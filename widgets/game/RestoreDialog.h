#pragma once

#include "core/sync/apply/Journal.h"

#include <QDialog>

class QLabel;

namespace dryfire {

/// Lists the applies that are kept, and asks how far back to go.
class RestoreDialog : public QDialog
{
    Q_OBJECT

public:
    /// The latest apply comes first, and there is at least one.
    RestoreDialog(std::vector<Journal> applies, QWidget *parent);

    /// The number of the oldest apply that is to be taken back.
    int chosenNumber() const { return m_applies[m_chosen].number; }

private:
    void choose(std::size_t row);

    std::vector<Journal> m_applies;
    std::size_t m_chosen = 0;
    QLabel *m_outcome;
};

} // namespace dryfire
