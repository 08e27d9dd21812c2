#include "core/analysis/drawing/SquadDrawing.h"
#include "core/analysis/squad/SquadWording.h"
#include "core/files/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/PlotWidget.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TransportBar.h"
#include "widgets/squad/SquadPanels.h"
#include "widgets/squad/SquadPreview.h"

#include <QPainter>
#include <QToolButton>

namespace dryfire {

namespace {

/// Cells run from 1 along X. Y is the number of members placed so far.
class SearchTimeline : public PlotWidget
{
public:
    explicit SearchTimeline(SquadPreview &preview)
        : PlotWidget({72, 8, 40, 20}, Zoom::TimeOnly, nullptr)
        , m_preview(preview)
    {
        setObjectName("searchTimeline");
        connect(&preview, &SquadPreview::resultChanged, this, [this] { frameAll(); });
        connect(&preview, &SquadPreview::drawingChanged, this, [this] { update(); });
    }

protected:
    void fit(PlotView &fitted) const override
    {
        if (const SquadReview *review = m_preview.review())
            fitted.frame({0.5, 0, double(m_preview.cells().size()), double(review->run().wanted())}, {4, 10}, {1, 1});
    }

    void paint(QPainter &painter) override
    {
        const std::span<const SquadCell> cells = m_preview.cells();
        if (cells.empty()) {
            drawAdvice(painter, rect(), SquadPreview::tr("Add a spawner to step through its search."));
            return;
        }
        drawGrid(painter, view(), {.title = SquadPreview::tr("cell"), .leastStep = 1},
                 {.suffix = SquadPreview::tr(" placed"), .leastStep = 1});
        painter.setClipRect(view().area.toRect());
        const double wanted = view().toPixels({0, double(m_preview.review()->run().wanted())}).y();
        painter.setPen(QPen(theme::dimText, 1, Qt::DashLine));
        painter.drawLine(QLineF(view().area.left(), wanted, view().area.right(), wanted));
        int placed = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            placed += int(cells[index].verdict == CellVerdict::Placed);
            const QPointF at = view().toPixels({double(index + 1), double(placed)});
            if (index > 0 && cells[index].group != cells[index - 1].group)
                drawVerticalLine(painter, view().area, at.x() - view().scale().x() / 2, theme::axisLine);
            const Caption look = lookOf(cells[index].verdict);
            drawGlyph(painter, at, view().scale().x() < 5 ? Glyph::Dot : look.glyph, toQColor(look.colour));
        }
        if (const std::optional<std::size_t> current = m_preview.currentCell())
            drawVerticalLine(painter, view().area, view().toPixels({double(*current + 1), 0}).x(), theme::accent);
    }

    Gesture leftPress(const Pointer &pointer) override
    {
        const auto scrub = [this](const Pointer &at) { m_preview.goToCell(cellAt(at)); };
        scrub(pointer);
        return {.move = scrub};
    }

    QString hover(const Pointer &pointer) override
    {
        const std::ptrdiff_t index = cellAt(pointer);
        if (index < 0 || index >= std::ssize(m_preview.cells()))
            return SquadPreview::tr("Drag to step through the search, Space to play it.");
        const SquadReview &review = *m_preview.review();
        return SquadPreview::tr("Cell %1: %2. Click to see it.")
            .arg(index + 1)
            .arg(toQString(
                describeCell(m_preview.shownScene(), review, review.run(), m_preview.cells()[std::size_t(index)])));
    }

private:
    std::ptrdiff_t cellAt(const Pointer &pointer) const
    {
        return std::llround(view().toData(pointer.position).x()) - 1;
    }

    SquadPreview &m_preview;
};

} // namespace

QWidget *makeSearchTimeline(SquadPreview &preview)
{
    auto *panel = new QWidget;
    auto *transport = new TransportBar(preview.playback());
    transport->addWidget(
        makeButton(makeAction(panel, {SquadPreview::tr("Previous cell"), {}, Qt::Key_Left, "previousCell"},
                              [&preview] { preview.stepBy(-1); })));
    transport->addWidget(makeButton(makeAction(panel, {SquadPreview::tr("Next cell"), {}, Qt::Key_Right, "nextCell"},
                                               [&preview] { preview.stepBy(1); })));
    stackVertically(panel, transport, new SearchTimeline(preview));
    return panel;
}

} // namespace dryfire
