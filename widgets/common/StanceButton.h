#pragma once

#include "core/mechanics/Spread.h"

#include <functional>

class QToolButton;

namespace dryfire {

/// A button that names the player's stance, with a menu in which to change it.
QToolButton *makeStanceButton(const std::function<void(const Stance &)> &change);

} // namespace dryfire
