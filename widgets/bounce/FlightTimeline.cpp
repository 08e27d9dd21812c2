#include "core/analysis/drawing/BounceDrawing.h"
#include "widgets/bounce/BouncePanels.h"
#include "widgets/bounce/BouncePreview.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/PlotWidget.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TransportBar.h"

#include <QPainter>

namespace dryfire {

namespace {

class FlightTimeline : public PlotWidget
{
public:
    explicit FlightTimeline(BouncePreview &preview)
        : PlotWidget({72, 8, 12, 20}, Zoom::TimeOnly, nullptr)
        , m_preview(preview)
    {
        setObjectName("flightTimeline");
        connect(&preview, &BouncePreview::resultChanged, this, [this] { frameAll(); });
        connect(&preview, &BouncePreview::drawingChanged, this, [this] { update(); });
    }

protected:
    void fit(PlotView &fitted) const override
    {
        if (const BounceReview *review = m_preview.review())
            fitted.frame({0, 0, review->flight.last.age, topSpeedOf(review->flight)}, {8, 10}, {0.01, 1});
    }

    void paint(QPainter &painter) override
    {
        const BounceReview *review = m_preview.review();
        if (!review) {
            drawAdvice(painter, rect(), BouncePreview::tr("Add a launcher to see its speed over time."));
            return;
        }
        drawGrid(painter, view(), {.suffix = " s"}, {.suffix = " cm/s"});
        painter.setClipRect(view().area.toRect());
        if (m_preview.showsOtherRules())
            drawTrace(painter, speedsOf(review->other), toQColor(ink::other), 1);
        drawTrace(painter, speedsOf(review->flight), theme::text, 1.8);
        LabelSpace space(view().area);
        const std::vector<ProjectileHit> &hits = review->flight.hits;
        const double topSpeed = topSpeedOf(review->flight);
        for (std::size_t index = 0; index < std::min<std::size_t>(hits.size(), 200); ++index) {
            const QPointF at = view().toPixels({hits[index].time, hits[index].velocityAfter.norm()});
            drawGlyph(painter, at, Glyph::Dot, toQColor(speedColour(hits[index].velocityAfter.norm() / topSpeed)));
            painter.setPen(theme::dimText);
            space.drawBeside(painter, at, 6, QString::number(index + 1));
        }
        drawVerticalLine(painter, view().area, view().toPixels({m_preview.playback().time(), 0}).x(), theme::accent);
    }

    Gesture leftPress(const Pointer &pointer) override
    {
        const auto scrub = [this](const Pointer &at) { m_preview.playback().seek(view().toData(at.position).x()); };
        scrub(pointer);
        return {.move = scrub};
    }

    QString hover(const Pointer &) override
    {
        return BouncePreview::tr("The projectile's speed. Drag to scrub, Space to play, wheel to zoom.");
    }

private:
    QPolygonF speedsOf(const Flight &flight) const
    {
        QPolygonF points;
        std::size_t hit = 0;
        for (const FlightSample &sample : flight.path) {
            const bool isHit = sample.kind == FlightSample::Kind::Hit;
            const double arrival = isHit ? flight.hits[hit++].velocityBefore.norm() : sample.speed;
            for (const double speed : {arrival, sample.speed}) {
                const QPointF point = view().toPixels({sample.time, speed});
                if (points.empty() || (point - points.back()).manhattanLength() >= 1)
                    points.push_back(point);
            }
        }
        return points;
    }

    BouncePreview &m_preview;
};

} // namespace

QWidget *makeFlightTimeline(BouncePreview &preview)
{
    auto *panel = new QWidget;
    stackVertically(panel, new TransportBar(preview.playback()), new FlightTimeline(preview));
    return panel;
}

} // namespace dryfire
