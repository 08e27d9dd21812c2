#pragma once

#include "widgets/common/PlotWidget.h"
#include "widgets/document/RecoilPreview.h"
#include "widgets/spray/HoleTools.h"
#include "widgets/spray/WallGuides.h"

namespace dryfire {

/// The bullet holes of one magazine, on a wall with a figure for scale.
class SprayWall : public PlotWidget
{
    Q_OBJECT

public:
    explicit SprayWall(RecoilPreview &preview, QWidget *parent = nullptr);

    HoleTools &tools() { return m_tools; }
    QPointF holePosition(std::size_t hole) const;

protected:
    void paint(QPainter &painter) override;
    void fit(PlotView &view) const override;
    Gesture leftPress(const Pointer &pointer) override;
    QString hover(const Pointer &pointer) override;
    void frameSelection() override;
    void addAt(const Pointer &pointer) override;
    void fillMenu(QMenu &menu, const Pointer &pointer) override;

private:
    std::optional<std::size_t> holeAt(QPointF position) const;
    std::size_t holeCount() const;
    void traceAt(QPointF position);
    std::optional<QPointF> gripAt(QPointF position) const;

    RecoilPreview &m_preview;
    HoleTools m_tools{m_preview, view()};
    WallGuides m_guides;
};

} // namespace dryfire
