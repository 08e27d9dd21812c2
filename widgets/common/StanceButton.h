#pragma once

#include "core/mechanics/Spread.h"

#include <functional>
#include <optional>

class QToolButton;

namespace dryfire {

/// A button that names the player's stance, with a menu in which to change it.
QToolButton *makeStanceButton(const std::function<void(const Stance &)> &change);

/// The same for a player who may also be left to choose between the hip and aiming, which is where it starts.
QToolButton *makeFightStanceButton(const std::function<void(const std::optional<Stance> &)> &change);

} // namespace dryfire
