#pragma once

#include <QWidget>

class QHBoxLayout;

namespace dryfire {

class BalanceSession;
class RecoilPreview;

/// The charts of time to kill and hit rate, with the verdicts, under a bar that chooses the player.
class BalancePanel : public QWidget
{
    Q_OBJECT

public:
    explicit BalancePanel(BalanceSession &session, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QHBoxLayout *makeChoices();
    void addTapping(QHBoxLayout &bar);
    QWidget *makeVariantsButton();

    BalanceSession &m_session;
};

/// The chart of times and the verdicts, to be watched beside the wall. While the wall compares two weapons, so does it.
QWidget *makeBalanceTab(BalanceSession &session, RecoilPreview &preview);

} // namespace dryfire
