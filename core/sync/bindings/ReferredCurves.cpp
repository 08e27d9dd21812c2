#include "core/sync/bindings/ReferredCurves.h"

#include "core/model/GameRows.h"
#include "core/model/Names.h"

namespace dryfire {

ReferredCurves::ReferredCurves(const Project &project, const LinkedGame &game, const GameValues &values)
    : m_origin(game.originOf({}))
{
    for (const auto &[key, path] : curvePathsIn(values)) {
        if (const GameFile *file =
                game.folder() && !findCurveAt(project, {path}) ? game.readCurve(game.folder()->fileOf(path)) : nullptr)
            m_read.emplace(path, *file->curve);
    }
}

AssetId ReferredCurves::idIn(Project &project, const std::string &path) const
{
    if (path.empty())
        return AssetId::None;
    if (const CurveAsset *known = findCurveAt(project, {path}))
        return known->id;
    if (const auto substitute = m_substitutes.find(path); substitute != m_substitutes.end())
        return substitute->second;
    if (const auto read = m_read.find(path); read != m_read.end()) {
        project.setAncestor(m_origin, {path}, Ancestor{AssetKind::Curve, curveValues(read->second)});
        return project.add(read->second);
    }
    CurveAsset placeholder;
    placeholder.name = assetNameOf(path);
    placeholder.gamePath = path;
    return project.add(placeholder);
}

} // namespace dryfire
