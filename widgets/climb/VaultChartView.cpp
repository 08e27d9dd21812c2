#include "core/files/Text.h"
#include "widgets/climb/ClimbPanels.h"
#include "widgets/climb/ClimbPreview.h"
#include "widgets/common/Glyphs.h"
#include "widgets/common/PlotPainting.h"
#include "widgets/common/PlotWidget.h"
#include "widgets/common/Theme.h"

#include <QPainter>

namespace dryfire {

namespace {

QBrush brushOf(VaultOutcome outcome)
{
    const std::array brushes{QBrush(), QBrush(toQColor(ink::warning), Qt::BDiagPattern),
                             QBrush(toQColor(ink::marker), Qt::Dense6Pattern), QBrush(toQColor(ink::pass.faded(0.45)))};
    return brushes[std::size_t(outcome)];
}

QString outcomeLabel(VaultOutcome outcome)
{
    return std::array{ClimbPreview::tr("No vault"), ClimbPreview::tr("Only with a warning"),
                      ClimbPreview::tr("Lands on top"), ClimbPreview::tr("Vaults over")}[std::size_t(outcome)];
}

class VaultChartView : public PlotWidget
{
public:
    explicit VaultChartView(ClimbPreview &preview)
        : PlotWidget({58, 24, 12, 20}, Zoom::EachAxis, nullptr)
        , m_preview(preview)
    {
        setObjectName("vaultChart");
        connect(&preview, &ClimbPreview::chartChanged, this, [this] { frameAll(); });
    }

protected:
    void fit(PlotView &fitted) const override
    {
        if (const VaultChart *chart = m_preview.chart())
            fitted.frame({0, 0, chart->depthStep * VaultChart::columns, chart->heightStep * VaultChart::rows}, {0, 0},
                         {1, 1});
    }

    void paint(QPainter &painter) override
    {
        const VaultChart *chart = m_preview.chart();
        if (!chart)
            return;
        drawGrid(painter, view(), {.suffix = " cm"}, {.suffix = " cm"});
        paintLegend(painter);
        painter.setClipRect(view().area.toRect());
        painter.setRenderHint(QPainter::Antialiasing, false);
        const auto corner = [&](int column, int row) {
            return view().toPixels({column * chart->depthStep, row * chart->heightStep}).toPoint();
        };
        for (int row = 0; row < VaultChart::rows; ++row) {
            for (int column = 0; column < VaultChart::columns; ++column)
                painter.fillRect(QRect(corner(column, row + 1), corner(column + 1, row) - QPoint(1, 1)),
                                 brushOf(chart->at(column, row)));
        }
        const auto paintLimit = [&](double height, const QString &text, double textOffset) {
            const double y = view().toPixels({0, height}).y();
            painter.setPen(theme::text);
            painter.drawLine(QLineF(view().area.left(), y, view().area.right(), y));
            painter.drawText(QPointF(view().area.left() + 6, y + textOffset), text.arg(formatNumber(height, 1)));
        };
        paintLimit(chart->highest, ClimbPreview::tr("At most %1 cm high"), 13);
        paintLimit(chart->lowest, ClimbPreview::tr("At least %1 cm high"), 13);
    }

    Gesture leftPress(const Pointer &) override { return {}; }

    QString hover(const Pointer &pointer) override
    {
        const QPoint size = view().toData(pointer.position).toPoint();
        if (!m_preview.chart() || size.x() < 1 || size.y() < 1)
            return {};
        return ClimbPreview::tr("A box %1 cm high and %2 cm deep: %3.")
            .arg(size.y())
            .arg(size.x())
            .arg(outcomeLabel(tryVault(m_preview.chart()->settings, size.y(), size.x())).toLower());
    }

private:
    void paintLegend(QPainter &painter) const
    {
        double x = 8;
        const auto write = [&](const QString &text) {
            painter.drawText(QPointF(x, 16), text);
            x += painter.fontMetrics().horizontalAdvance(text) + 18;
        };
        painter.setPen(theme::dimText);
        write(ClimbPreview::tr("A box's height against its depth, from the best distance"));
        for (const VaultOutcome outcome : {VaultOutcome::Over, VaultOutcome::OntoTop, VaultOutcome::WithWarning}) {
            painter.fillRect(QRectF(x, 6, 20, 12), brushOf(outcome));
            x += 25;
            write(outcomeLabel(outcome));
        }
    }

    ClimbPreview &m_preview;
};

} // namespace

QWidget *makeVaultChart(ClimbPreview &preview)
{
    return new VaultChartView(preview);
}

} // namespace dryfire
