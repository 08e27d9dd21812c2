#include "widgets/document/Selection.h"

#include "core/model/RecoilAssets.h"

namespace dryfire {

Selection Selection::within(const Project &project) const
{
    Selection valid = *this;
    std::erase_if(valid.assets, [&](AssetId id) { return !project.find(id); });
    const auto *asset = project.find<CurveAsset>(curve);
    std::erase_if(valid.keys,
                  [&](KeyRef key) { return !asset || key.index >= asset->curve.channels[key.channel].keys.size(); });
    if (valid.keys.empty())
        valid.curve = AssetId::None;
    return valid;
}

} // namespace dryfire
