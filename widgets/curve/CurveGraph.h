#pragma once

#include "widgets/common/PlotWidget.h"
#include "widgets/curve/CurveLayout.h"
#include "widgets/curve/GraphContent.h"

namespace dryfire {

/// The canvas of a curve editor: turns the mouse into selections and drags.
class CurveGraph : public PlotWidget
{
    Q_OBJECT

public:
    CurveGraph(CurveTarget &target, QWidget *parent);

    QAction *timeSnapAction() const { return m_snapTime; }
    QAction *valueSnapAction() const { return m_snapValue; }
    /// The steps that keys snap to at this zoom, 0 where snapping is off.
    CurvePoint snapSteps() const;
    /// The snapped time under the pointer when it was last seen.
    double cursorTime() const { return m_cursorTime; }

signals:
    void fillingMenu(QMenu &menu);

protected:
    void paint(QPainter &painter) override;
    void fit(PlotView &view) const override;
    Gesture leftPress(const Pointer &pointer) override;
    QString hover(const Pointer &pointer) override;
    void frameSelection() override;
    void addAt(const Pointer &pointer) override;
    void fillMenu(QMenu &menu, const Pointer &pointer) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Gesture pressKey(KeyRef key, const Pointer &pointer);
    Gesture pressEmpty(const Pointer &pointer);
    std::optional<std::size_t> nearestChannel(QPointF position) const;
    void addKeyAt(std::size_t channel, QPointF position);

    CurveTarget &m_target;
    GraphContent m_content;
    QAction *m_snapTime;
    QAction *m_snapValue;
    double m_cursorTime = 0;
    bool m_countsShots = false;
};

} // namespace dryfire
