#pragma once

#include "core/review/PatchNotes.h"
#include "core/sync/apply/Journal.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QTableWidget;

namespace dryfire {

class Document;

/// Lists what differs from another version, takes the designer's reasons, and saves the page.
class PatchNotesDialog : public QDialog
{
    Q_OBJECT

public:
    PatchNotesDialog(Document &document, QWidget *parent);

private:
    void listVersions();
    Result<Version> readChosenVersion();
    void showChanges();
    void takeReason(int row, int column);
    void save();

    Document &m_document;
    std::vector<Journal> m_applies;
    Result<Version> m_before;
    QComboBox *m_versions;
    QTableWidget *m_table;
    QLabel *m_remark;
    QPushButton *m_save = nullptr;
};

} // namespace dryfire
