#pragma once

#include "core/model/LinkedSettings.h"
#include "core/sync/bindings/LinkedGame.h"
#include "core/sync/bindings/NewCurves.h"
#include "core/sync/merge/Binding.h"

namespace dryfire {

/// Binds the settings that are linked to one number, reference or curve inside an asset of the game. The game must have
/// a folder, and must outlive the binding.
std::unique_ptr<Binding> bindLink(const Project &project, const LinkedGame &game,
                                  const std::vector<LinkedSetting> &settings, const CurvePaths &pathOf);

} // namespace dryfire
