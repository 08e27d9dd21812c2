#pragma once

#include "core/model/Asset.h"
#include "widgets/common/PlotWidget.h"

namespace dryfire {

class GameSession;

/// One weapon's holes as the game fires them now, and as it would after an apply.
class SprayComparison : public PlotWidget
{
    Q_OBJECT

public:
    explicit SprayComparison(GameSession &session, QWidget *parent = nullptr);

    void setWeapon(AssetId weapon);
    /// These are yaw and pitch in degrees.
    const std::vector<QPointF> &holesInGame() const { return m_inGame; }
    const std::vector<QPointF> &holesHere() const { return m_here; }

protected:
    void paint(QPainter &painter) override;
    void fit(PlotView &fitted) const override;
    Gesture leftPress(const Pointer &) override { return {}; }
    QString hover(const Pointer &pointer) override;
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    GameSession &m_session;
    AssetId m_weapon = AssetId::None;
    std::vector<QPointF> m_inGame;
    std::vector<QPointF> m_here;
};

} // namespace dryfire
