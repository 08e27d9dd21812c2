#include "widgets/panels/ImportPanel.h"

#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>

namespace dryfire {

ImportPanel::ImportPanel(QWidget *parent)
    : QWidget(parent)
    , m_summary(makeElidedLabel(LabelStyle::Dim))
    , m_table(new ResultTable({tr("Outcome"), tr("Name"), tr("Detail")},
                              [this](int row, int column) { return m_rows[std::size_t(row)][column]; }))
{
    m_summary->setText(
        tr("Drop a game, a map or other files on the window. What comes in and what is skipped is listed here."));
    m_table->setColumnWidth(1, 240);
    QHBoxLayout *bar = makeBar();
    bar->addWidget(m_summary);
    stackVertically(this, bar, m_table);
}

QString ImportPanel::summary() const
{
    return m_summary->text();
}

void ImportPanel::showReport(const ImportReport &report, const Project &project)
{
    m_rows.clear();
    const auto addSkipped = [&](SkipCause cause, const QString &outcome) {
        for (const SkippedFile &file : report.skipped) {
            if (file.cause == cause)
                m_rows.push_back({outcome, QFileInfo(file.path).fileName(), toQString(file.reason)});
        }
    };
    for (const PulledChange &conflict : report.conflicts)
        m_rows.push_back({tr("Conflict"), toQString(conflict.asset.name), toQString(conflict.summary)});
    for (const std::string &warning : report.warnings)
        m_rows.push_back({tr("Warning"), {}, toQString(warning)});
    addSkipped(SkipCause::Unreadable, tr("Unreadable"));
    addSkipped(SkipCause::Unsupported, tr("Unsupported"));
    const std::size_t problems = m_rows.size();
    for (const PulledChange &change : report.arrived)
        m_rows.push_back({tr("Arrived"), toQString(change.asset.name), toQString(change.summary)});
    for (const AssetName &asset : report.kept)
        m_rows.push_back(
            {tr("Kept"), toQString(asset.name), tr("Your edits stay, since the file does not have them yet.")});
    const std::array outcomes{tr("Added"), tr("Updated"), tr("Unchanged")};
    for (const auto &[id, file, outcome] : report.imported) {
        const Asset &asset = *project.find(id);
        m_rows.push_back({outcomes[std::size_t(outcome)], toQString(asset.name),
                          toQString(assetType(asset.kind()).label) + ": " + file});
    }
    addSkipped(SkipCause::Unrelated, tr("Skipped"));

    m_table->setRowCount(int(m_rows.size()));
    m_summary->setText(tr("Imported %1, skipped %2, warnings %3.")
                           .arg(report.imported.size())
                           .arg(report.skipped.size())
                           .arg(problems));
}

} // namespace dryfire
