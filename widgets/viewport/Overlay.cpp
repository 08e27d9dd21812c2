#include "widgets/viewport/Overlay.h"

#include "core/files/Text.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/PlotView.h"
#include "widgets/common/Theme.h"
#include "widgets/viewport/ToolPainting.h"

#include <QGuiApplication>
#include <QPainter>

namespace dryfire {

namespace {

constexpr double overlayMargin = 8;

void paintPlate(QPainter &painter, const QRectF &rect)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::canvas, 0.8));
    painter.drawRoundedRect(rect, 3, 3);
}

QRectF paintCaptions(QPainter &painter, const std::vector<Caption> &captions, double width)
{
    constexpr double indent = 24;
    std::vector<QRectF> rows;
    QRectF plate(overlayMargin, overlayMargin, 0, 0);
    for (const Caption &caption : captions) {
        const QRectF room(overlayMargin + indent, rows.empty() ? overlayMargin + 5 : rows.back().bottom() + 3,
                          width - 3 * overlayMargin - indent, 1000);
        rows.push_back(painter.boundingRect(room, Qt::TextWordWrap, toQString(caption.text)));
        plate.setBottomRight({std::max(plate.right(), rows.back().right() + overlayMargin), rows.back().bottom() + 5});
    }
    paintPlate(painter, plate);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        drawGlyph(painter, {overlayMargin + indent / 2, rows[i].top() + painter.fontMetrics().height() / 2.0},
                  captions[i].glyph, toQColor(captions[i].colour));
        painter.setPen(theme::text);
        painter.drawText(rows[i].adjusted(0, 0, 1, 0), Qt::TextWordWrap, toQString(captions[i].text));
    }
    return plate;
}

QRectF paintLegendPlate(QPainter &painter, const std::vector<LegendEntry> &legend, QSizeF size)
{
    if (legend.empty())
        return {};
    constexpr double rowHeight = 16;
    int textWidth = 0;
    for (const LegendEntry &entry : legend)
        textWidth = std::max(textWidth, painter.fontMetrics().horizontalAdvance(toQString(entry.label)));
    QRectF plate(0, 0, textWidth + 50, rowHeight * double(legend.size()) + 6);
    plate.moveBottomRight({size.width() - overlayMargin, size.height() - overlayMargin});
    paintPlate(painter, plate);
    QPointF left = plate.topLeft() + QPointF(6, 3 + rowHeight / 2);
    for (const LegendEntry &entry : legend) {
        QLinearGradient gradient(left, left + QPointF(30, 0));
        for (std::size_t i = 0; i < entry.colours.size(); ++i)
            gradient.setColorAt(double(i) / std::max(1.0, double(entry.colours.size()) - 1),
                                toQColor(entry.colours[i]));
        const bool isDashed = entry.stroke == Stroke::Dashed;
        painter.setPen(QPen(gradient, isDashed ? 1.5 : 3, isDashed ? Qt::DashLine : Qt::SolidLine));
        if (entry.glyph == Glyph::None)
            painter.drawLine(gradient.start(), gradient.finalStop());
        else
            drawGlyph(painter, left + QPointF(15, 0), entry.glyph, toQColor(entry.colours.front()));
        painter.setPen(theme::text);
        painter.drawText(left + QPointF(38, 4), toQString(entry.label));
        left.ry() += rowHeight;
    }
    return plate;
}

QRectF paintAxisMarker(QPainter &painter, const Camera &camera)
{
    const QPointF centre(38, camera.size.height() - 38);
    QRectF covered(centre - QPointF(34, 34), QSizeF(68, 68));
    paintPlate(painter, covered);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Vector seen = camera.axes().row(Eigen::Index(axis));
        const QPointF direction(seen.y(), -seen.z());
        if (std::abs(seen.x()) > 0.99)
            continue;
        painter.setPen(QPen(theme::channels[axis], 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre, centre + 19 * direction);
        painter.drawText(QRectF(centre + 27 * direction - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter,
                         QString(QChar('X' + int(axis))));
    }
    if (camera.isPerspective())
        return covered;
    const double length = roundStep(60 * camera.pixelSizeAt(camera.target));
    const QRectF bar(covered.right() + 10, covered.bottom() - 24, length / camera.pixelSizeAt(camera.target), 20);
    paintPlate(painter, bar.adjusted(-5, 0, 5, 4));
    painter.setPen(QPen(theme::text, 1.5));
    painter.drawLine(bar.bottomLeft(), bar.bottomRight());
    painter.drawText(bar, Qt::AlignCenter, QString("%1 cm").arg(length));
    return covered.united(bar);
}

void paintAlert(QPainter &painter, QPointF at, const DrawnMark &mark)
{
    painter.setPen(QPen(toQColor(mark.colour), 1.5));
    painter.setBrush(theme::canvas);
    painter.drawEllipse(at + QPointF(0, mark.glyph == Glyph::Warning ? 1 : 0), 9.5, 9.5);
    drawGlyph(painter, at, mark.glyph, toQColor(mark.colour));
}

void paintLabel(QPainter &painter, LabelSpace &space, QPointF at, const DrawnMark &mark)
{
    const QString text = painter.fontMetrics().elidedText(toQString(mark.label), Qt::ElideMiddle, 320);
    QRectF rect(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, painter.fontMetrics().height() + 2);
    const double gap = mark.emphasis <= Emphasis::Quiet ? 7 : 12;
    const double x = rect.width() / 2 + gap;
    const double y = rect.height() / 2 + gap;
    const auto claims = [&](QPointF offset) {
        rect.moveCenter((at + offset).toPoint());
        return (!offset.isNull() || mark.glyph == Glyph::None) && space.claim(rect);
    };
    if (std::ranges::none_of(std::array<QPointF, 7>{{{}, {0, -y}, {x, 0}, {0, y}, {-x, 0}, {x, -y}, {-x, y}}},
                             claims)) {
        if (mark.emphasis != Emphasis::Selected)
            return;
        // It goes towards the middle of the view, whatever is there.
        rect.moveCenter((at + QPointF(at.x() < 2 * x ? x : -x, at.y() < 2 * y ? y : -y)).toPoint());
        space.reserve(rect);
    }
    paintPlate(painter, rect);
    painter.setPen(toQColor(mark.colour));
    painter.drawText(rect, Qt::AlignCenter, text);
}

} // namespace

void Overlay::paint(QPainter &painter) const
{
    const Camera &camera = view.camera;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::smallFont());
    LabelSpace space({{}, camera.size});
    LabelSpace alerts({{}, camera.size});
    std::vector<std::pair<QPointF, const DrawnMark *>> labelled;
    QPointF lastSpeck;
    for (const DrawnMark &mark : drawing.marks) {
        if (!camera.sees(mark.at))
            continue;
        const QPointF at = *camera.project(mark.at);
        // Ticks that run together would only darken the line.
        if (mark.glyph == Glyph::Speck && (std::exchange(lastSpeck, at) - at).manhattanLength() < 4)
            continue;
        if (mark.emphasis == Emphasis::Alert) {
            // Alerts that would cover an earlier one are left for a closer look.
            if (!alerts.claim(QRectF(at - QPointF(13, 13), QSizeF(26, 26))))
                continue;
            paintAlert(painter, at, mark);
            space.reserveAround(at, 6);
        } else {
            drawGlyph(painter, at, mark.glyph, toQColor(mark.colour.faded(view.isHidden(level, mark.at) ? 0.4 : 1)));
        }
        const auto isNoticed = [&] { return camera.pixelSizeAt(mark.at) < 4 && !view.isHidden(level, mark.at); };
        if (!mark.label.empty() && (mark.emphasis != Emphasis::Quiet || isNoticed()))
            labelled.emplace_back(at, &mark);
    }
    space.reserve(paintAxisMarker(painter, camera));
    space.reserve(paintLegendPlate(painter, drawing.legend, camera.size));
    painter.setFont(QGuiApplication::font());
    space.reserve(paintCaptions(painter, drawing.captions, camera.size.width()));
    painter.setFont(theme::smallFont());
    if (tools)
        paintTools(painter, *tools, cursor);
    if (const std::optional<Gizmo> gizmo = tools ? tools->gizmo() : std::nullopt;
        gizmo && gizmo->mode != GizmoMode::Rotate) {
        for (const GizmoHandle &handle : gizmo->handles())
            space.reserveAround(handle.outline.back(), 7);
    }
    std::ranges::stable_partition(labelled,
                                  [](const auto &entry) { return entry.second->emphasis == Emphasis::Selected; });
    for (const auto &[at, mark] : labelled)
        paintLabel(painter, space, at, *mark);
}

} // namespace dryfire
