#pragma once

#include "core/analysis/DrawList.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace dryfire {

inline QColor toQColor(Colour colour)
{
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

/// A glyph is about ten pixels across, with a dark edge so that it shows on anything.
void drawGlyph(QPainter &painter, QPointF at, Glyph glyph, const QColor &colour);

void drawCrosshair(QPainter &painter, QPointF at, const QColor &colour);

} // namespace dryfire
