#include "core/review/Canvas.h"

#include "core/files/Text.h"

#include <QLineF>
#include <QStringList>

namespace dryfire {

namespace {

constexpr Colour plateInk{0x16, 0x18, 0x1d};

QString paintOf(const char *role, Colour colour)
{
    const QString paint = QString(R"( %1="#%2")")
                              .arg(role)
                              .arg((colour.red << 16) | (colour.green << 8) | colour.blue, 6, 16, QChar(u'0'));
    return colour.alpha == 255 ? paint
                               : paint + QString(R"( %1-opacity="%2")").arg(role).arg(colour.alpha / 255.0, 0, 'f', 2);
}

QString pixelText(double coordinate)
{
    return QString::number(std::clamp(coordinate, -1e5, 1e5), 'f', 1);
}

} // namespace

void Canvas::addLine(const std::vector<QPointF> &points, Colour colour, double width, Stroke stroke)
{
    QStringList pairs;
    for (const QPointF point : points)
        pairs.push_back(pixelText(point.x()) + ',' + pixelText(point.y()));
    m_elements +=
        QString(
            R"(<polyline points="%1" fill="none" stroke-width="%2" stroke-linecap="round" stroke-linejoin="round"%3%4/>)")
            .arg(pairs.join(u' '), pixelText(width), paintOf("stroke", colour),
                 stroke == Stroke::Dashed ? R"( stroke-dasharray="5 5")" : "");
}

void Canvas::addBox(const QRectF &box, Colour fill)
{
    m_elements += QString(R"(<rect x="%1" y="%2" width="%3" height="%4"%5/>)")
                      .arg(pixelText(box.x()), pixelText(box.y()), pixelText(box.width()), pixelText(box.height()),
                           paintOf("fill", fill));
}

void Canvas::addDot(QPointF centre, double radius, Colour fill, std::optional<Colour> outline)
{
    m_elements += QString(R"(<circle cx="%1" cy="%2" r="%3"%4%5/>)")
                      .arg(pixelText(centre.x()), pixelText(centre.y()), pixelText(radius), paintOf("fill", fill),
                           outline ? paintOf("stroke", *outline) + R"( stroke-width="2")" : QString());
}

void Canvas::addText(QPointF baseline, const QString &text, Colour colour, Anchor anchor)
{
    // XML has no way to hold most control characters.
    QString printable = text;
    printable.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    m_elements += QString(R"(<text x="%1" y="%2" text-anchor="%3"%4>%5</text>)")
                      .arg(pixelText(baseline.x()), pixelText(baseline.y()),
                           std::array{"start", "middle", "end"}[std::size_t(anchor)], paintOf("fill", colour),
                           printable.toHtmlEscaped());
}

void Canvas::addMark(QPointF at, const DrawnMark &mark)
{
    constexpr double letterWidth = 7.5;
    const QString label = toQString(mark.label);
    if (mark.emphasis == Emphasis::Alert) {
        addDot(at, 11, plateInk, mark.colour);
        addText(at + QPointF(0, 4.5), label, ink::plain, Anchor::Middle);
        m_labels.emplace_back(at - QPointF(11, 11), QSizeF(22, 22));
        return;
    }
    if (mark.glyph != Glyph::None)
        addDot(at, 4, mark.glyph == Glyph::Ring ? plateInk : mark.colour,
               mark.glyph == Glyph::Ring ? mark.colour : plateInk);
    QRectF plate(0, 0, letterWidth * double(label.size()) + 8, 18);
    plate.moveCenter({std::min(std::max(at.x(), plate.width() / 2), m_size.width() - plate.width() / 2), at.y() - 16});
    if (label.isEmpty() || mark.emphasis == Emphasis::Quiet
        || std::ranges::any_of(m_labels, [&](const QRectF &other) { return other.intersects(plate); }))
        return;
    m_labels.push_back(plate);
    addBox(plate, plateInk.faded(0.8));
    addText(plate.center() + QPointF(0, 4.5), label, mark.colour, Anchor::Middle);
}

void Canvas::add(const DrawList &list, const std::function<std::optional<QPointF>(const Vector &)> &project)
{
    const QRectF frame({}, m_size);
    for (const DrawnLine &line : list.lines) {
        const std::optional<QPointF> from = project(line.from);
        const std::optional<QPointF> to = project(line.to);
        if (from && to && (frame.contains(*from) || frame.contains(*to)))
            addLine({*from, *to}, line.colour, line.width, line.stroke);
    }
    for (const DrawnSolid &solid : list.solids) {
        // A capsule looks like a thick line with round ends.
        const double radius = solid.shape.size.x() / 2;
        const Vector low = solid.pose.apply(Vector(0, 0, radius));
        const std::optional<QPointF> from = project(low);
        const std::optional<QPointF> to = project(solid.pose.apply(Vector(0, 0, solid.shape.size.z() - radius)));
        double width = 0;
        for (int axis = 0; from && axis < 3; ++axis)
            width += std::pow(QLineF(*from, project(low + radius * Vector::Unit(axis)).value_or(*from)).length(), 2);
        if (solid.shape.form == ShapeForm::Pawn && from && to)
            addLine({*from, *to}, solid.colour, std::sqrt(2 * width));
    }
    for (const DrawnMark &mark : list.marks) {
        if (const std::optional<QPointF> at = project(mark.at); at && frame.contains(*at))
            addMark(*at, mark);
    }
}

} // namespace dryfire
