#pragma once

#include "core/connection/ReadBack.h"
#include "core/sync/GameStatus.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace dryfire {

class GameActions;
class ResultTable;
class SprayComparison;

/// Lists what differs between the project and its game, and applies or reverts the rows that are selected.
class GamePanel : public QWidget
{
    Q_OBJECT

public:
    explicit GamePanel(GameActions &actions, QWidget *parent = nullptr);

    const std::vector<GameChange> &changes() const { return m_changes; }
    void select(const AssetName &asset);

signals:
    void assetWanted(dryfire::AssetId asset);

private:
    QPushButton *addButton(const QString &name, const QString &text, const QString &tip,
                           const std::function<void()> &run);
    QString cellText(int row, int column) const;
    QString headline() const;
    void refresh();
    void forgetReport();
    void showSelection();

    GameActions &m_actions;
    std::vector<GameChange> m_changes;
    std::set<AssetName> m_selected;
    /// What the last apply or restore said.
    QStringList m_report;
    std::vector<Confirmation> m_confirmations;
    QLabel *m_headline;
    ResultTable *m_table;
    ResultTable *m_confirmed;
    QPlainTextEdit *m_details;
    SprayComparison *m_spray;
    QPushButton *m_locate;
    QPushButton *m_apply;
    QPushButton *m_keep;
    QPushButton *m_revert;
    QPushButton *m_restore;
};

/// The word for a state, as the Game panel and Assets show it.
QString stateLabel(const GameChange &change);

} // namespace dryfire
