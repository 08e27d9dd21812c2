#pragma once

#include "widgets/inspector/GameUsers.h"

#include <QScrollArea>

#include <vector>

namespace dryfire {

class AssetForm;
class LevelSession;

/// The selected asset's settings, followed by those of the projectile, climb settings or screenshot that it uses.
class Inspector : public QScrollArea
{
    Q_OBJECT

public:
    explicit Inspector(LevelSession &level, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {256, 400}; }

private:
    void refresh();

    LevelSession &m_level;
    std::vector<AssetForm *> m_forms;
    GameUsers m_gameUsers;
};

} // namespace dryfire
