#pragma once

#include "widgets/common/PlotWidget.h"
#include "widgets/document/RecoilPreview.h"

namespace dryfire {

/// The bullet holes of one magazine, on a wall with a figure for scale.
class SprayWall : public PlotWidget
{
    Q_OBJECT

public:
    explicit SprayWall(RecoilPreview &preview, QWidget *parent = nullptr);

    /// In centimetres.
    double range() const { return m_range; }
    void setRange(double range);
    QPointF holePosition(std::size_t hole) const;

protected:
    void paint(QPainter &painter) override;
    void fit(PlotView &view) const override;
    Gesture leftPress(const Pointer &pointer) override;
    QString hover(const Pointer &pointer) override;

private:
    std::optional<std::size_t> holeAt(QPointF position) const;
    std::size_t holeCount() const;

    RecoilPreview &m_preview;
    double m_range = 2000;
};

} // namespace dryfire
