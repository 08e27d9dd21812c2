#pragma once

#include <QColor>
#include <QPointF>

class QPainter;

namespace dryfire {

/// A small filled shape, such as a key or a bullet hole.
struct Marker
{
    enum class Form { Disc, Diamond, Square };

    Form form = Form::Disc;
    double radius = 3;
    QColor colour;
};

/// It is drawn from a cached sprite, to the nearest quarter of a pixel, which is many times faster than filling a path.
void drawMarker(QPainter &painter, QPointF at, const Marker &marker);

} // namespace dryfire
