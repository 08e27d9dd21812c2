#pragma once

#include "core/model/Asset.h"

#include <QTreeWidget>

namespace dryfire {

class Document;

/// The project's assets by kind. Its selection is the document's, and editing an item renames the asset.
class AssetTree : public QTreeWidget
{
    Q_OBJECT

public:
    explicit AssetTree(Document &document, QWidget *parent = nullptr);

    void setKinds(const std::vector<AssetKind> &kinds);
    /// Hides the assets that are placed in other levels.
    void setLevel(AssetId level);
    void setFilter(const QString &text);
    /// Marks the assets that differ from the game, each with a text that says how.
    void setPending(const std::map<AssetId, QString> &pending);
    QTreeWidgetItem *itemOf(AssetId id) const { return m_items.value(int(id)); }

private:
    struct Row
    {
        AssetKind kind;
        AssetId id;
        QString name;
        /// Who refers to it.
        QStringList users;

        bool operator==(const Row &) const = default;
    };

    std::vector<Row> listRows() const;
    void refresh();
    void rebuild();
    void showPending();
    void showSelection();
    void takeSelection();

    Document &m_document;
    std::vector<AssetKind> m_kinds;
    AssetId m_level = AssetId::None;
    QString m_filter;
    std::map<AssetId, QString> m_pending;
    std::vector<Row> m_rows;
    QHash<int, QTreeWidgetItem *> m_items;
    bool m_isSyncing = false;
};

} // namespace dryfire
