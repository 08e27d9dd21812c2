#include "core/review/Plan.h"

#include "core/review/Canvas.h"
#include "core/view/Snapshot.h"

namespace dryfire {

namespace {

constexpr Colour planGround{0x1d, 0x20, 0x26};
constexpr double planMargin = 40;

/// Maps the level to the picture. The longer side lies across, and no turn is a mirror image.
class PlanFrame
{
public:
    explicit PlanFrame(const Bounds &shown)
        : m_centre(shown.centre())
        , m_right(shown.size().x() > shown.size().y() ? Vector::UnitX() : Vector::UnitY())
        , m_up(m_right.y(), -m_right.x(), 0)
    {
        constexpr QSize largest(960, 760);
        const Vector extent = shown.size().cwiseMax(200);
        m_pixel = std::max(extent.dot(m_right) / (largest.width() - 2 * planMargin),
                           std::abs(extent.dot(m_up)) / (largest.height() - 2 * planMargin));
        size = {largest.width(), int(std::abs(extent.dot(m_up)) / m_pixel + 2 * planMargin)};
    }

    QPointF pixelOf(const Vector &point) const
    {
        return QRectF({}, size).center()
            + QPointF((point - m_centre).dot(m_right), -(point - m_centre).dot(m_up)) / m_pixel;
    }
    Vector pointAt(int x, int y) const
    {
        return m_centre + m_pixel * ((x + 0.5 - size.width() / 2.0) * m_right - (y + 0.5 - size.height() / 2.0) * m_up);
    }

    void addScale(Canvas &canvas) const
    {
        const double power = std::pow(10, std::floor(std::log10(200 * m_pixel)));
        const double length = 200 * m_pixel >= 5 * power ? 5 * power : power;
        const QPointF left(16, size.height() - 14);
        canvas.addLine({left, left + QPointF(length / m_pixel, 0)}, ink::plain, 2);
        canvas.addText(left + QPointF(length / m_pixel + 8, 4),
                       QString("%1 m. %2")
                           .arg(length / 100)
                           .arg(m_right.x() > 0 ? "X goes right, and Y down." : "X goes up, and Y right."),
                       ink::plain);
    }

    QSize size;

private:
    Vector m_centre;
    Vector m_right;
    Vector m_up;
    /// The centimetres that one pixel covers.
    double m_pixel = 1;
};

} // namespace

Figure planOf(const Reach &reach, const Bounds &shown, const PlaceColours &colourOf, const DrawList &drawing)
{
    const PlanFrame frame(shown);
    const auto topAt = [&](int x, int y) {
        Reach::Index top = Reach::nowhere;
        reach.grid.forEachIn(StrideCell::of(reach.walker, frame.pointAt(x, y)), [&](Reach::Index place) {
            if (colourOf(place) && (top == Reach::nowhere || reach.feetAt(place).z() > reach.feetAt(top).z()))
                top = place;
        });
        return top;
    };
    const QByteArray picture = pngOf(frame.size, [&](int x, int y) {
        const Reach::Index place = topAt(x, y);
        if (place == Reach::nowhere)
            return planGround;
        const double height = reach.feetAt(place).z();
        const auto isLedge = [&](Reach::Index beside) {
            return beside != Reach::nowhere
                && std::abs(reach.feetAt(beside).z() - height) > 1.5 * reach.walker.stepHeight;
        };
        const double light = isLedge(topAt(x - 1, y)) || isLedge(topAt(x, y - 1))
            ? 0.35
            : 0.8 + 0.6 * std::clamp((height - shown.low.z()) / std::max(shown.size().z(), 300.0), 0.0, 1.0);
        const Colour colour = colourOf(place).value_or(planGround);
        const auto lit = [&](std::uint8_t channel) { return std::uint8_t(std::min(255.0, channel * light)); };
        return Colour{lit(colour.red), lit(colour.green), lit(colour.blue)};
    });
    Canvas canvas(frame.size);
    canvas.add(drawing, [&](const Vector &point) { return frame.pixelOf(point); });
    frame.addScale(canvas);
    QPointF key(16, 18);
    for (const LegendEntry &entry : drawing.legend) {
        for (const Colour colour : entry.colours) {
            canvas.addBox({key - QPointF(0, 10), QSizeF(10, 10)}, colour);
            key.rx() += 10;
        }
        canvas.addText(key + QPointF(5, 0), QString::fromStdString(entry.label), ink::plain);
        key.rx() += 22 + 7.2 * double(entry.label.size());
    }
    return {frame.size, picture, canvas.elements()};
}

} // namespace dryfire
