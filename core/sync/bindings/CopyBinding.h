#pragma once

#include "core/sync/bindings/LinkBindings.h"

namespace dryfire {

/// Binds a weapon for which isPendingCopy() holds. Applying it adds a row or a data asset, and links the weapon to
/// that. For a Blueprint it only says what to do.
std::unique_ptr<Binding> bindCopy(const Project &project, const LinkedGame &game, const Weapon &copy,
                                  const CurvePaths &pathOf);

} // namespace dryfire
