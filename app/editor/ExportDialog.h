#pragma once

#include "app/editor/ExportChoices.h"
#include "core/export/ExportFolder.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace dryfire {

class LevelSession;
class ResultTable;

/// Lists what an export would write and what has changed since the last, and writes it.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(LevelSession &level, QWidget *parent);

private:
    ExportChoices choices() const;
    void listWeapons(const QStringList &chosen);
    void replan();
    void refresh();
    void write();

    LevelSession &m_level;
    ExportPlan m_plan;
    std::vector<FileChange> m_changes;
    QLineEdit *m_folder;
    QCheckBox *m_uassets;
    QCheckBox *m_onlyChosen;
    QListWidget *m_weapons;
    ResultTable *m_table;
    QPlainTextEdit *m_notes;
    QPushButton *m_export;
};

} // namespace dryfire
