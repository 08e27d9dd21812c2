#include "core/model/GameRows.h"

#include "core/model/Names.h"

#include <algorithm>
#include <iterator>

namespace dryfire {

std::vector<const Asset *> rowsOf(const Project &project)
{
    std::vector<const Asset *> rows;
    for (const AssetKind kind : rowKinds)
        std::ranges::copy(project.all(kind), std::back_inserter(rows));
    return rows;
}

const RowLocation &locationOf(const Asset &row)
{
    return row.as<Weapon>() ? row.as<Weapon>()->location : row.as<AimPunch>()->location;
}

RowLocation &locationOf(Asset &row)
{
    return row.as<Weapon>() ? static_cast<Weapon &>(row).location : static_cast<AimPunch &>(row).location;
}

std::string ProjectSettingsData::*defaultDataAsset(AssetKind kind)
{
    return kind == AssetKind::Weapon ? &ProjectSettingsData::recoilDataPath : &ProjectSettingsData::punchDataPath;
}

Address addressOfRow(const Project &project, const Asset &row)
{
    const RowLocation &location = locationOf(row);
    return {location.dataAsset.empty() ? settingsOf(project).*defaultDataAsset(row.kind()) : location.dataAsset,
            location.tag.empty() ? row.name : location.tag};
}

bool mayBeRow(const Asset &asset)
{
    return std::ranges::count(rowKinds, asset.kind()) > 0
        && (!asset.asImported || !locationOf(asset).dataAsset.empty());
}

Address addressOfCurve(const CurveAsset &curve)
{
    const auto link = curve.links.find(curveLinkKey);
    return link == curve.links.end() ? Address{curve.gamePath} : link->second.address;
}

const CurveAsset *findCurveAt(const Project &project, const Address &address)
{
    for (const auto &asset : project.assets()) {
        if (const auto *curve = asset->as<CurveAsset>();
            curve && !address.package.empty() && addressOfCurve(*curve) == address)
            return curve;
    }
    return nullptr;
}

Address memoryOf(const Definition &definition)
{
    return {definition.package, definition.part, "weapons"};
}

bool isPendingCopy(const Project &project, const Asset &asset)
{
    const auto *weapon = asset.as<Weapon>();
    return weapon && !weapon->isVariant() && !weapon->definition.copyOf.empty()
        && !project.ancestor({}, memoryOf(weapon->definition));
}

} // namespace dryfire
