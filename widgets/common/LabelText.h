#pragma once

#include <QRectF>
#include <QString>

class QColor;
class QPainter;

namespace dryfire {

// Laying text out and drawing its glyphs is slow, so these keep pictures of the labels that were used last. They take
// the painter's font and the colour of its pen.

/// What a line of text covers.
QRectF textRect(const QPainter &painter, const QString &text, QPointF centre);
void drawCentredText(QPainter &painter, QPointF centre, const QString &text);
QSizeF wrappedTextSize(const QPainter &painter, double width, const QString &text);
/// Wraps the text to the room's width, draws it at the room's top on a backing, and returns what it covers.
QRectF drawWrappedText(QPainter &painter, const QRectF &room, const QString &text, const QColor &backing);

} // namespace dryfire
