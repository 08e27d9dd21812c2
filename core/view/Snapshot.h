#pragma once

#include "core/model/Colour.h"
#include "core/view/Viewpoint.h"

#include <QByteArray>

#include <functional>

namespace dryfire {

/// The colour of the floor at a point, or nothing for the level's own. It is called from several threads.
using FloorTint = std::function<std::optional<Colour>(const Vector &)>;

/// Draws a level's collision by tracing a ray for each pixel, and so needs no display. The result is a JPEG file's
/// content.
QByteArray snapshotOf(const Level &level, const Viewpoint &view, const FloorTint &tint = {});
/// Encodes rows of pixels as a PNG file.
QByteArray pngOf(QSize size, const std::function<Colour(int, int)> &colourAt);

} // namespace dryfire
