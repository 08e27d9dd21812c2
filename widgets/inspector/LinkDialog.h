#pragma once

#include "core/discovery/SimilarLinks.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace dryfire {

class Document;
class NumberField;
class ResultTable;

/// Lets a designer pick one of the game's numbers for a setting, and makes the link as one undo step.
class LinkDialog : public QDialog
{
    Q_OBJECT

public:
    /// Searches the game, and then shows the dialog.
    static void ask(Document &document, AssetId asset, const Field &field, QWidget *window);

private:
    LinkDialog(Document &document, const Profile &profile, AssetId asset, const Field &field,
               std::vector<unreal::ListedNumber> numbers, QWidget *window);

    QLayout *makeConversionRow();
    QWidget *makeButtons();
    void showPresentLink();
    void filter();
    void pick(const std::vector<std::size_t> &rows);
    Conversion conversion() const;
    void setConversion(const Conversion &conversion);
    std::vector<NumberChoice> choices() const;
    void showOutcome();

    Document &m_document;
    const Profile &m_profile;
    AssetId m_asset;
    const Field &m_field;
    std::vector<unreal::ListedNumber> m_numbers;
    std::vector<const unreal::ListedNumber *> m_shown;
    const unreal::ListedNumber *m_picked = nullptr;
    QLineEdit *m_search;
    ResultTable *m_table;
    QComboBox *m_form;
    NumberField *m_factor;
    QCheckBox *m_linksAll;
    QLabel *m_outcome;
    QPushButton *m_link = nullptr;
};

} // namespace dryfire
