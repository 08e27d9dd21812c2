#include "widgets/audit/FindingList.h"

#include "core/files/Text.h"
#include "widgets/audit/AuditPreview.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ResultTable.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace dryfire {

FindingList::FindingList(AuditPreview &preview, const QList<QAction *> &commands, QWidget *parent)
    : QWidget(parent)
    , m_preview(preview)
{
    auto *table =
        new ResultTable({tr("No."), tr("Finding")}, [this](int row, int column) { return cellText(row, column); });
    table->setObjectName("findings");
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setColumnWidth(0, 34);
    table->wrapRows();
    table->addActions(commands);
    connect(table, &ResultTable::rowsPicked, this, [this](const std::vector<std::size_t> &rows) {
        m_preview.choose(rows.empty() ? std::nullopt : std::optional(rows.front()));
    });
    QLabel *emptiness = makeParagraph(LabelStyle::Dim);
    emptiness->setObjectName("noFindings");
    emptiness->setAlignment(Qt::AlignCenter);
    emptiness->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(table->viewport()))->addWidget(emptiness);
    connect(&preview, &AuditPreview::listChanged, table, [=, this] {
        emptiness->setText(whyEmpty());
        table->setRowCount(int(m_preview.listed().size()));
        const std::optional<std::size_t> chosen = m_preview.chosen();
        table->showSelected(chosen ? std::vector{*chosen} : std::vector<std::size_t>());
    });
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    addFilter(*layout);
    layout->addWidget(table, 1);
}

QString FindingList::whyEmpty() const
{
    if (!m_preview.audit() || !m_preview.listed().empty())
        return {};
    return m_preview.audit()->findings.empty() ? tr("The audit found nothing on the floor that it reached.")
                                               : tr("Every finding is dismissed or hidden by the filter.");
}

QString FindingList::cellText(int row, int column) const
{
    if (row >= std::ssize(m_preview.listed()))
        return {};
    const auto &[finding, number, dismissal] = m_preview.listed()[std::size_t(row)];
    if (column == 0)
        return QString::number(number);
    return (dismissal == AssetId::None ? tr("%1: %2") : tr("%1, dismissed: %2"))
        .arg(toQString(labelOfFinding(finding->code)), toQString(finding->title));
}

void FindingList::addFilter(QVBoxLayout &layout)
{
    QComboBox *kinds = makeComboBox();
    kinds->setObjectName("findingKind");
    kinds->addItem(tr("All kinds"));
    for (const IssueCode code : auditCodes())
        kinds->addItem(toQString(labelOfFinding(code)));
    connect(&m_preview, &AuditPreview::listChanged, kinds, [=, this] {
        for (int index = 1; const IssueCode code : auditCodes()) {
            const auto count =
                m_preview.audit() ? std::ranges::count(m_preview.audit()->findings, code, &AuditFinding::code) : 0;
            kinds->setItemText(index++, tr("%1 (%2)").arg(toQString(labelOfFinding(code))).arg(count));
        }
    });
    auto *words = new QLineEdit;
    words->setPlaceholderText(tr("Filter findings"));
    QAction *dismissed = makeAction(this, {tr("Show dismissed"), {}, {}, "showDismissed"}, [] {});
    dismissed->setCheckable(true);
    const auto filter = [=, this] {
        const int kind = kinds->currentIndex();
        m_preview.setFilter({kind > 0 ? std::optional(auditCodes()[std::size_t(kind) - 1]) : std::nullopt,
                             words->text(), dismissed->isChecked()});
    };
    connect(kinds, &QComboBox::activated, this, filter);
    connect(words, &QLineEdit::textChanged, this, filter);
    connect(dismissed, &QAction::toggled, this, filter);
    QHBoxLayout *upper = makeBar();
    upper->addWidget(kinds, 1);
    upper->addWidget(makeButton(dismissed));
    QHBoxLayout *lower = makeBar();
    lower->addWidget(words);
    layout.addLayout(upper);
    layout.addLayout(lower);
}

} // namespace dryfire
