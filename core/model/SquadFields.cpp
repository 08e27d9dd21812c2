#include "core/model/FieldTables.h"
#include "core/model/PlacementFields.h"
#include "core/model/ScenarioAssets.h"

namespace dryfire {

AssetType unitTypeType()
{
    std::vector<Field> fields{
        bindField<UnitType, &UnitType::capsule, &Capsule::radius>(
            length("radius", "Radius", "Capsule", 0.1, "It also sets the size of the spiral's cells.")),
        bindField<UnitType, &UnitType::capsule, &Capsule::halfHeight>(
            length("half_height", "Half height", "Capsule", 0.1, "The distance from the capsule's centre to its top.")),
        bindField<UnitType, &UnitType::colour>(
            {.key = "colour",
             .label = "Colour",
             .group = "Capsule",
             .help = "Each such unit is drawn in it, with rings in its team's colour."}),
    };
    return {AssetKind::UnitType,          "unit_types",     "Unit type", "Unit types",
            std::make_shared<UnitType>(), std::move(fields)};
}

AssetType spawnerType()
{
    constexpr auto search = &Spawner::search;
    constexpr std::string_view group = "Search";
    std::vector<Field> fields{
        locationField<Spawner>("The spiral starts here and keeps this height, so place it a little above the ground."),
        rotationField<Spawner>("Its yaw is the way that members face. The spiral does not turn with it."),
        levelField<Spawner>(),
        bindField<Spawner, &Spawner::squadId>(
            {.key = "squad_id",
             .label = "Squad id",
             .group = "Squad",
             .minimum = 0,
             .maximum = 1e9,
             .step = 0.1,
             .help = "Every member gets this id. The game shares perception within a squad."}),
        bindField<Spawner, &Spawner::order>(
            {.key = "order",
             .label = "Spawn order",
             .group = "Squad",
             .minimum = -1e6,
             .maximum = 1e6,
             .step = 0.1,
             .help = "Lower spawns first, and equal ones go by name. Earlier members block later ones."}),
        bindField<Spawner, &Spawner::groups>(
            {.key = "groups",
             .label = "Groups",
             .group = "Squad",
             .target = AssetKind::UnitType,
             .help = "The groups are placed from first to last. Each has a unit type, a count and a team id."}),
        bindField<Spawner, search, &SquadSettings::facing>(
            {.key = "facing",
             .label = "Facing",
             .group = "Squad",
             .choices = {{"forward", "Forward"}, {"outward", "Outward"}, {"inward", "Inward"}},
             .help = "Whether members look the way that the spawner does, away from it, or towards it."}),
        bindField<Spawner, search, &SquadSettings::rules>(
            {.key = "rules",
             .label = "Rules",
             .group = group,
             .choices = {{"classic", "Classic"}, {"robust", "Robust"}, {"walkable", "Walkable"}},
             .help = "Classic gives up at the first hole and cannot stand on slopes. Robust mends that, and keeps to "
                     "the spawner's side of walls. Walkable also stands on stairs, and uses only cells that a member "
                     "can walk to and back from."}),
        bindField<Spawner, search, &SquadSettings::padding>(
            length("padding", "Padding", group, 0, "The gap between neighbouring capsules.")),
        bindField<Spawner, search, &SquadSettings::maxGroundDistance>(
            length("max_ground_distance", "Ground within", group, 0,
                   "How far below the spawner's height ground is looked for.")),
        bindField<Spawner, search, &SquadSettings::maxSteps>({.key = "max_steps",
                                                              .label = "Spiral limit",
                                                              .group = group,
                                                              .unit = "steps",
                                                              .minimum = 1,
                                                              .maximum = 10'000,
                                                              .step = 1,
                                                              .help = "A group gives up after this many steps."}),
        bindField<Spawner, search, &SquadSettings::maxSlope>(
            {.key = "max_slope",
             .label = "Slope limit",
             .group = group,
             .unit = "°",
             .minimum = 0,
             .maximum = 80,
             .step = 0.1,
             .help = "Robust and walkable rules refuse steeper ground."}),
        bindField<Spawner, search, &SquadSettings::stepHeight>(
            length("step_height", "Step height", group, 0, "The highest step that a member walks up or down.")),
        channelField<Spawner>(group, "In a map, only what blocks this channel is ground or an obstacle."),
    };
    return {AssetKind::Spawner, "spawners", "Spawner", "Spawners", std::make_shared<Spawner>(), std::move(fields)};
}

} // namespace dryfire
