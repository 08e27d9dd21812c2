#include "widgets/panels/IssuesPanel.h"

#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace dryfire {

IssuesPanel::IssuesPanel(LevelSession &level, QWidget *parent)
    : QWidget(parent)
    , m_level(level)
    , m_note(makeElidedLabel(LabelStyle::Dim))
    , m_fixButton(new QPushButton)
    , m_table(new ResultTable({tr("Severity"), tr("Asset"), tr("Fix"), tr("Issue")}, [this](int row, int column) {
        const Issue &issue = m_issues.at(std::size_t(row));
        const std::array severities{tr("Error"), tr("Warning"), tr("Note")};
        return std::array{severities[std::size_t(issue.severity)], toQString(m_checked.find(issue.asset)->name),
                          issue.fix ? toQString(issue.fix->label) : QString(),
                          toQString(issue.message)}[std::size_t(column)];
    }))
{
    m_table->setObjectName("issues");
    m_table->setColumnWidth(0, 70);
    m_table->setColumnWidth(1, 140);
    m_table->setColumnWidth(2, 130);
    m_fixButton->setObjectName("fix");
    connect(m_fixButton, &QPushButton::clicked, this, &IssuesPanel::applyFix);
    connect(m_table, &ResultTable::rowsPicked, this, [this](const std::vector<std::size_t> &rows) {
        pick(rows.empty() ? std::nullopt : std::optional(rows.back()));
    });
    connect(&level, &LevelSession::changed, this, &IssuesPanel::refresh);
    QHBoxLayout *bar = makeBar();
    bar->addWidget(m_note, 1);
    bar->addWidget(m_fixButton);
    stackVertically(this, bar, m_table);
    pick({});
    refresh();
}

void IssuesPanel::refresh()
{
    const Scene &scene = m_level.scene();
    if (m_level.document().isDragging()
        || (scene.level == m_requested.level && scene.project.assets() == m_requested.project.assets()
            && m_level.filesVersion() == m_filesChecked))
        return;
    m_requested = scene;
    m_filesChecked = m_level.filesVersion();
    pick({});
    m_job.request([this, project = scene.project, files = m_level.files()]() -> LatestJob::Delivery {
        return [this, project, issues = checkProject(project, files)] {
            m_table->setRowCount(0);
            m_checked = project;
            m_issues = issues;
            m_table->setRowCount(int(issues.size()));
            pick({});
            emit countChanged(int(std::ssize(issues) - std::ranges::count(issues, Severity::Info, &Issue::severity)));
        };
    });
}

void IssuesPanel::pick(std::optional<std::size_t> row)
{
    m_fix = row ? m_issues[*row].fix : std::nullopt;
    m_fixButton->setText(m_fix ? toQString(m_fix->label) : tr("Fix"));
    m_fixButton->setEnabled(m_fix.has_value());
    m_note->setText(row                    ? toQString(m_issues[*row].message)
                        : m_issues.empty() ? tr("The checks found nothing.")
                                           : tr("Select an issue to see what it is about."));
    if (row)
        emit assetWanted(m_issues[*row].asset);
}

void IssuesPanel::applyFix()
{
    const QuickFix fix = *m_fix;
    m_level.document().edit(toQString(fix.label), [&](EditState &state) { fix.apply(state.project); });
}

} // namespace dryfire
