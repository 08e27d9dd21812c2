#include "tests/support/core/ShooterGame.h"

#include "core/unreal/curves/CurveChannels.h"
#include "tests/support/core/Fixtures.h"
#include "tests/support/core/Testing.h"

namespace dryfire::test {

namespace {

void writeBlueprint(const QString &game, const std::string &path, const std::string &parent,
                    const Properties &defaults = {},
                    const std::vector<std::tuple<std::string, std::string, Properties>> &madeInCpp = {})
{
    PackageDraft package(path);
    const PackageDraft::Blueprint blueprint = package.addBlueprint(parent, defaults);
    for (const auto &[className, name, properties] : madeInCpp)
        package.add(className, name, blueprint.defaults, properties);
    package.writeInto(game);
}

void writeWeaponInfo(const QString &game, const std::string &weapon, int magazine)
{
    PackageDraft package("/Game/Weapons/DA_" + weapon);
    package.addAsset(
        "Shooter.GunInfo",
        {tags::record("WeaponTag", {tags::word("TagName", "Weapon." + weapon)}, "GameplayTag"),
         tags::record("Info",
                      {tags::whole("MagSize", magazine),
                       tags::object("PrimaryAbility", package.importClass("/Game/Weapons/GA_" + weapon))})});
    package.writeInto(game);
}

} // namespace

MapPackage arenaMap(double wallX)
{
    MapPackage map("/Game/Maps/Arena");
    map.addBlock("Floor", {-2000, -2000, -100}, {2000, 2000, 0});
    map.addBlock("Wall", {wallX, -2000, 0}, {wallX + 100, 2000, 600});
    map.addInstances("Crate", "/Engine/BasicShapes/Cube", std::vector<Vector>(8, {-900, 900, 50}));
    map.addPlayerStart({0, 0, 92}, 0);
    return map;
}

PackageDraft grenadeBlueprint(float speed, const std::string &path)
{
    PackageDraft package(path);
    const PackageDraft::Blueprint blueprint = package.addBlueprint("Actor", {tags::number("InitialLifeSpan", 3)});
    package.addTemplate(
        blueprint, "SphereComponent", "Ball",
        {tags::number("SphereRadius", 8), tags::vector("RelativeScale3D", {2, 2, 2}), tags::preset("PhysicsActor")});
    package.addTemplate(blueprint, "ProjectileMovementComponent", "Movement",
                        {tags::number("InitialSpeed", speed), tags::flag("bShouldBounce", true)});
    return package;
}

PackageDraft curveTable()
{
    PackageDraft package("/Game/Weapons/CT_Damage");
    Properties row;
    unreal::setSimpleCurve(row, linearCurve({{0, 21}, {2000, 17}}), {.ue5 = 1009});
    package.bodyOf(package.addAsset("CurveTable")).table = {unreal::Table::simpleCurves,
                                                            {{unreal::Name("Rifle"), row}}};
    return package;
}

void addShooterAssets(const QString &game)
{
    grenadeBlueprint().writeInto(game);
    writeBlueprint(game, "/Game/Weapons/BP_Sticky", "/Game/Weapons/BP_Grenade");
    writeBlueprint(game, "/Game/Weapons/BP_Rocket", "Shooter.Missile", {},
                   {{"ProjectileMovementComponent", "Movement", {tags::number("InitialSpeed", 4000)}},
                    {"SphereComponent", "Ball", {}}});
    writeBlueprint(game, "/Game/BP_Player", "Character", {},
                   {{"CapsuleComponent",
                     "CollisionCylinder",
                     {tags::number("CapsuleRadius", 40), tags::number("CapsuleHalfHeight", 90)}},
                    {"CharacterMovementComponent", "CharMoveComp", {}}});
    writeBlueprint(game, "/Game/Weapons/GA_Base", "Shooter.Ability",
                   {tags::number("FirePerSecond", 14),
                    tags::record("Spread", {tags::number("Hip", 2), tags::number("Aimed", 1)})});
    writeBlueprint(game, "/Game/Weapons/GA_Rifle", "/Game/Weapons/GA_Base");
    writeBlueprint(game, "/Game/Weapons/GA_Pistol", "/Game/Weapons/GA_Base", {tags::number("FirePerSecond", 5)});
    writeWeaponInfo(game, "Rifle", 24);
    writeWeaponInfo(game, "Pistol", 12);

    PackageDraft table("/Game/Weapons/DT_Guns");
    table.bodyOf(table.addAsset("DataTable")).table = {
        {},
        {{unreal::Name("Rifle"), {tags::number("ShotInterval", 0.125F), tags::whole("Rounds", 30)}},
         {unreal::Name("Pistol"), {tags::number("ShotInterval", 0.25F), tags::whole("Rounds", 10)}}}};
    table.writeInto(game);
    curveTable().writeInto(game);

    MapPackage menu("/Game/Maps/Menu");
    menu.addPlayerStart({0, 0, 92}, 0);
    menu.writeInto(game);
    arenaMap().writeInto(game);
    writeBytes(game + "/Config/DefaultEngine.ini",
               "[/Script/EngineSettings.GameMapsSettings]\r\nEditorStartupMap=/Game/Maps/Menu.Menu\r\n");
}

} // namespace dryfire::test
