#pragma once

#include "core/analysis/level/Level.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace dryfire {

class ResultTable;
class ScenePreview;

/// What the current level's map consists of: its sublevels, its player starts, and what of it could not be read.
class MapPanel : public QWidget
{
    Q_OBJECT

public:
    explicit MapPanel(ScenePreview &preview, QWidget *parent = nullptr);

private:
    /// The unresolved parts that one mesh file would stand in for.
    struct Gap
    {
        enum class Kind { Unread, Approximate };

        Kind kind = Kind::Unread;
        std::string source;
        QString reason;
        QStringList actors;
        std::vector<const UnresolvedPart *> parts;
    };

    void refresh();
    QString headline() const;
    void listSublevels();
    void listGaps();
    void switchSublevels();
    void moveToStart(int index);
    void pickGap(std::optional<std::size_t> row);
    void askForStandIn();

    ScenePreview &m_preview;
    /// It keeps the parts alive.
    std::shared_ptr<const Level> m_shown;
    std::vector<Gap> m_gaps;
    std::optional<std::size_t> m_picked;
    QLabel *m_headline;
    QComboBox *m_starts;
    QPushButton *m_standIn;
    QListWidget *m_sublevels;
    ResultTable *m_table;
};

} // namespace dryfire
