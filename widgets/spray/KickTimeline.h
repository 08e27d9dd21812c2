#pragma once

#include "widgets/common/PlotWidget.h"
#include "widgets/document/RecoilPreview.h"

namespace dryfire {

/// One axis of the aim over time: each kick, and their sum. Dragging scrubs.
class KickTimeline : public PlotWidget
{
    Q_OBJECT

public:
    explicit KickTimeline(RecoilPreview &preview, QWidget *parent = nullptr);

    void setChannel(std::size_t channel);

protected:
    void paint(QPainter &painter) override;
    void fit(PlotView &view) const override;
    Gesture leftPress(const Pointer &pointer) override;
    QString hover(const Pointer &pointer) override;
    void fillMenu(QMenu &menu, const Pointer &pointer) override;

private:
    double valueOf(const Rotator &aim) const;
    const DueHit *hitAt(QPointF position) const;
    void paintKicks(QPainter &painter) const;
    void paintShots(QPainter &painter) const;
    void paintEvents(QPainter &painter) const;

    RecoilPreview &m_preview;
    std::size_t m_channel = 0;
};

/// The timeline under its transport bar and a choice of axis.
QWidget *makeKickTimelinePanel(RecoilPreview &preview);

} // namespace dryfire
