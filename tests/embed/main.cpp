// Plays the four mechanics from exported data, and prints one line for each result.
#include "BoxWorld.h"

#include <DryfireData.h>

#include <cstdio>
#include <cstdlib>
#include <new>

namespace {

using namespace dryfire;

int allocations = 0;

void print(const char *label, const Vector &value)
{
    std::printf("%s %.9f %.9f %.9f\n", label, value.x(), value.y(), value.z());
}

struct HitPrinter : ProjectileListener
{
    void onHit(const ProjectileHit &hit) override { print("hit", hit.contact.location); }
};

/// Fires the weapon at 60 frames a second, and returns how often that allocated memory.
int fire(const GameWeapon &weapon)
{
    AimDisturbance disturbance;
    RecoilState state(weapon.seed);
    SpreadState heat;
    Rotator aim;
    const int before = allocations;
    for (int frame = 0, fired = 0; fired < weapon.magazine; ++frame) {
        const double time = frame / 60.0;
        aim = aim + disturbance.advance(1 / 60.0) * exported::inputScale;
        if (time + timeTolerance >= fired * 60 / weapon.fireRate) {
            print("shot", {time, aim.pitch, aim.yaw});
            const Kick kick = state.fire(weapon.recoil, time);
            print("spread", {heat.fire(weapon.spread, {}, time, kick.index), 0, 0});
            disturbance.start(kick);
            ++fired;
        }
    }
    return allocations - before;
}

int throwAndVault(const CollisionWorld &world)
{
    const int before = allocations;
    ProjectileState grenade{{0, 500, 150}, {900, 0, 0}};
    HitPrinter printer;
    while (!grenade.end)
        advanceProjectile(grenade, *findNamed(exported::projectiles, "Grenade"), {1 / 60.0, 1 / 60.0}, world, printer);
    print("end", grenade.position);
    const VaultCheck vault = checkVault(world, {{0, 0, 98}}, exported::climbSettings.front().value);
    print("vault", vault.passes ? vault.land->location : Vector::Zero());
    return allocations - before;
}

} // namespace

void *operator new(std::size_t size)
{
    ++allocations;
    return std::malloc(size);
}

void operator delete(void *memory) noexcept
{
    std::free(memory);
}

void operator delete(void *memory, std::size_t) noexcept
{
    std::free(memory);
}

int main()
{
    const BoxWorld world({{{-2000, -2000, -100}, {2000, 2000, 0}},
                          {{60, -100, 0}, {140, 100, 110}},
                          {{700, -2000, 0}, {800, 2000, 900}}});
    int duringTicks = 0;
    for (const auto &[name, weapon] : exported::weapons)
        duringTicks += fire(weapon);
    duringTicks += throwAndVault(world);
    const GameSpawner &spawner = exported::spawners.front().value;
    for (const SquadMember &member :
         placeSquad(world, toVector(spawner.location), spawner.groups, spawner.settings).members)
        print("member", member.centre);
    std::printf("allocations %d\n", duringTicks);
    for (const auto &[name, curve] : exported::curves)
        std::printf("curve %.*s\n", int(name.size()), name.data());
}
