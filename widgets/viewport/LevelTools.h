#pragma once

#include "core/analysis/DrawList.h"
#include "core/model/ScenarioAssets.h"
#include "widgets/common/Gesture.h"
#include "widgets/viewport/ViewState.h"

#include <QLineF>

namespace dryfire {

class LevelSession;

/// What the left mouse button does to the level. It needs no window.
class LevelTools
{
public:
    LevelTools(LevelSession &level, const ViewState &view)
        : m_level(level)
        , m_view(view)
    {
    }

    /// Those of the markers that are on show.
    void setGrips(std::vector<Grip> grips) { m_grips = std::move(grips); }

    /// Gives nothing unless a placed asset is selected.
    std::optional<Gizmo> gizmo() const;
    /// The line from a selected launcher to the handle that aims it, in pixels.
    std::optional<QLineF> aimLine() const;
    bool isOverAim(QPointF pixel) const;
    AssetId markerAt(QPointF pixel) const;
    AssetId assetAt(QPointF pixel) const;

    /// A drag of a handle or a marker. Elsewhere it has only a click, which selects. With Alt, a handle drags a copy.
    Gesture press(const Pointer &pointer);
    /// A drag that turns a launcher as the mouse turns a player's view.
    Gesture aimFromInside(const Launcher &launcher, QPointF start);
    QString hint(QPointF pixel) const;

    /// Makes an asset, and puts it on the surface under a pixel if it is one that is placed.
    void add(const QString &label, QPointF pixel, const std::function<AssetId(Project &)> &create);
    /// Returns false if nothing was under any of them.
    bool dropSelected();

private:
    Gesture dragHandle(const Gizmo &gizmo, const GizmoHandle &handle, const Pointer &start);
    Gesture slide(AssetId id, const Pointer &start);
    Gesture aim(QPointF start);
    Vector aimTip(const Launcher &launcher) const;
    Snapping snappingFor(const Pointer &pointer) const;
    /// Finds the point on the level or, where the pixel misses it, on a level plane at a height.
    std::optional<Hit> surfaceAt(const Scene &scene, QPointF pixel, AssetId ignored, double height) const;
    void select(AssetId id, const Pointer &pointer);
    const Asset *current() const;

    LevelSession &m_level;
    const ViewState &m_view;
    std::vector<Grip> m_grips;
};

} // namespace dryfire
