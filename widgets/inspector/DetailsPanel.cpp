#include "widgets/inspector/DetailsPanel.h"

#include "widgets/common/Controls.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"
#include "widgets/inspector/Inspector.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSplitter>

namespace dryfire {

DetailsPanel::DetailsPanel(LevelSession &level, QWidget *parent)
    : QWidget(parent)
    , m_level(level)
    , m_splitter(new QSplitter(Qt::Vertical))
    , m_settings(new QWidget)
    , m_search(new QLineEdit)
    , m_inspector(new Inspector(level))
{
    m_search->setObjectName("searchSettings");
    m_search->setPlaceholderText(tr("Search settings"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, m_inspector, &Inspector::setSearch);
    QHBoxLayout *bar = makeBar();
    bar->addWidget(m_search);
    stackVertically(m_settings, bar, m_inspector);

    m_splitter->setObjectName("detailsSplitter");
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_settings);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_splitter);
    connect(&level, &LevelSession::changed, this, &DetailsPanel::showSettingsIfNeeded);
    connect(&level.document(), &Document::replaced, m_search, &QLineEdit::clear);
}

void DetailsPanel::addList(QWidget *list)
{
    m_splitter->insertWidget(0, list);
    m_splitter->setSizes(QList<int>(m_splitter->count(), 1000));
    list->hide();
}

void DetailsPanel::showContents(QWidget *list, const QStringList &leadingGroups)
{
    if (m_list)
        m_list->hide();
    m_list = list;
    if (m_list)
        m_list->show();
    m_search->clear();
    m_inspector->setLeadingGroups(leadingGroups);
    showSettingsIfNeeded();
}

void DetailsPanel::startTyping(const QString &key)
{
    m_search->clear();
    if (auto *field = m_inspector->widget()->findChild<QLineEdit *>(key)) {
        m_inspector->ensureWidgetVisible(field);
        field->setFocus();
        field->selectAll();
    }
}

void DetailsPanel::showSettingsIfNeeded()
{
    m_settings->setVisible(!m_list || m_level.document().selection().current() != AssetId::None);
}

} // namespace dryfire
