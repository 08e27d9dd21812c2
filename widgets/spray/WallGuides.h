#pragma once

#include "core/mechanics/Rotator.h"
#include "core/model/SprayAssets.h"
#include "widgets/common/PlotView.h"

#include <QImage>

class QPainter;

namespace dryfire {

class RecoilPreview;

constexpr QColor referenceColour{0x4f, 0xd6, 0xc4};
constexpr QColor comparedColour{0xf0, 0x8a, 0x5c};
constexpr QColor spreadColour{0xe8, 0xd2, 0x7a};

/// Returns null unless the previewed weapon has a reference spray.
const ReferenceSpray *referenceOf(const RecoilPreview &preview);

/// What the holes on the wall are judged against.
class WallGuides
{
public:
    /// The weapon's screenshot.
    void paintScreenshot(QPainter &painter, const RecoilPreview &preview, const PlotView &view);
    /// The spread, the random cloud, the reference spray, the compared spray, and the targets that a solve missed.
    static void paintSprays(QPainter &painter, const RecoilPreview &preview, const PlotView &view);
    /// The points that framing must show, in the wall's data coordinates.
    static std::vector<QPointF> extent(const RecoilPreview &preview);

private:
    std::string m_path;
    QImage m_picture;
};

/// Rings joined by a thin line.
void paintGhost(QPainter &painter, const PlotView &view, const std::vector<Rotator> &holes, const QColor &colour);

} // namespace dryfire
