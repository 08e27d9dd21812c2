#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

#include <span>
#include <utility>
#include <vector>

class QPainter;

namespace dryfire {

class RecoilPreview;

/// The text on the wall: the hits on the figure, what the colours mean, and any advice.
class WallNotes
{
public:
    explicit WallNotes(const RecoilPreview &preview);

    /// Paints the notes in the corner of the area where they cover no hole or, failing that, the fewest. Returns
    /// what they cover.
    QRectF paint(QPainter &painter, const QRectF &area, std::span<const QPointF> holes) const;

private:
    struct Layout
    {
        QRectF covered;
        double wrapWidth = 0;
    };

    Layout layOut(const QPainter &painter, const QRectF &area, std::span<const QPointF> holes) const;
    QSizeF sizeAt(const QPainter &painter, double width) const;

    std::vector<std::pair<QString, QColor>> m_notes;
};

} // namespace dryfire
