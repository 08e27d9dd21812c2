#pragma once

#include "core/mechanics/AimDisturbance.h"
#include "core/mechanics/AimPunch.h"
#include "core/mechanics/Climb.h"
#include "core/mechanics/Damage.h"
#include "core/mechanics/Projectile.h"
#include "core/mechanics/Spread.h"
#include "core/mechanics/Squad.h"

#include <string_view>

// The types in an exported DryfireData.h. Including it gives a game all of the mechanics.

namespace dryfire {

template <typename T>
struct Named
{
    /// The name is UTF-8.
    std::string_view name;
    T value;
};

template <typename T>
using NamedList = std::vector<Named<T>>;

/// Returns null if there is none.
template <typename T>
const T *findNamed(const NamedList<T> &list, std::string_view name)
{
    for (const Named<T> &entry : list) {
        if (entry.name == name)
            return &entry.value;
    }
    return nullptr;
}

struct GameWeapon
{
    RecoilData recoil;
    ControlShake sway;
    /// Rounds a minute, after the shot times have run out.
    double fireRate = 600;
    int magazine = 30;
    std::vector<double> shotTimes;
    std::uint32_t seed = 0;
    SpreadData spread = {};
    DamageData damage = {};
    /// It is the recoil's strength while the player is aiming.
    double aimingRecoil = 1;
    /// If this is above 0, that many shots are fired at the fire rate, and the next follows `burstPause` seconds after
    /// the last.
    int burstShots = 0;
    double burstPause = 0.3;
};

struct GameAimPunch
{
    const VectorCurve *curve = nullptr;
    AimPunchSettings settings;
};

struct GameSpawner
{
    Point location;
    int squadId = 0;
    std::vector<SquadGroup> groups;
    /// One for each group.
    std::vector<int> teams;
    SquadSettings settings;
    /// The way that the spawner faces, in degrees. yawOf() gives that of each member.
    double yaw = 0;
};

} // namespace dryfire
