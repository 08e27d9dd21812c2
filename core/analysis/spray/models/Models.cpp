#include "core/analysis/spray/models/Models.h"

#include <array>

namespace dryfire {

const RecoilModel &modelOf(const WeaponData &weapon)
{
    constexpr std::array models{controlShakeModel, kickAndRecoverModel, curveModel, noRecoilModel, randomKickModel};
    return models[std::size_t(weapon.model)]();
}

} // namespace dryfire
