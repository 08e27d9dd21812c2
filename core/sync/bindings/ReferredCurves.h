#pragma once

#include "core/sync/bindings/LinkedGame.h"

namespace dryfire {

/// The curves that the game's side of a binding refers to, so that taking a reference can bring its curve along.
class ReferredCurves
{
public:
    ReferredCurves() = default;
    /// Reads those of the curves that the project lacks.
    ReferredCurves(const Project &project, const LinkedGame &game, const GameValues &values);

    /// Lets one of the project's curves stand in for a path.
    void substitute(const std::string &path, AssetId curve) { m_substitutes[path] = curve; }
    /// Adds the curve to the project if need be, or a placeholder if the game does not have it either.
    AssetId idIn(Project &project, const std::string &path) const;

private:
    Origin m_origin;
    std::map<std::string, CurveAsset> m_read;
    std::map<std::string, AssetId> m_substitutes;
};

} // namespace dryfire
