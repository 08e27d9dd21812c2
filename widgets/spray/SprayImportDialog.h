#pragma once

#include "core/formats/spray/SprayTable.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace dryfire {

class NumberField;

/// Shows a table as a spray while the user says how to read it.
class SprayImportDialog : public QDialog
{
    Q_OBJECT

public:
    enum Choice { Cancel = Rejected, LayOver = Accepted, Solve };

    /// `shots` is what a looping pattern is unrolled to.
    SprayImportDialog(QString text, const QString &name, const SprayLayout &layout, int shots, QWidget *parent);

    /// This holds a table unless the dialog was cancelled.
    const Result<SprayTable> &table() const { return m_table; }
    QString pattern() const { return m_reading.pattern; }

private:
    class Plot;

    void addTableChoices(const SprayLayout &layout);
    void addChoice(const QString &label, const QString &name, const QStringList &items, int current,
                   const std::function<void(int)> &take);
    void refresh();

    QString m_text;
    QString m_name;
    SprayReading m_reading;
    Rotator m_signs{1, 1};
    double m_unit = 1;
    Result<SprayTable> m_table;
    QFormLayout *m_form;
    Plot *m_plot;
    QLabel *m_note;
    QList<QPushButton *> m_accepting;
};

} // namespace dryfire
