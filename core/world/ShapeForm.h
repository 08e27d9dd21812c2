#pragma once

namespace dryfire {

/// A blockout shape fills a box whose pivot is the middle of its base. Ramps and stairs rise along X.
enum class ShapeForm { Box, Ramp, Stairs, Cylinder, Cone, Sphere, Pawn };

} // namespace dryfire
