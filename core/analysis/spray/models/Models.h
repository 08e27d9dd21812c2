#pragma once

#include "core/analysis/spray/RecoilModel.h"

// Each of these is defined in a file of its own, and modelOf() chooses among them.

namespace dryfire {

const RecoilModel &controlShakeModel();
const RecoilModel &kickAndRecoverModel();
const RecoilModel &curveModel();
const RecoilModel &noRecoilModel();
const RecoilModel &randomKickModel();

} // namespace dryfire
