#pragma once

#include "core/sync/import/WeaponChoices.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QTableWidget;

namespace dryfire {

class Document;

/// Shows a game's weapons by their numbers, for the designer to correct and to save for the team. Each correction is
/// an edit of the document.
class ConfirmDialog : public QDialog
{
    Q_OBJECT

public:
    ConfirmDialog(Document &document, std::vector<ImportedWeapon> weapons, QWidget *window);

private:
    QWidget *makeButtons();
    void showNumbers();
    void showCandidates();
    void choose(int candidate);
    void finish(bool savesForTeam);
    /// These two are null until a cell with a number is selected.
    const ImportedWeapon *currentWeapon() const;
    const Field *currentField() const;
    std::vector<FoundSetting> currentCandidates() const;

    Document &m_document;
    std::vector<ImportedWeapon> m_weapons;
    std::vector<const Field *> m_fields;
    QLabel *m_advice;
    QTableWidget *m_table;
    QLabel *m_question;
    QListWidget *m_candidates;
    QCheckBox *m_siblings;
};

} // namespace dryfire
