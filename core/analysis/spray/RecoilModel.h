#pragma once

#include "core/analysis/Issue.h"
#include "core/analysis/spray/Spray.h"
#include "core/model/SolveReport.h"

namespace dryfire {

/// Recoil that is added frame by frame is played at this rate unless another is asked for.
constexpr double usualFrameRate = 60;

/// The aim is linear in the keys. This is how far 1 more in one shot's key moves a later shot, in degrees.
struct KickEffect
{
    int shot = 0;
    int kick = 0;
    Rotator degrees;
};

/// A place at which a curve is read.
struct CurveRead
{
    AssetId curve = AssetId::None;
    std::size_t channel = 0;
    double time = 0;
    /// A key that is nearer than this belongs to that place alone.
    double reach = 0.5;
};

/// The holes that solved keys should give: those of the magazine, and after them those that settle the other keys.
/// There is one key fewer than there are holes.
struct SolveGoal
{
    enum class Loop { KeepsLength, RepeatsLastKey };

    std::vector<Rotator> holes;
    std::size_t magazine = 0;
    Loop loop = Loop::KeepsLength;
    /// For an edit by hand, this hole is met exactly, and the others only as far as calm keys allow.
    std::optional<std::size_t> dragged = {};
};

/// The weapon's holes in the stance that multiplies its recoil by nothing.
Spray firePlainly(const Project &project, const Weapon &weapon, int shots);

/// All that depends on how a weapon's recoil is made from its curves. Spread and randomness are layers over any model.
class RecoilModel
{
public:
    virtual ~RecoilModel() = default;

    /// The model's own part of what the mechanics play. recoilDataOf() adds the rest.
    virtual RecoilData recoilData(const Project &project, const WeaponData &weapon) const = 0;
    /// The curves whose keys place the holes, with the main one first. The weapon may lack any or all of them.
    virtual std::vector<AssetId> sprayCurves(const WeaponData &weapon) const = 0;
    /// The effects come in the order of the shots, and kicks that are over are left out.
    virtual std::vector<KickEffect> kickEffects(const Project &project, const WeaponData &weapon,
                                                const std::vector<double> &times) const = 0;
    /// Where the curves are read to move a hole, other than the first, from the one before it.
    virtual std::vector<CurveRead> readsOfHole(const Spray &spray, const WeaponData &weapon,
                                               std::size_t hole) const = 0;

    /// How many shots it takes to play all of the keys.
    virtual int shotsCovered(const Project &project, const WeaponData &weapon) const = 0;
    /// Says why no keys at all could meet a set of holes and what to change, or gives an empty text.
    virtual std::string obstacleToSolving(const Project &project, const WeaponData &weapon,
                                          const std::vector<double> &times) const = 0;
    /// Returns the advice for the case that holes are missed.
    virtual std::string writeKeys(Project &project, AssetId weapon, const SolveGoal &goal,
                                  SolveReport &report) const = 0;
    /// Gives a weapon that has just changed to this model whatever it needs before its keys can be solved.
    virtual void adopt(Project &project, AssetId weapon) const = 0;

    /// Why the weapon will not play as its author probably expects. Whatever fires or exports it repeats these.
    virtual std::vector<Issue> warnings(const Project &project, const Weapon &weapon) const = 0;
    /// The finer points, which only the list of checks shows.
    virtual std::vector<Issue> checks(const Project &project, const Weapon &weapon) const = 0;
};

const RecoilModel &modelOf(const WeaponData &weapon);

bool dependsOnFrameRate(const Project &project, const WeaponData &weapon);

/// Returns the curve in one of the weapon's slots. If others use it too, the weapon first gets a copy where the game
/// can follow that, and the report otherwise says who else changes.
AssetId curveToSolveInto(Project &project, AssetId weapon, AssetId WeaponData::*slot, SolveReport &report);

} // namespace dryfire
