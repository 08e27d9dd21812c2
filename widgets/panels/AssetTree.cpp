#include "widgets/panels/AssetTree.h"

#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/LevelAssets.h"
#include "widgets/common/AssetControls.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/panels/NameDelegate.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace dryfire {
namespace {

AssetId idOfItem(const QTreeWidgetItem *item)
{
    return AssetId{item->data(0, Qt::UserRole).toInt()};
}

} // namespace

AssetTree::AssetTree(Document &document, QWidget *parent)
    : QTreeWidget(parent)
    , m_document(document)
{
    setColumnCount(3);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    // The column of pending marks keeps its width, or names would wrap afresh at the first edit.
    header()->setSectionResizeMode(2, QHeaderView::Fixed);
    header()->resizeSection(2, 16);
    setIndentation(8);
    setFrameShape(NoFrame);
    setItemDelegateForColumn(0, new NameDelegate(this));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);

    connect(&document, &Document::changed, this, &AssetTree::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &AssetTree::takeSelection);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        // The rename is done later, since it rebuilds the tree whose editor is still closing.
        const auto rename = [this, id = idOfItem(item), name = item->text(0)] {
            m_rows.clear();
            renameWithHint(this, m_document, id, name);
        };
        if (!m_isSyncing)
            QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
    });
}

void AssetTree::setKinds(const std::vector<AssetKind> &kinds)
{
    m_kinds = kinds;
    // The levels come first, so that they stay under the mouse when choosing one changes what else is listed.
    std::ranges::stable_partition(m_kinds, [](AssetKind kind) { return kind == AssetKind::Level; });
    refresh();
}

void AssetTree::setLevel(AssetId level)
{
    if (std::exchange(m_level, level) != level)
        refresh();
}

void AssetTree::setFilter(const QString &text)
{
    m_filter = text;
    refresh();
}

std::vector<AssetTree::Row> AssetTree::listRows() const
{
    const Project &project = m_document.project();
    std::map<AssetId, QStringList> users;
    for (const auto &asset : project.assets()) {
        for (const AssetId target : referencesOf(*asset))
            users[target].push_back(toQString(asset->name));
    }
    std::vector<Row> rows;
    for (const AssetKind kind : m_kinds) {
        for (const Asset *asset : project.all(kind)) {
            const bool isElsewhere = kind != AssetKind::Level && levelOf(*asset).value_or(m_level) != m_level;
            if (const QString name = toQString(asset->name);
                !isElsewhere && name.contains(m_filter, Qt::CaseInsensitive))
                rows.push_back({kind, asset->id, name, users[asset->id]});
        }
    }
    return rows;
}

void AssetTree::refresh()
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    if (std::vector<Row> rows = listRows(); rows != m_rows || rows.empty()) {
        m_rows = std::move(rows);
        rebuild();
    }
    showSelection();
}

void AssetTree::rebuild()
{
    QStringList collapsed;
    for (int i = 0; i < topLevelItemCount(); ++i) {
        if (!topLevelItem(i)->isExpanded())
            collapsed.push_back(topLevelItem(i)->text(0));
    }
    clear();
    m_items.clear();
    std::map<AssetKind, QTreeWidgetItem *> groups{{AssetKind::Settings, invisibleRootItem()}};
    for (const Row &row : m_rows) {
        QTreeWidgetItem *&group = groups[row.kind];
        if (!group) {
            group = new QTreeWidgetItem(this, {toQString(assetType(row.kind).pluralLabel)});
            group->setFlags(Qt::ItemIsEnabled);
            group->setForeground(0, theme::dimText);
            group->setExpanded(!collapsed.contains(group->text(0)));
        }
        auto *item = new QTreeWidgetItem(
            group, {row.name, row.users.size() > 1 ? QString("×%1").arg(row.users.size()) : QString()});
        item->setData(0, Qt::UserRole, int(row.id));
        item->setIcon(0, assetIcon(*m_document.project().find(row.id)));
        item->setForeground(1, theme::dimText);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        const QString tip =
            plainToolTip(row.users.isEmpty() ? row.name : tr("%1\nUsed by %2").arg(row.name, row.users.join(", ")));
        item->setToolTip(0, tip);
        item->setToolTip(1, tip);
        item->setForeground(2, theme::selected);
        m_items[int(row.id)] = item;
    }
    showPending();
}

void AssetTree::setPending(const std::map<AssetId, QString> &pending)
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_pending = pending;
    showPending();
}

void AssetTree::showPending()
{
    for (QTreeWidgetItem *item : std::as_const(m_items)) {
        const auto found = m_pending.find(idOfItem(item));
        item->setText(2, found == m_pending.end() ? QString() : QString("•"));
        item->setToolTip(2, found == m_pending.end() ? QString() : plainToolTip(found->second));
    }
    setColumnHidden(2, m_pending.empty());
}

void AssetTree::showSelection()
{
    const Selection &selection = m_document.selection();
    for (QTreeWidgetItem *item : std::as_const(m_items)) {
        const bool isSelected = std::ranges::count(selection.assets, idOfItem(item)) > 0;
        if (item->isSelected() != isSelected)
            item->setSelected(isSelected);
    }
    if (QTreeWidgetItem *current = itemOf(selection.current()); current && current != currentItem())
        setCurrentItem(current, 0, QItemSelectionModel::NoUpdate);
}

void AssetTree::takeSelection()
{
    if (m_isSyncing)
        return;
    Selection selection;
    for (const QTreeWidgetItem *item : selectedItems())
        selection.assets.push_back(idOfItem(item));
    m_document.select(selection);
}

} // namespace dryfire
