#pragma once

#include "core/model/Asset.h"

#include <QWidget>

class QMenu;

namespace dryfire {

class AssetTree;
class Document;

/// The asset tree with its filter and the commands that act on selected assets.
class AssetsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit AssetsPanel(Document &document, QWidget *parent = nullptr);

    /// What the current workspace lists, and the commands with which it adds to them.
    void setContents(const std::vector<AssetKind> &kinds, const QList<QAction *> &addActions);
    AssetTree &tree() const { return *m_tree; }
    /// The actions are duplicate, rename and delete. The first one's shortcut works in the whole window, and the
    /// others' in any widget that they are added to.
    const QList<QAction *> &assetActions() const { return m_assetActions; }

    QSize sizeHint() const override { return {216, 400}; }

private:
    void duplicateSelected();
    void deleteSelected();

    Document &m_document;
    AssetTree *m_tree;
    QMenu *m_addMenu;
    QList<QAction *> m_assetActions;
};

} // namespace dryfire
