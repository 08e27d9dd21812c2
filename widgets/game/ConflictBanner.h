#pragma once

#include "core/model/Asset.h"

#include <QWidget>

namespace dryfire {

class GameActions;

/// Asks about each asset that both the designer and the game have changed, one at a time, without stopping the work.
class ConflictBanner : public QWidget
{
    Q_OBJECT

public:
    explicit ConflictBanner(GameActions &actions, QWidget *parent = nullptr);

signals:
    void comparisonWanted(const dryfire::AssetName &asset);

private:
    AssetName m_asset;
};

} // namespace dryfire
