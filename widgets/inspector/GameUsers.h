#pragma once

#include "core/discovery/Referrers.h"
#include "core/model/RecoilAssets.h"
#include "widgets/document/LatestJob.h"

class QWidget;

namespace dryfire {

/// Finds in the background which of the game's assets refer to a curve.
class GameUsers
{
public:
    /// The label fills itself in, and stays hidden while it has nothing to say.
    QWidget *makeLabelFor(const Project &project, const CurveAsset &curve);

private:
    std::shared_ptr<Referrers> m_referrers = std::make_shared<Referrers>();
    LatestJob m_job;
};

} // namespace dryfire
