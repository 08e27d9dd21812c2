#include "core/model/FieldTables.h"
#include "core/model/Jump.h"
#include "core/model/PlacementFields.h"
#include "core/model/RecoilAssets.h"
#include "core/model/ScenarioAssets.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

constexpr double anyOffset = -100'000;

std::string describeJump(const Project &project, const Asset &asset)
{
    const Jump jump = jumpOf(*asset.as<ClimbSettingsAsset>(), settingsOf(project).gravity);
    return fmt::format("A running jump is {:.0f} cm high and {:.0f} cm long", jump.height(), jump.length());
}

void addMovementFields(std::vector<Field> &fields)
{
    const auto speed = [](std::string_view key, std::string_view label, std::string_view help) {
        return Field{.key = key,
                     .label = label,
                     .group = "Movement",
                     .unit = "cm/s",
                     .minimum = 0,
                     .maximum = 100'000,
                     .step = 2,
                     .help = help};
    };
    fields.insert(
        fields.end(),
        {
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::runSpeed>(
                speed("run_speed", "Run speed", "It decides how far a jump goes, and how long a route takes.")),
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::crouchSpeed>(
                speed("crouch_speed", "Crouched speed", "The speed where there is no room to stand.")),
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::crouchedHalfHeight>(
                length("crouched_half_height", "Crouched half height", "Movement", 0,
                       "At 0 the character cannot crouch. The capsule is never lower than it is wide.")),
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::gravityScale>(
                {.key = "gravity_scale",
                 .label = "Gravity",
                 .group = "Movement",
                 .unit = "×",
                 .minimum = -100,
                 .maximum = 100,
                 .help = "It multiplies the level's gravity for this character."}),
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::stepHeight>(
                length("step_height", "Step height", "Movement", 0, "The highest step that the character walks up.")),
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::maxSlope>(
                {.key = "max_slope",
                 .label = "Slope limit",
                 .group = "Movement",
                 .unit = "°",
                 .minimum = 0,
                 .maximum = 90,
                 .step = 0.1,
                 .help = "The steepest floor that the character stands on."}),
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::jumpHeight>(
                {.key = "jump_height",
                 .label = "Jump height",
                 .group = "Movement",
                 .unit = "cm",
                 .minimum = 0,
                 .maximum = 10'000,
                 .step = 0.5,
                 .whyUnused =
                     [](const Project &, const Asset &asset) {
                         return asset.as<ClimbSettingsAsset>()->jumpSpeed > 0 ? "The jump speed decides" : "";
                     },
                 .help = "A jump rises this high, unless there is a jump speed."}),
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::jumpSpeed>(
                {.key = "jump_speed",
                 .label = "Jump speed",
                 .group = "Movement",
                 .unit = "cm/s",
                 .minimum = 0,
                 .maximum = 10'000,
                 .step = 2,
                 .remark = describeJump,
                 .help = "Above 0, a jump rises by the square of this over twice the gravity, in place of the jump "
                         "height."}),
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::jumpLength>(
                {.key = "jump_length",
                 .label = "Longest gap",
                 .group = "Movement",
                 .unit = "cm",
                 .minimum = 0,
                 .maximum = 5000,
                 .step = 1,
                 .help = "Above 0, no wider gap is jumped. At 0 the run speed and the time in the air decide."}),
            bindField<ClimbSettingsAsset, &ClimbSettingsAsset::climbsWalls>(
                {.key = "climbs_walls",
                 .label = "Climbs walls",
                 .group = "Movement",
                 .help = "In an audit, the character climbs any wall up to where the reached-ledge check passes."}),
            channelField<ClimbSettingsAsset>("Movement", "In a map, the probes find only what blocks this channel."),
        });
}

void addVaultFields(std::vector<Field> &fields)
{
    constexpr auto vault = &ClimbSettingsAsset::vault;
    constexpr std::string_view group = "Vault";
    const auto probeIndex = [&](std::string_view key, std::string_view label, std::string_view help) {
        return Field{.key = key,
                     .label = label,
                     .group = group,
                     .minimum = 0,
                     .maximum = maxVaultProbes - 1,
                     .step = 0.05,
                     .help = help};
    };
    fields.insert(
        fields.end(),
        {
            bindField<ClimbSettingsAsset, vault, &VaultSettings::isEnabled>(
                {.key = "vault",
                 .label = "Can vault",
                 .group = group,
                 .help = "Whether the character vaults. For a game's character it starts off, unless the game has an "
                         "input, an ability or a function for it."}),
            bindField<ClimbSettingsAsset, vault, &VaultSettings::height>(
                length("vault_height", "Start height", group, anyOffset,
                       "The probes start this far above the capsule's centre.")),
            bindField<ClimbSettingsAsset, vault, &VaultSettings::spacing>(
                length("vault_spacing", "Spacing", group, 0,
                       "The first probe starts this far ahead, and each next one as far again.")),
            bindField<ClimbSettingsAsset, vault, &VaultSettings::depthStep>(
                length("vault_depth", "Length step", group, 0,
                       "The first probe is this long, and each next one longer by as much.")),
            bindField<ClimbSettingsAsset, vault, &VaultSettings::probeCount>(
                {.key = "vault_probes",
                 .label = "Probes",
                 .group = group,
                 .minimum = 1,
                 .maximum = maxVaultProbes,
                 .step = 0.05,
                 .help = "How many are traced. Only two of them decide."}),
            bindField<ClimbSettingsAsset, vault, &VaultSettings::startProbe>(probeIndex(
                "vault_start_probe", "Start probe", "Its hit is where the vault starts. Probes count from 0.")),
            bindField<ClimbSettingsAsset, vault, &VaultSettings::landProbe>(
                probeIndex("vault_land_probe", "Landing probe", "Its hit is the landing.")),
            bindField<ClimbSettingsAsset, vault, &VaultSettings::clearance>(
                length("vault_clearance", "Clearance", group, 0,
                       "The gap that is kept under the vault's path. It affects only the warnings.")),
        });
}

void addLedgeFields(std::vector<Field> &fields)
{
    constexpr auto down = &ClimbSettingsAsset::downLedge;
    constexpr auto reached = &ClimbSettingsAsset::reachedLedge;
    constexpr std::string_view downGroup = "Down ledge";
    constexpr std::string_view reachedGroup = "Reached ledge";
    fields.insert(fields.end(),
                  {
                      bindField<ClimbSettingsAsset, down, &DownLedgeSettings::isEnabled>(
                          {.key = "down_ledge",
                           .label = "Can climb down",
                           .group = downGroup,
                           .help = "Whether a ledge to climb down is checked for."}),
                      bindField<ClimbSettingsAsset, down, &DownLedgeSettings::walkableDistance>(
                          length("walkable_distance", "Floor ahead", downGroup, 0,
                                 "The walkable probe starts this far ahead of the centre. It must hit.")),
                      bindField<ClimbSettingsAsset, down, &DownLedgeSettings::walkableDepth>(
                          length("walkable_depth", "Floor depth", downGroup, 0, "The length of the walkable probe.")),
                      bindField<ClimbSettingsAsset, down, &DownLedgeSettings::ledgeOffset>(
                          length("ledge_offset", "Drop ahead", downGroup, 0,
                                 "The ledge probe starts this much further ahead. It must miss.")),
                      bindField<ClimbSettingsAsset, down, &DownLedgeSettings::ledgeDepth>(
                          length("ledge_depth", "Drop depth", downGroup, 0,
                                 "The length of the ledge probe. Longer needs a deeper drop.")),
                      bindField<ClimbSettingsAsset, reached, &ReachedLedgeSettings::isEnabled>(
                          {.key = "reached_ledge",
                           .label = "Can climb up",
                           .group = reachedGroup,
                           .help = "Whether the top of a climb is checked for."}),
                      bindField<ClimbSettingsAsset, reached, &ReachedLedgeSettings::eyeOffset>(
                          length("eye_offset", "Above the eye", reachedGroup, anyOffset,
                                 "The eye probe starts this far above the eye. It must miss.")),
                      bindField<ClimbSettingsAsset, reached, &ReachedLedgeSettings::reach>(
                          length("eye_reach", "Reach", reachedGroup, 0, "The length of the eye probe.")),
                      bindField<ClimbSettingsAsset, reached, &ReachedLedgeSettings::depth>(
                          length("top_depth", "Top depth", reachedGroup, 0,
                                 "The length of the probe that goes down from the eye probe's end. It must hit.")),
                      bindField<ClimbSettingsAsset, reached, &ReachedLedgeSettings::minClimbSpeed>(
                          {.key = "min_climb_speed",
                           .label = "Least speed",
                           .group = reachedGroup,
                           .unit = "cm/s",
                           .minimum = -limits::speed,
                           .maximum = limits::speed,
                           .step = 0.2,
                           .help = "The character must be climbing faster than this."}),
                  });
}

} // namespace

AssetType climbSettingsType()
{
    constexpr std::string_view group = "Capsule";
    std::vector<Field> fields{
        bindField<ClimbSettingsAsset, &ClimbSettingsAsset::capsule, &Capsule::radius>(
            length("radius", "Radius", group, 1, "The radius of the character's capsule.")),
        bindField<ClimbSettingsAsset, &ClimbSettingsAsset::capsule, &Capsule::halfHeight>(
            length("half_height", "Half height", group, 1, "The distance from the capsule's centre to its top.")),
        bindField<ClimbSettingsAsset, &ClimbSettingsAsset::eyeHeight>(
            length("eye_height", "Eye height", group, anyOffset, "How far the eye is above the capsule's centre.")),
        bindField<ClimbSettingsAsset, &ClimbSettingsAsset::floorGap>(
            length("floor_gap", "Floor gap", group, 0, "A walking capsule floats this far above the floor.")),
    };
    addMovementFields(fields);
    addVaultFields(fields);
    addLedgeFields(fields);
    return {AssetKind::ClimbSettings,
            "climb_settings",
            "Climb settings",
            "Climb settings",
            std::make_shared<ClimbSettingsAsset>(),
            std::move(fields)};
}

AssetType characterType()
{
    std::vector<Field> fields{
        locationField<Character>("Where its feet are. A standing character is put on the ground there."),
        rotationField<Character>("Yaw gives the way it faces. Pitch and roll tilt the probes."),
        levelField<Character>(),
        bindField<Character, &Character::stance>(
            {.key = "stance",
             .label = "Stance",
             .group = "Character",
             .choices = {{"standing", "Standing"}, {"clinging", "Clinging to a wall"}},
             .help = "A clinging character stays at its height and slides over walls when dragged."}),
        bindField<Character, &Character::climbSpeed>(
            {.key = "climb_speed",
             .label = "Climb speed",
             .group = "Character",
             .unit = "cm/s",
             .minimum = -limits::speed,
             .maximum = limits::speed,
             .step = 0.5,
             .appliesTo = [](const Asset &asset) { return asset.as<Character>()->stance == Posture::Clinging; },
             .help = "How fast it climbs while it clings to a wall."}),
        bindField<Character, &Character::settings>(
            {.key = "settings",
             .label = "Settings",
             .group = "Character",
             .target = AssetKind::ClimbSettings,
             .help = "Its capsule and probes. With none, the defaults are used."}),
    };
    return {AssetKind::Character,          "characters",     "Character", "Characters",
            std::make_shared<Character>(), std::move(fields)};
}

} // namespace dryfire
