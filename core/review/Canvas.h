#pragma once

#include "core/analysis/DrawList.h"

#include <QPointF>
#include <QRectF>
#include <QSize>
#include <QString>

#include <functional>

namespace dryfire {

/// Collects SVG elements for a figure.
class Canvas
{
public:
    enum class Anchor { Start, Middle, End };

    explicit Canvas(QSize size)
        : m_size(size)
    {
    }

    void addLine(const std::vector<QPointF> &points, Colour colour, double width, Stroke stroke = Stroke::Solid);
    void addBox(const QRectF &box, Colour fill);
    void addDot(QPointF centre, double radius, Colour fill, std::optional<Colour> outline = {});
    void addText(QPointF baseline, const QString &text, Colour colour, Anchor anchor = Anchor::Start);
    /// Draws the lines, capsules and marks of a draw list over a dark picture. A label that would cover another is left
    /// out.
    void add(const DrawList &list, const std::function<std::optional<QPointF>(const Vector &)> &project);

    const QString &elements() const { return m_elements; }

private:
    void addMark(QPointF at, const DrawnMark &mark);

    QSize m_size;
    QString m_elements;
    std::vector<QRectF> m_labels;
};

} // namespace dryfire
