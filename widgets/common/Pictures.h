#pragma once

#include "core/model/Error.h"

#include <QImage>

#include <functional>

class QMenu;
class QWidget;

namespace dryfire {

/// Saves the picture as PNG, unless the name says JPEG.
Result<> savePicture(const QImage &picture, const QString &path);

/// Adds "Copy picture" and "Save picture" for a view.
void addPictureActions(QMenu &menu, QWidget *view, const std::function<QImage()> &takePicture);

} // namespace dryfire
