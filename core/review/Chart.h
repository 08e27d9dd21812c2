#pragma once

#include "core/analysis/DrawList.h"
#include "core/review/Page.h"

#include <QPointF>

namespace dryfire {

struct ChartLine
{
    QString name;
    /// A point whose Y is not finite leaves a gap.
    std::vector<QPointF> points;
    Stroke stroke = Stroke::Solid;
    /// It counts through the chart's colours.
    std::size_t colour = 0;
};

struct Chart
{
    /// A spray has the same scale on both axes, and a dot at each point.
    enum class Kind { Lines, Spray };

    QString caption;
    QString xUnit;
    QString yUnit;
    std::vector<ChartLine> lines = {};
    Kind kind = Kind::Lines;
};

Figure figureOf(const Chart &chart, QSize size);

} // namespace dryfire
