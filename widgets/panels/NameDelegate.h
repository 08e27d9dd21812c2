#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace dryfire {

/// Breaks a name into lines of at most `width` pixels, after a dot, an underscore or a space where it can, and else
/// before a capital letter.
QStringList breakName(const QString &name, const QFontMetrics &metrics, int width);

/// Shows a name that is too long for a tree's first column on several lines, since both of its ends matter.
class NameDelegate : public QStyledItemDelegate
{
public:
    explicit NameDelegate(QTreeView *tree);

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    QTreeView *m_tree;
};

} // namespace dryfire
