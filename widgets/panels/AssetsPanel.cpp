#include "widgets/panels/AssetsPanel.h"

#include "core/model/AssetEdits.h"
#include "core/model/WeaponCurves.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/panels/AssetTree.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace dryfire {

AssetsPanel::AssetsPanel(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_tree(new AssetTree(document))
    , m_addMenu(new QMenu(tr("Add"), this))
{
    m_addMenu->setIcon(theme::icon("add"));
    auto *filter = new QLineEdit;
    filter->setPlaceholderText(tr("Filter"));
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, m_tree, &AssetTree::setFilter);

    const auto rename = [this, filter] {
        filter->clear();
        if (QTreeWidgetItem *item = m_tree->itemOf(m_document.selection().current()))
            m_tree->editItem(item, 0);
    };
    m_tree->addAction(m_addMenu->menuAction());
    m_assetActions = {
        makeAction(m_tree, {tr("Duplicate"), "duplicate", Qt::CTRL | Qt::Key_D}, [this] { duplicateSelected(); }),
        makeAction(m_tree, {tr("Rename"), {}, Qt::Key_F2}, rename),
        makeAction(m_tree, {tr("Delete"), "delete", QKeySequence::Delete}, [this] { deleteSelected(); })};
    m_assetActions.front()->setShortcutContext(Qt::WindowShortcut);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto enableActions = [this] {
        const AssetId current = m_document.selection().current();
        for (QAction *action : m_assetActions)
            action->setEnabled(current != AssetId::None && current != Project::settingsId);
    };
    connect(&document, &Document::changed, this, enableActions);
    enableActions();

    QHBoxLayout *bar = makeBar();
    bar->addWidget(filter, 1);
    for (QAction *action : {m_addMenu->menuAction(), m_assetActions.front(), m_assetActions.back()})
        bar->addWidget(makeButton(action));
    stackVertically(this, bar, m_tree);
}

void AssetsPanel::setContents(const std::vector<AssetKind> &kinds, const QList<QAction *> &addActions)
{
    m_tree->setKinds(kinds);
    m_addMenu->clear();
    m_addMenu->addActions(addActions);
}

void AssetsPanel::duplicateSelected()
{
    m_document.edit(tr("Duplicate"), [](EditState &state) {
        for (AssetId &id : state.selection.assets)
            id =
                state.project.find<Weapon>(id) ? duplicateWeapon(state.project, id) : duplicateAsset(state.project, id);
    });
}

void AssetsPanel::deleteSelected()
{
    std::size_t users = 0;
    m_document.edit(tr("Delete"), [&](EditState &state) {
        for (const AssetId id : state.selection.assets) {
            users += usersOf(state.project, id).size();
            deleteAsset(state.project, id);
        }
    });
    if (users > 0)
        showHint(this, tr("Deleted, and %1 that used it now use nothing. Ctrl+Z brings it back.").arg(users));
}

} // namespace dryfire
