#include "core/model/FieldTables.h"
#include "core/model/PlacementFields.h"

namespace dryfire {

namespace {

std::vector<Choice> shapeForms()
{
    return {{"box", "Box"},   {"ramp", "Ramp"},     {"stairs", "Stairs"}, {"cylinder", "Cylinder"},
            {"cone", "Cone"}, {"sphere", "Sphere"}, {"pawn", "Pawn"}};
}

template <typename T>
void addPresenceFields(std::vector<Field> &fields)
{
    fields.push_back(bindField<T, &T::isVisible>({.key = "visible",
                                                  .label = "Visible",
                                                  .group = "In the level",
                                                  .help = "Hiding it does not change what collides."}));
    fields.push_back(
        bindField<T, &T::collides>({.key = "collides",
                                    .label = "Collides",
                                    .group = "In the level",
                                    .help = "When off, projectiles, probes and capsules pass through it."}));
}

} // namespace

Shape startingShape(ShapeForm form)
{
    Shape shape;
    shape.form = form;
    shape.name = shapeForms()[std::size_t(form)].label;
    if (form == ShapeForm::Ramp || form == ShapeForm::Stairs)
        shape.size = {240, 200, 120};
    else if (form == ShapeForm::Pawn)
        shape.size = {2 * Capsule().radius, 2 * Capsule().radius, 2 * Capsule().halfHeight};
    return shape;
}

Shape playAreaShape(const Point &location, const Point &size)
{
    Shape shape;
    shape.name = "Play area";
    shape.location = location;
    shape.size = size;
    shape.isVisible = shape.collides = false;
    shape.isPlayArea = true;
    return shape;
}

std::optional<AssetId> levelOf(const Asset &asset)
{
    if (asset.kind() == AssetKind::Level)
        return asset.id;
    // Shapes come by the thousand, and are spared the slower cast.
    const Placement *placement = asset.as<Shape>() ? asset.as<Shape>() : placementOf(&asset);
    const bool isStandIn = asset.as<LevelMesh>() && !asset.as<LevelMesh>()->standsInFor.empty();
    return placement && !isStandIn ? std::optional(placement->level) : std::nullopt;
}

AssetType levelType()
{
    std::vector<Field> fields{
        bindField<LevelAsset, &LevelAsset::map>(
            {.key = "map",
             .label = "Map",
             .group = "Source",
             .help = "The game's .umap. The project refers to it and holds no copy.",
             .type = FieldType::File}),
        sourceHashField<LevelAsset>(),
        bindField<LevelAsset, &LevelAsset::sublevelsOff>(
            {.key = "sublevels_off",
             .label = "Sublevels off",
             .group = "Source",
             .appliesTo = [](const Asset &) { return false; },
             .help = "The names or package paths of the sublevels that are left out, with commas between them."}),
        playerField<LevelAsset>(
            "Whose moves an audit follows here. With none, it is the player of the map's game mode."),
        bindField<LevelAsset, &LevelAsset::teams>({.key = "teams",
                                                   .label = "Teams",
                                                   .group = "Audit",
                                                   .appliesTo = [](const Asset &) { return false; },
                                                   .help = "The teams of the map's starts that were set by hand, as in "
                                                           "PlayerStart2=Red, with commas between them."}),
    };
    return {AssetKind::Level, "levels", "Level", "Levels", std::make_shared<LevelAsset>(), std::move(fields)};
}

AssetType shapeType()
{
    std::vector<Field> fields{
        locationField<Shape>("The middle of its base."),
        rotationField<Shape>("Pitch, yaw and roll, as in Unreal."),
        bindField<Shape, &Shape::size>({.key = "size",
                                        .label = "Size",
                                        .group = "Transform",
                                        .unit = "cm",
                                        .minimum = limits::leastSize,
                                        .maximum = limits::coordinate,
                                        .step = 1,
                                        .help = "The box that it fills, along its own axes."}),
        levelField<Shape>(),
        bindField<Shape, &Shape::form>(
            {.key = "form",
             .label = "Form",
             .group = "Shape",
             .choices = shapeForms(),
             .help = "Ramps and stairs rise along X. A pawn ends a projectile's flight, and climb probes ignore it."}),
        bindField<Shape, &Shape::steps>(
            {.key = "steps",
             .label = "Steps",
             .group = "Shape",
             .minimum = 1,
             .maximum = 200,
             .step = 0.1,
             .appliesTo = [](const Asset &asset) { return asset.as<Shape>()->form == ShapeForm::Stairs; },
             .help = "How many steps the stairs have."}),
    };
    addPresenceFields<Shape>(fields);
    fields.push_back(bindField<Shape, &Shape::isPlayArea>(
        {.key = "play_area",
         .label = "Play area",
         .group = "In the level",
         .help = "Its box is part of the play area. An audit reports every way out of that."}));
    fields.push_back(bindField<Shape, &Shape::isDeadly>(
        {.key = "deadly",
         .label = "Deadly",
         .group = "In the level",
         .help = "A player who enters its box dies. To an audit that is neither a trap nor a way out."}));
    return {AssetKind::Shape, "shapes", "Shape", "Shapes", std::make_shared<Shape>(), std::move(fields)};
}

AssetType levelMeshType()
{
    std::vector<Field> fields{
        bindField<LevelMesh, &LevelMesh::file>(
            {.key = "file",
             .label = "File",
             .group = "Source",
             .help = "An OBJ, glTF, GLB or FBX file. The project refers to it and holds no copy.",
             .type = FieldType::File}),
        bindField<LevelMesh, &LevelMesh::units>(
            {.key = "units",
             .label = "Units",
             .group = "Source",
             .choices = {{"file", "As the file says"}, {"m", "Metres"}, {"cm", "Centimetres"}, {"custom", "Custom"}},
             .help = "An OBJ does not say, so metres are assumed. One exported from Unreal is in centimetres."}),
        bindField<LevelMesh, &LevelMesh::centimetresPerUnit>(
            {.key = "cm_per_unit",
             .label = "One unit",
             .group = "Source",
             .unit = "cm",
             .minimum = 1e-6,
             .maximum = 1e6,
             .appliesTo = [](const Asset &asset) { return asset.as<LevelMesh>()->units == LevelUnits::Custom; },
             .help = "The length of one of the file's units, when they are custom."}),
        bindField<LevelMesh, &LevelMesh::up>({.key = "up",
                                              .label = "Up axis",
                                              .group = "Source",
                                              .choices = {{"file", "As the file says"}, {"y", "Y"}, {"z", "Z"}},
                                              .help = "An OBJ does not say, so Y is assumed."}),
        sourceHashField<LevelMesh>(),
        bindField<LevelMesh, &LevelMesh::standsInFor>(
            {.key = "stands_in_for",
             .label = "Stands in for",
             .group = "Source",
             .appliesTo = [](const Asset &asset) { return !asset.as<LevelMesh>()->standsInFor.empty(); },
             .help = "The part of a map that could not be read, and whose place this mesh takes."}),
        locationField<LevelMesh>("Where the file's origin goes."),
        rotationField<LevelMesh>("Pitch, yaw and roll, as in Unreal."),
        bindField<LevelMesh, &LevelMesh::scale>(
            {.key = "scale",
             .label = "Scale",
             .group = "Transform",
             .unit = "×",
             .minimum = 0.001,
             .maximum = 1000,
             .help = "It stretches the mesh, after its units have been converted."}),
        levelField<LevelMesh>(),
    };
    addPresenceFields<LevelMesh>(fields);
    fields.push_back(bindField<LevelMesh, &LevelMesh::isTwoSided>(
        {.key = "two_sided",
         .label = "Two-sided",
         .group = "In the level",
         .help = "When off, traces pass through the backs of triangles, as Unreal's do."}));
    fields.push_back(bindField<LevelMesh, &LevelMesh::leftOut>(
        {.key = "leave_out",
         .label = "Leave out",
         .group = "In the level",
         .help = "The file's parts or materials that neither show nor collide, such as triggers. Put commas between "
                 "the names, and * for any letters."}));
    return {AssetKind::LevelMesh, "meshes", "Mesh", "Meshes", std::make_shared<LevelMesh>(), std::move(fields)};
}

} // namespace dryfire
