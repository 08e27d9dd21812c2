#pragma once

#include "core/mechanics/AimDisturbance.h"
#include "core/model/RecoilAssets.h"

#include <map>
#include <optional>

namespace dryfire {

/// A stretch in which the game draws no frame.
struct Hitch
{
    double start = 0;
    double duration = 0;
};

/// The times at which the game draws its frames.
struct Frames
{
    /// Without one, time is continuous.
    std::optional<double> rate = {};
    std::optional<Hitch> hitch = {};

    /// The time of the first frame at or after this time.
    double firstFrom(double time) const;
};

/// Which of the things that move the aim are played.
struct Layers
{
    bool kicks = true;
    bool randomness = false;
    bool sway = false;
    bool punch = true;

    bool operator==(const Layers &) const = default;
};

struct Shot
{
    double time = 0;
    /// Where the bullet left, before its own kick. The roll is the weapon mesh's and does not move the bullet.
    Rotator aim;
    Kick kick;
    AssetId weapon = AssetId::None;
    /// The weapon has fired before, and a pause has sent its pattern back to the start.
    bool restarts = false;
    /// The full angle of the spread around the aim, in degrees.
    double spread = 0;
    /// The number of shots that this weapon has fired before.
    std::uint64_t number = 0;
};

/// The results point into the project.
RecoilData recoilDataOf(const Project &project, const WeaponData &weapon);
SpreadData spreadDataOf(const Project &project, const WeaponData &weapon);
/// A multiplier or a range that is unknown has no effect.
DamageData damageDataOf(const Project &project, const Weapon &weapon);

/// Where the pellets of a shot go, in degrees, with the weapon's own seed.
std::vector<Rotator> pelletsOfShot(const WeaponData &weapon, const Shot &shot);

/// One player's aim and weapons, run forward as a game would run them. Everything that fires a weapon goes through it.
class FiringLoop
{
public:
    explicit FiringLoop(const Frames &frames = {})
        : m_frames(frames)
    {
    }

    /// Frames are played one by one only while the recoil depends on their number. Without a frame rate, each call is
    /// one frame.
    void advanceTo(double time);
    /// Fires a shot at the present time. The project must live for as long as the shot moves the aim.
    Shot fire(const Project &project, const Weapon &weapon, const Layers &layers, const Stance &stance);
    /// Sends a weapon's pattern and spread back to their start, as a reload does.
    void restart(AssetId weapon) { m_weapons.erase(weapon); }
    /// Starts the kick of a shot that another loop has fired.
    void replay(const Kick &kick) { m_aim.start(kick); }
    /// Starts a sway or an aim punch. A looping shake without a curve stops the sway.
    void startShake(const ControlShake &shake);
    /// Takes the player's own input, before the input scale.
    void notePull(const Rotator &pull) { m_aim.notePull(pull); }

    /// The degrees by which the aim has been moved.
    Rotator aim(const Rotator &inputScale) const;

private:
    struct WeaponState
    {
        RecoilState recoil;
        SpreadState spread = {};
        std::uint64_t fired = 0;
    };

    Frames m_frames;
    AimDisturbance m_aim;
    std::map<AssetId, WeaponState> m_weapons;
    double m_now = 0;
};

} // namespace dryfire
