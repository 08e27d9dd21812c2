#pragma once

#include "widgets/common/PlotWidget.h"
#include "widgets/document/BalanceSession.h"

namespace dryfire {

/// One line for each contender, over distance. A click on a line selects its weapon.
class BalanceChart : public PlotWidget
{
    Q_OBJECT

public:
    /// The chart of times also has the spread of the outcomes, and the band that names the winners.
    enum class Measure { TimeToKill, HitRate };

    BalanceChart(BalanceSession &session, Measure measure, QWidget *parent = nullptr);

protected:
    void paint(QPainter &painter) override;
    void fit(PlotView &view) const override;
    Gesture leftPress(const Pointer &pointer) override;
    QString hover(const Pointer &pointer) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Spot
    {
        const WeaponBalance *result = nullptr;
        const RangeResult *range = nullptr;
    };

    std::optional<double> valueOf(const RangeResult &range) const;
    QPointF pixelOf(const RangeResult &range, double value) const;
    bool isSelected(const WeaponBalance &result) const;
    /// Gives the point of any line that is nearest, if one is near.
    std::optional<Spot> spotAt(QPointF position) const;
    void paintOutcomes(QPainter &painter, const WeaponBalance &result) const;
    void paintLines(QPainter &painter) const;
    void paintNames(QPainter &painter, const std::vector<QPolygonF> &lines) const;
    void paintWinners(QPainter &painter) const;
    void paintMapRanges(QPainter &painter) const;

    BalanceSession &m_session;
    Measure m_measure;
};

} // namespace dryfire
