#pragma once

#include "core/mechanics/Rotator.h"

#include <functional>
#include <vector>

namespace dryfire {

/// What the holes after an edited one do.
enum class LaterHoles { Stay, Follow };

/// `selected` is in rising order. The first hole is the point of aim and never moves.
void moveHoles(std::vector<Rotator> &holes, const std::vector<std::size_t> &selected, LaterHoles later,
               const std::function<Rotator(const Rotator &)> &move);
/// Inserts the hole into the stretch of the spray that it lengthens least, or at the end. Returns its index.
std::size_t insertHole(std::vector<Rotator> &holes, const Rotator &hole);
void eraseHoles(std::vector<Rotator> &holes, const std::vector<std::size_t> &selected);
/// Spaces the holes after `first` evenly along a stroke that continues from it, up to and including `last`.
void spreadHoles(std::vector<Rotator> &holes, std::size_t first, std::size_t last, std::vector<Rotator> stroke,
                 LaterHoles later);

} // namespace dryfire
