#include "core/analysis/drawing/LevelDrawing.h"

#include "core/analysis/drawing/MapDrawing.h"
#include "core/analysis/drawing/PlanDrawing.h"
#include "core/analysis/level/Ground.h"
#include "core/model/AuditAssets.h"

#include <iterator>

namespace dryfire {

namespace {

Colour colourOf(const LevelObject &object, bool isSelected)
{
    constexpr Colour selectedShape{0xb3, 0xa2, 0x7c};
    constexpr Colour passable{0x6f, 0x9f, 0xc8};
    if (!object.part.collides)
        return passable.faded(0.45);
    if (!object.file && object.shape.form == ShapeForm::Pawn)
        return ink::pawn;
    return isSelected && !object.file ? selectedShape : ink::level;
}

void drawLauncher(const Launcher &launcher, Colour colour, DrawList &list)
{
    const Vector at = toVector(launcher.location);
    // A cone points up, so it is pitched over to point along the aim.
    const Matrix aim = axesOf(launcher.rotation);
    list.solids.push_back({{ShapeForm::Cone, {26, 26, 44}}, {at - 44 * aim.col(0), aim * axesOf({-90, 0, 0})}, colour});
    list.marks.push_back({at, Glyph::Dot, colour, launcher.name});
    list.grips.push_back({launcher.id, {at - 36 * aim.col(0), at}, 16});
}

void drawCharacter(const Scene &scene, const Character &character, Colour colour, DrawList &list)
{
    const ClimbSettings settings = climbSettingsOf(scene.project, character);
    const Climber climber = climberOf(scene, character);
    const Vector half = settings.capsule.halfAxis() * Vector::UnitZ();
    const Vector eye = climber.centre + settings.eyeHeight * climber.up;
    list.addCapsule(climber.centre, settings.capsule, colour.faded(0.6));
    list.addArrow(eye, eye + (settings.capsule.radius + 16) * climber.forward, colour, 2);
    list.marks.push_back(
        {climber.centre + (settings.capsule.reach() + 12) * Vector::UnitZ(), Glyph::None, colour, character.name});
    list.grips.push_back({character.id, {climber.centre - half, climber.centre + half}, settings.capsule.radius});
}

/// A flag, tall enough to show over the member who stands on the same spot.
void drawSpawner(const Spawner &spawner, Colour colour, DrawList &list)
{
    const Vector at = toVector(spawner.location);
    const Vector top = at + 260 * Vector::UnitZ();
    list.lines.push_back({at, top, colour, 2.5});
    list.solids.push_back({{ShapeForm::Cone, {44, 44, 44}}, {top + 44 * Vector::UnitZ(), axesOf({180, 0, 0})}, colour});
    list.marks.push_back({top + 60 * Vector::UnitZ(), Glyph::None, colour, spawner.name});
    list.grips.push_back({spawner.id, {at, top + 30 * Vector::UnitZ()}, 28});
}

/// A pin on a stick, with its words.
void drawPin(const Asset &asset, const std::string &label, Colour colour, DrawList &list)
{
    const Vector at = toVector(placementOf(&asset)->location);
    const Vector top = at + 120 * Vector::UnitZ();
    list.lines.push_back({at, top, colour, 2});
    list.marks.push_back({top, asset.as<Note>() ? Glyph::Diamond : Glyph::Ring, colour, label});
    list.grips.push_back({asset.id, {at, top}, 16});
}

FixedSolids drawObjects(const Level &level, const std::vector<AssetId> &selected, double opacity)
{
    const auto solids = std::make_shared<std::vector<DrawnSolid>>();
    for (const LevelObject &object : level.objects) {
        const bool isBlock = !object.file && !isRound(object.shape.form);
        if (object.part.isVisible)
            solids->push_back({object.shape, object.pose,
                               colourOf(object, std::ranges::binary_search(selected, object.id)).faded(opacity),
                               isBlock ? Finish::Block : Finish::Level,
                               object.file ? trianglesOf(object.file->drawn) : nullptr});
    }
    return solids;
}

void outlineSelected(const LevelObject &object, DrawList &list)
{
    list.addBoxOutline(object.ownBounds(), object.pose, ink::selected,
                       object.part.isVisible ? Stroke::Solid : Stroke::Dashed);
    if (object.file && object.file->collision != object.file->drawn) {
        list.solids.push_back(
            {{}, object.pose, ink::pass.faded(0.25), Finish::Level, trianglesOf(object.file->collision)});
        list.legend = {{{ink::pass}, "Collision"}};
    }
}

} // namespace

DrawList LevelDrawer::draw(const std::shared_ptr<const Level> &level, const std::vector<AssetId> &selected,
                           double opacity, std::optional<double> cutHeight)
{
    std::vector<AssetId> objects;
    std::ranges::copy_if(selected, std::back_inserter(objects), [&](AssetId id) { return level->find(id) != nullptr; });
    std::ranges::sort(objects);
    if (!m_level || level->map != m_level->map || opacity != m_opacity)
        m_groups.clear();
    if (!m_level || level->map != m_level->map || level->unresolved != m_level->unresolved)
        m_unresolved = drawUnresolved(*level);
    if (level != m_level || objects != m_selectedObjects || opacity != m_opacity)
        m_objects = drawObjects(*level, objects, opacity);
    m_level = level;
    m_selectedObjects = objects;
    m_opacity = opacity;

    DrawList list{.fixedSolids = {m_objects, m_unresolved}};
    if (const Bounds shown = overviewOf(*level); !shown.isEmpty())
        list.groundHeight = std::clamp(0.0, shown.low.z(), shown.high.z());
    for (const BodyGroup *group : level->groups) {
        FixedSolids &solids = m_groups[group];
        if (!solids)
            solids = drawBodies(*group, opacity);
        list.fixedSolids.push_back(solids);
    }
    if (cutHeight) {
        if (m_cutSolids != list.fixedSolids || m_cutHeight != *cutHeight)
            m_cutFaces = drawCutFaces(list.fixedSolids, *cutHeight);
        m_cutSolids = list.fixedSolids;
        m_cutHeight = *cutHeight;
        list.append(m_cutFaces);
    }
    for (const AssetId id : objects) {
        for (const LevelObject &object : std::ranges::equal_range(level->objects, id, {}, &LevelObject::id))
            outlineSelected(object, list);
    }
    list.append(describeMap(*level));
    return list;
}

DrawList drawMarkers(const Scene &scene, AssetKind kind, const std::vector<AssetId> &selected)
{
    DrawList list;
    for (const Asset *asset : scene.placed(kind)) {
        const bool isSelected = std::ranges::count(selected, asset->id) > 0;
        const Colour colour = isSelected ? ink::selected : ink::marker;
        if (const auto *launcher = asset->as<Launcher>())
            drawLauncher(*launcher, colour, list);
        else if (const auto *character = asset->as<Character>())
            drawCharacter(scene, *character, colour, list);
        else if (const auto *spawner = asset->as<Spawner>())
            drawSpawner(*spawner, colour, list);
        else
            drawPin(*asset,
                    asset->as<Note>() && !asset->as<Note>()->text.empty() ? asset->as<Note>()->text : asset->name,
                    colour, list);
        list.marks.back().emphasis = isSelected && asset->id == selected.back() ? Emphasis::Selected : Emphasis::None;
    }
    return list;
}

DrawList drawFigure(const Vector &feet, double yaw)
{
    DrawList list;
    const Pose figure{feet, axesOf({0, yaw, 0})};
    const auto addLimb = [&](const Vector &size, const Vector &base) {
        list.solids.push_back({{ShapeForm::Pawn, size}, {figure.apply(base), figure.axes}, ink::marker});
    };
    addLimb({20, 18, 25}, {0, 0, 155});
    addLimb({22, 38, 76}, {0, 0, 80});
    for (const double side : {-1.0, 1.0}) {
        addLimb({15, 15, 98}, {0, 10 * side, 0});
        addLimb({10, 10, 72}, {0, 23 * side, 78});
    }
    list.marks.push_back({feet + 195 * Vector::UnitZ(), Glyph::None, ink::marker, "180 cm"});
    return list;
}

Bounds overviewOf(const Level &level)
{
    constexpr double aroundStarts = 4000;
    const Bounds whole = level.visible.bounds();
    Bounds played;
    for (const PlayerStart &start : level.playerStarts())
        played.add(Bounds::around(start.location, Vector::Constant(aroundStarts)));
    return played.overlaps(whole) ? Bounds{whole.low.cwiseMax(played.low), whole.high.cwiseMin(played.high)} : whole;
}

Bounds boundsOf(const Scene &scene, const Asset &asset)
{
    if (const LevelObject *object = scene.level->find(asset.id))
        return object->pose.apply(object->ownBounds());
    if (asset.id == scene.level->id)
        return overviewOf(*scene.level);
    return placementOf(&asset) ? Bounds::around(pivotOf(scene, asset) + 80 * Vector::UnitZ(), Vector::Constant(160))
                               : Bounds();
}

} // namespace dryfire
