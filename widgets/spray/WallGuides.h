#pragma once

#include "core/mechanics/Rotator.h"
#include "widgets/common/PlotView.h"

#include <QImage>

class QPainter;

namespace dryfire {

class RecoilPreview;

/// What the holes on the wall are judged against.
class WallGuides
{
public:
    /// The weapon's screenshot.
    void paintBackdrop(QPainter &painter, const RecoilPreview &preview, const PlotView &view);
    /// The spread, the random cloud, the reference spray, the compared spray, and the targets that a solve missed.
    static void paintSprays(QPainter &painter, const RecoilPreview &preview, const PlotView &view);
    /// At the top: the hits on the figure, what the colours mean, and any advice.
    static void paintNotes(QPainter &painter, const RecoilPreview &preview, const PlotView &view);
    /// In the wall's data coordinates, for framing.
    static std::vector<QPointF> extent(const RecoilPreview &preview);

private:
    std::string m_path;
    QImage m_picture;
};

/// Rings joined by a thin line.
void paintGhost(QPainter &painter, const PlotView &view, const std::vector<Rotator> &holes, const QColor &colour);

} // namespace dryfire
