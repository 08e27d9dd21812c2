#include "core/analysis/drawing/ClimbDrawing.h"
#include "core/files/Text.h"
#include "widgets/climb/ClimbPanels.h"
#include "widgets/climb/ClimbPreview.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/PlotWidget.h"
#include "widgets/common/Theme.h"

#include <QPainter>

#include <set>

namespace dryfire {

namespace {

class Elevation : public PlotWidget
{
public:
    explicit Elevation(ClimbPreview &preview)
        : PlotWidget({40, 24, 8, 20}, Zoom::Uniform, nullptr)
        , m_preview(preview)
    {
        setObjectName("elevation");
        setMinimumWidth(220);
        connect(&preview, &ClimbPreview::resultChanged, this, [this] {
            keepInView();
            update();
        });
    }

protected:
    void fit(PlotView &fitted) const override
    {
        if (!m_preview.outcome())
            return;
        const ClimbReview &review = m_preview.outcome()->review;
        std::vector<QPointF> points{{-review.settings.capsule.radius, 0}};
        for (const NamedProbe &named : listProbes(review)) {
            points.push_back(flat(named.probe.start));
            if (named.role != ProbeRole::Unused)
                points.push_back(flat(named.probe.end));
        }
        fitted.frame(boundsOfPoints(points), {10, 40}, {300, 300});
        fitted.equaliseScales();
    }

    void paint(QPainter &painter) override
    {
        const ClimbPreview::Outcome *outcome = m_preview.outcome();
        if (!outcome) {
            drawAdvice(painter, rect(), ClimbPreview::tr("A character is shown from the side here."));
            return;
        }
        drawGrid(painter, view(), {}, {});
        painter.setPen(theme::dimText);
        painter.drawText(QRectF(8, 0, width() - 8, 22), Qt::AlignVCenter,
                         ClimbPreview::tr("From the side, in cm ahead and over the floor"));
        painter.setClipRect(view().area.toRect());
        painter.setPen(QPen(toQColor(ink::dim), 2.5, Qt::SolidLine, Qt::RoundCap));
        LabelSpace space(view().area);
        const auto drawLine = [&](const Vector &from, const Vector &to) {
            const QLineF line(pixel(from), pixel(to));
            painter.drawLine(line);
            space.reserve(line);
        };
        for (const Segment &cut : outcome->section)
            drawLine(cut.from, cut.to);
        paintCapsule(painter, outcome->review.climber.centre, outcome->review.settings.capsule, theme::selected);
        for (const DrawnSolid &solid : outcome->checks.solids)
            paintCapsule(painter, solid.pose.location + solid.shape.size.z() / 2 * Vector::UnitZ(),
                         outcome->review.settings.capsule, toQColor(solid.colour));
        for (const DrawnLine &line : outcome->checks.lines) {
            painter.setPen(QPen(toQColor(line.colour), 0.75 * line.width,
                                line.stroke == Stroke::Dashed ? Qt::DashLine : Qt::SolidLine));
            drawLine(line.from, line.to);
        }
        for (const DrawnMark &mark : outcome->checks.marks) {
            drawGlyph(painter, pixel(mark.at), mark.glyph, toQColor(mark.colour));
            space.reserveAround(pixel(mark.at), 4);
        }
        paintDimensions(painter, outcome->review, space);
    }

    Gesture leftPress(const Pointer &) override { return {}; }

    QString hover(const Pointer &pointer) override
    {
        const QPointF at = view().toData(pointer.position);
        return ClimbPreview::tr("%1 cm ahead, %2 cm over the floor. Right-drag to pan, wheel to zoom, F to frame.")
            .arg(qRound(at.x()))
            .arg(qRound(at.y()));
    }

private:
    QPointF flat(const Vector &point) const
    {
        const Eigen::Vector2d flattened = m_preview.outcome()->plane.flatten(point);
        return {flattened.x(), flattened.y()};
    }

    QPointF pixel(const Vector &point) const { return view().toPixels(flat(point)); }

    void paintCapsule(QPainter &painter, const Vector &centre, const Capsule &capsule, QColor colour) const
    {
        const QPointF half = QPointF(capsule.radius, capsule.reach()) * view().scale().x();
        colour.setAlpha(200);
        painter.setPen(QPen(colour, 1));
        painter.setBrush(theme::faded(colour, 0.12));
        painter.drawRoundedRect(QRectF(pixel(centre) - half, pixel(centre) + half), half.x(), half.x());
    }

    /// Each deciding probe's distance on a line over the drawing, and its heights beside it.
    void paintDimensions(QPainter &painter, const ClimbReview &review, LabelSpace &space) const
    {
        const std::vector<NamedProbe> probes = listProbes(review);
        double top = pixel(review.climber.centre + review.settings.capsule.reach() * Vector::UnitZ()).y();
        for (const NamedProbe &named : probes)
            top = std::min(top, pixel(named.probe.start).y());
        std::set<int> measured;
        std::set<int> heights{0};
        for (const NamedProbe &named : probes) {
            if (named.role == ProbeRole::Unused)
                continue;
            const Probe &probe = named.probe;
            const Vector &reached = probe.hit ? probe.hit->location : probe.end;
            painter.setPen(toQColor(colourOf(named.check)));
            for (const Vector &point : {reached, probe.start}) {
                const int height = qRound(flat(point).y());
                for (const double distance : {7, 11, 16}) {
                    if (!heights.contains(height)
                        && space.drawBeside(painter, pixel(point), distance, QString::number(height)))
                        heights.insert(height);
                }
            }
            if (!measured.insert(qRound(flat(reached).x())).second)
                continue;
            const double y = top - 4 - 15 * double(measured.size());
            const QLineF line(view().toPixels({0, 0}).x(), y, pixel(reached).x(), y);
            painter.drawLines(
                {line, QLineF(line.x1(), y - 3, line.x1(), y + 3), QLineF(line.x2(), y - 3, line.x2(), y + 3)});
            space.reserve(line);
            if (const QRectF label(line.x2() + 4, y - 7, 30, 14); space.claim(label))
                painter.drawText(label, Qt::AlignVCenter, formatNumber(flat(reached).x(), 0));
        }
    }

    ClimbPreview &m_preview;
};

} // namespace

QWidget *makeElevation(ClimbPreview &preview)
{
    return new Elevation(preview);
}

} // namespace dryfire
