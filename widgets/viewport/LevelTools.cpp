#include "widgets/viewport/LevelTools.h"

#include "core/analysis/drawing/LevelDrawing.h"
#include "core/analysis/drawing/MapDrawing.h"
#include "core/editing/Placing.h"
#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "widgets/document/Document.h"
#include "widgets/document/LevelSession.h"

#include <QLineF>

namespace dryfire {

namespace {

/// Moves a hit within its plane to the nearest point of the snap grid.
Hit snappedAlongSurface(Hit hit, double step)
{
    Eigen::Index across = 0;
    hit.impactNormal.cwiseAbs().maxCoeff(&across);
    Vector shift = (hit.impactPoint / step).array().round() * step - hit.impactPoint.array();
    shift[across] = 0;
    shift[across] = -shift.dot(hit.impactNormal) / hit.impactNormal[across];
    hit.impactPoint += shift;
    hit.location += shift;
    return hit;
}

} // namespace

const Asset *LevelTools::current() const
{
    return m_level.scene().project.find(m_level.document().selection().current());
}

std::optional<Gizmo> LevelTools::gizmo() const
{
    const Asset *asset = current();
    if (!placementOf(asset) || !levelOf(*asset) || asset->as<Bookmark>())
        return {};
    Gizmo gizmo{m_view.mode, m_view.camera, pivotOf(m_level.scene(), *asset)};
    const bool turns =
        asset->kind() != AssetKind::Start && asset->kind() != AssetKind::Note && asset->kind() != AssetKind::Objective;
    if (!turns || (gizmo.mode == GizmoMode::Scale && !dynamic_cast<const LevelPart *>(asset)))
        gizmo.mode = GizmoMode::Move;
    if (gizmo.mode == GizmoMode::Scale)
        gizmo.axes = axesOf(placementOf(asset)->rotation);
    if (const LevelObject *object = m_level.scene().level->find(asset->id);
        gizmo.mode == GizmoMode::Scale && object && !object->file && m_level.document().selection().assets.size() == 1)
        gizmo.box = object->ownBounds();
    gizmo.hasOnlyYaw = asset->as<Character>() || asset->as<Spawner>() || asset->as<Traversal>();
    return gizmo;
}

std::optional<QLineF> LevelTools::aimLine() const
{
    const Launcher *launcher = current() ? current()->as<Launcher>() : nullptr;
    if (!launcher)
        return {};
    const std::optional<QPointF> from = m_view.camera.project(toVector(launcher->location));
    const std::optional<QPointF> to = m_view.camera.project(aimTip(*launcher));
    return from && to ? std::optional(QLineF(*from, *to)) : std::nullopt;
}

Vector LevelTools::aimTip(const Launcher &launcher) const
{
    constexpr double pixels = 130;
    const Vector location = toVector(launcher.location);
    return location + pixels * m_view.camera.pixelSizeAt(location) * axesOf(launcher.rotation).col(0);
}

bool LevelTools::isOverAim(QPointF pixel) const
{
    const std::optional<QLineF> line = aimLine();
    return line && QLineF(line->p2(), pixel).length() <= 11;
}

AssetId LevelTools::markerAt(QPointF pixel) const
{
    AssetId nearest = AssetId::None;
    double leastDistance = std::numeric_limits<double>::infinity();
    for (const Grip &grip : m_grips) {
        const std::optional<QPointF> from = m_view.camera.project(grip.axis.from);
        const std::optional<QPointF> to = m_view.camera.project(grip.axis.to);
        const double distance = (grip.axis.to - m_view.camera.rayAt(pixel).origin).norm();
        if (from && to && distance < leastDistance
            && distanceToLine(pixel, *from, *to)
                <= std::max(8.0, grip.radius / m_view.camera.pixelSizeAt(grip.axis.to))) {
            nearest = grip.asset;
            leastDistance = distance;
        }
    }
    return nearest;
}

AssetId LevelTools::assetAt(QPointF pixel) const
{
    if (const AssetId marker = markerAt(pixel); marker != AssetId::None)
        return marker;
    const std::optional<Hit> hit = m_view.pick(*m_level.scene().level, pixel);
    return hit ? m_level.scene().assetOf(hit->object) : AssetId::None;
}

Gesture LevelTools::press(const Pointer &pointer)
{
    const QPointF start = pointer.position;
    const bool copies = pointer.holds(Qt::AltModifier);
    if (isOverAim(start) && !copies)
        return aim(start);
    if (const std::optional<Gizmo> shown = gizmo()) {
        if (const std::optional<GizmoHandle> handle = shown->handleAt(start)) {
            const bool slides = shown->mode == GizmoMode::Move && handle->part == GizmoHandle::Part::Centre;
            return slides ? slide(current()->id, pointer) : dragHandle(*shown, *handle, pointer);
        }
    }
    if (copies)
        return {};
    const AssetId marker = markerAt(start);
    Gesture gesture = marker == AssetId::None ? Gesture() : slide(marker, pointer);
    gesture.click = [this, pointer] { select(assetAt(pointer.position), pointer); };
    return gesture;
}

void LevelTools::select(AssetId id, const Pointer &pointer)
{
    Selection selection;
    if (pointer.holds(Qt::ControlModifier) || pointer.holds(Qt::ShiftModifier))
        selection.assets = m_level.document().selection().assets;
    if (std::erase(selection.assets, id) == 0 && id != AssetId::None)
        selection.assets.push_back(id);
    m_level.document().select(selection);
}

Snapping LevelTools::snappingFor(const Pointer &pointer) const
{
    return m_view.snaps != pointer.holds(Qt::ControlModifier) ? m_view.snapping : Snapping{0, 0};
}

Gesture LevelTools::dragHandle(const Gizmo &gizmo, const GizmoHandle &handle, const Pointer &start)
{
    const std::array labels{QObject::tr("Move"), QObject::tr("Rotate"), QObject::tr("Scale")};
    const bool copies = start.holds(Qt::AltModifier);
    return editGesture(m_level.document(), copies ? QObject::tr("Duplicate") : labels[std::size_t(gizmo.mode)],
                       [=, this, scene = m_level.scene()](EditState &state, const Pointer &pointer) {
                           const Motion motion =
                               gizmo.drag(handle, start.position, pointer.position, snappingFor(pointer));
                           for (AssetId &id : state.selection.assets) {
                               if (copies && placementOf(state.project.find(id)))
                                   id = duplicateAsset(state.project, id);
                               state.project.updateAsset(id, [&](Asset &asset) { applyMotion(scene, asset, motion); });
                           }
                       });
}

std::optional<Hit> LevelTools::surfaceAt(const Scene &scene, QPointF pixel, AssetId ignored, double height) const
{
    const std::optional<Hit> hit = m_view.pick(*scene.level, pixel, {Pawns::Ignore, objectIdOf(ignored)});
    if (hit && !hit->startsInside)
        return hit;
    const std::optional<Vector> point = m_view.camera.rayAt(pixel).meetPlane(height * Vector::UnitZ(), Vector::UnitZ());
    return point ? std::optional(Hit{.location = *point, .impactPoint = *point}) : std::nullopt;
}

Gesture LevelTools::slide(AssetId id, const Pointer &start)
{
    const Scene scene = m_level.scene();
    const double height = hoverHeightOf(scene, *scene.project.find(id));
    const Vector foot = pivotOf(scene, *scene.project.find(id)) - height * Vector::UnitZ();
    const QPointF toFoot = m_view.camera.project(foot).value_or(start.position) - start.position;
    const bool copies = start.holds(Qt::AltModifier);
    return editGesture(
        m_level.document(), copies ? QObject::tr("Duplicate") : QObject::tr("Move"),
        [=, this](EditState &state, const Pointer &pointer) {
            const AssetId moved = copies ? duplicateAsset(state.project, id) : id;
            state.selection = Selection::of(moved);
            if (const std::optional<Hit> surface = surfaceAt(scene, pointer.position + toFoot, id, foot.z()))
                state.project.updateAsset(moved, [&](Asset &asset) { placeAtHit(scene, asset, *surface, height); });
        });
}

Gesture LevelTools::aimFromInside(const Launcher &launcher, QPointF start)
{
    return editGesture(
        m_level.document(), QObject::tr("Aim"), [start, id = launcher.id](EditState &state, const Pointer &pointer) {
            const double degreesPerPixel = pointer.holds(Qt::ShiftModifier) ? 0.01 : 0.1;
            const QPointF turn = (pointer.position - start) * degreesPerPixel;
            state.project.update<Launcher>(id, [&](Launcher &aimed) {
                aimed.rotation =
                    tidyRotation({std::clamp(aimed.rotation.pitch - turn.y(), -90.0, 90.0),
                                  std::remainder(aimed.rotation.yaw + turn.x(), 360), aimed.rotation.roll});
            });
        });
}

Gesture LevelTools::aim(QPointF start)
{
    const Launcher launcher = *current()->as<Launcher>();
    const Vector location = toVector(launcher.location);
    const Vector tip = aimTip(launcher);
    const QPointF toTip = aimLine()->p2() - start;
    return editGesture(m_level.document(), QObject::tr("Aim"), [=, this](EditState &state, const Pointer &pointer) {
        Vector target = m_view.pointAt(*m_level.scene().level, pointer.position);
        if (!pointer.holds(Qt::ShiftModifier)) {
            // The tip keeps to a sphere around the launcher, on the side where it started.
            const Ray ray = m_view.camera.rayAt(pointer.position + toTip);
            const Vector nearest = ray.at((location - ray.origin).dot(ray.direction));
            const double depth =
                std::sqrt(std::max(0.0, (tip - location).squaredNorm() - (nearest - location).squaredNorm()));
            target = nearest
                + std::copysign(depth, (tip - location).dot(m_view.camera.rayAt(start).direction)) * ray.direction;
        }
        state.project.update<Launcher>(
            launcher.id, [&](Launcher &aimed) { aimed.rotation = tidyRotation(rotatorFacing(target - location)); });
    });
}

QString LevelTools::hint(QPointF pixel) const
{
    if (isOverAim(pixel))
        return QObject::tr("Drag to aim. With Shift it aims at the surface under the cursor.");
    if (const std::optional<Gizmo> shown = gizmo(); shown && shown->handleAt(pixel)) {
        if (shown->handleAt(pixel)->isFace())
            return QObject::tr("Drag to move this face. The opposite one stays.");
        if (shown->mode == GizmoMode::Move && shown->handleAt(pixel)->part == GizmoHandle::Part::Centre)
            return QObject::tr("Drag to slide it over surfaces. End drops it to the floor.");
        return QObject::tr("Drag the handle; Alt drags a copy, Ctrl switches snapping and Escape cancels. W moves, E "
                           "rotates, R scales.");
    }
    const Scene &scene = m_level.scene();
    if (const Asset *marker = scene.project.find(markerAt(pixel)))
        return QObject::tr("%1. Drag to slide it over the level.").arg(toQString(marker->name));
    for (const DrawnMark &mark : describeMap(*scene.level).marks) {
        if (const std::optional<QPointF> at = m_view.camera.project(mark.at); at && QLineF(*at, pixel).length() <= 7)
            return QObject::tr("%1, an actor of the map.").arg(toQString(mark.label));
    }
    const QString navigation =
        QObject::tr("Drag to orbit, middle-drag to pan, wheel to zoom, right button with WASD to fly, F to frame.");
    const std::optional<Hit> hit = m_view.pick(*scene.level, pixel);
    const std::optional<Hit> wall = m_view.pickWithWalls(*scene.level, pixel);
    QString text = navigation;
    if (wall && (!hit || wall->object != hit->object))
        text.prepend(QObject::tr("The invisible wall is %1. ").arg(toQString(scene.nameOf(wall->object))));
    if (hit)
        text.prepend(QObject::tr("%1 at %2, %3, %4 cm. ")
                         .arg(toQString(scene.nameOf(hit->object)), formatNumber(hit->location.x(), 0),
                              formatNumber(hit->location.y(), 0), formatNumber(hit->location.z(), 0)));
    return text;
}

void LevelTools::add(const QString &label, QPointF pixel, const std::function<AssetId(Project &)> &create)
{
    const Scene scene = m_level.scene();
    const Hit picked = surfaceAt(scene, pixel, AssetId::None, 0).value_or(Hit{.impactPoint = m_view.camera.target});
    const Hit surface = m_view.snaps ? snappedAlongSurface(picked, m_view.snapping.length) : picked;
    m_level.document().edit(label, [&](EditState &state) {
        const AssetId id = create(state.project);
        state.selection = Selection::of(id);
        state.project.updateAsset(id, [&](Asset &asset) {
            if (asset.as<Launcher>() || asset.as<Character>())
                placementOf(&asset)->rotation = {asset.as<Launcher>() ? 15.0 : 0.0,
                                                 90 * std::round(m_view.camera.facing.yaw / 90) + 0.0, 0};
            if (Placement *placement = placementOf(&asset)) {
                placement->level = scene.level->id;
                placeAtHit({state.project, scene.level}, asset, surface, restingHeightOf(asset));
            }
        });
    });
}

bool LevelTools::dropSelected()
{
    const Scene scene = m_level.scene();
    bool hasDropped = false;
    m_level.document().edit(QObject::tr("Drop to the floor"), [&](EditState &state) {
        for (const AssetId id : state.selection.assets)
            state.project.updateAsset(
                id, [&](Asset &asset) { hasDropped |= placementOf(&asset) && dropToFloor(scene, asset); });
    });
    return hasDropped;
}

} // namespace dryfire
