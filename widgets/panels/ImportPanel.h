#pragma once

#include "core/sync/import/Import.h"

#include <QWidget>

class QLabel;

namespace dryfire {

class ResultTable;

/// What the last import brought in, and what it skipped and why.
class ImportPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ImportPanel(QWidget *parent = nullptr);

    void showReport(const ImportReport &report, const Project &project);
    QString summary() const;

private:
    std::vector<QStringList> m_rows;
    QLabel *m_summary;
    ResultTable *m_table;
};

} // namespace dryfire
