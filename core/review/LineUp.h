#pragma once

#include "core/analysis/DrawList.h"
#include "core/view/Viewpoint.h"

#include <QString>

namespace dryfire {

/// What a player needs to repeat a throw.
struct LineUp
{
    struct Shot
    {
        QString caption;
        Viewpoint view;
        DrawList drawing = {};
    };

    Shot stand;
    /// The crosshair is in the middle of this one.
    Shot aim;
    Shot landing;
    QString text;
};

/// The size is that of each picture.
LineUp lineUpOf(const Scene &scene, const Launcher &launcher, QSizeF size);

} // namespace dryfire
