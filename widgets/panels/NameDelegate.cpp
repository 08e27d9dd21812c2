#include "widgets/panels/NameDelegate.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QTreeView>

namespace dryfire {

QStringList breakName(const QString &name, const QFontMetrics &metrics, int width)
{
    constexpr qsizetype mostLines = 3;
    static const QRegularExpression lastSeparator("^.+[._ -](?=.)");
    static const QRegularExpression lastCapital(R"(^.+\p{Ll}(?=\p{Lu}))");
    QStringList lines{name};
    while (lines.size() < mostLines && metrics.horizontalAdvance(lines.back()) > width) {
        const QString rest = lines.back();
        // This has one character more than fits, which is the first that the next line would get.
        const QString head = rest.left(metrics.elidedText(rest, Qt::ElideRight, width).size());
        qsizetype length = lastSeparator.match(head).capturedLength();
        // A prefix such as BP_ does not get a line to itself.
        if (3 * length < head.size())
            length = std::max(length, lastCapital.match(head).capturedLength());
        if (length == 0)
            break;
        lines.back().truncate(length);
        lines.push_back(rest.mid(length));
    }
    return lines;
}

NameDelegate::NameDelegate(QTreeView *tree)
    : QStyledItemDelegate(tree)
    , m_tree(tree)
{
    connect(tree->header(), &QHeaderView::sectionResized, tree, &QTreeView::doItemsLayout, Qt::QueuedConnection);
}

void NameDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    constexpr int margins = 13;
    const int width = m_tree->columnWidth(0) - 2 * m_tree->indentation() - option->decorationSize.width() - margins;
    if (index.parent().isValid())
        option->text = breakName(option->text, option->fontMetrics, width).join(QChar::LineSeparator);
}

} // namespace dryfire
