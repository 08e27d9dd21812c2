#include "core/model/Variants.h"

#include "core/model/AssetEdits.h"
#include "core/model/AssetType.h"
#include "core/model/KeyEdits.h"
#include "core/model/Limits.h"
#include "core/model/UnknownNumbers.h"
#include "core/model/WeaponCurves.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace dryfire {

namespace {

using ChannelFactors = std::array<double, channelCount>;
constexpr ChannelFactors unscaled{1, 1, 1};

/// The product of all modifiers along the chain of bases.
ModifierData combinedModifiers(const Project &project, const Weapon &variant)
{
    Modifier product;
    for (const Weapon *link = &variant; link && link->isVariant(); link = project.find<Weapon>(link->base)) {
        for (const AssetId id : link->modifiers) {
            for (const Field &field : assetType(AssetKind::Modifier).fields)
                field.set(product,
                          std::get<double>(field.get(product)) * std::get<double>(field.get(*project.find(id))));
        }
    }
    return product;
}

void multiplyNumbers(Weapon &weapon, const ModifierData &factors)
{
    const auto multiply = [&](std::string_view key, double factor) {
        const Field &field = *assetType(AssetKind::Weapon).field(key);
        if (weapon.unknown.contains(std::string(key)))
            return;
        const auto within = [&](double number) { return std::clamp(number * factor, field.minimum, field.maximum); };
        if (field.type == FieldType::Integer)
            field.set(weapon, int(std::lround(within(std::get<int>(field.get(weapon))))));
        else
            field.set(weapon, within(std::get<double>(field.get(weapon))));
    };
    const double fireRate = weapon.fireRate;
    multiply("fire_rate", factors.fireRate);
    for (double &time : weapon.shotTimes)
        time = std::min(time * (fireRate / weapon.fireRate), limits::firingTime);
    multiply("magazine", factors.magazine);
    multiply("damage", factors.damage);
    const auto multiplyKick = [&](double &low, double &high, double factor) {
        const double mean = (low + high) / 2 * factor;
        const double reach = (high - low) / 2 * factor * factors.randomRange;
        low = std::clamp(mean - reach, -90.0, 90.0);
        high = std::clamp(mean + reach, -90.0, 90.0);
    };
    if (weapon.model == RecoilModelId::Random) {
        multiplyKick(weapon.randomKick.pitchMin, weapon.randomKick.pitchMax, factors.pitchRecoil);
        multiplyKick(weapon.randomKick.yawMin, weapon.randomKick.yawMax, factors.yawRecoil);
    }
    for (const char *key : {"random_pitch", "random_yaw"})
        multiply(key, factors.randomRange);
    for (const char *key :
         {"stance_hip", "stance_crouching", "stance_walking", "stance_per_shot", "stance_aiming", "stance_airborne"})
        multiply(key, factors.spread);
}

class VariantWriter
{
public:
    explicit VariantWriter(Project &project)
        : m_project(project)
    {
    }

    void write(const Weapon &variant, const Weapon &root, const ModifierData &factors)
    {
        Weapon written = variant;
        static_cast<WeaponData &>(written) = root;
        written.location = variant.location;
        written.definition = variant.definition;
        written.unknown.clear();
        std::ranges::copy_if(root.unknown, std::inserter(written.unknown, written.unknown.end()),
                             [&](const std::string &key) { return isUnknown(root, key); });
        written.base = variant.base;
        written.modifiers = variant.modifiers;
        written.reason = variant.reason;
        written.keeps = Keeping::Keys;
        multiplyNumbers(written, factors);

        const auto scale = [&](AssetId WeaponData::*slot, const ChannelFactors &channels) {
            written.*slot = scaledCopy(root.*slot, channels, variant.*slot, automaticCurveName(slot, variant.name));
        };
        if (root.playsPattern())
            scale(&WeaponData::pattern, {factors.pitchRecoil, factors.yawRecoil, 1});
        if (root.spread.model == SpreadModel::Heat)
            scale(&WeaponData::spreadAngle, {factors.spread, 1, 1});
        if (root.model == RecoilModelId::Curve) {
            const std::size_t pitchChannel = channelRead(m_project, root.pitchCurve, root.curves.pitch);
            const std::size_t yawChannel = channelRead(m_project, root.yawCurve, root.curves.yaw);
            const bool isOneCurve = root.pitchCurve == root.yawCurve && pitchChannel != yawChannel;
            ChannelFactors ofPitch = unscaled;
            ChannelFactors ofYaw = unscaled;
            ofPitch[pitchChannel] = factors.pitchRecoil;
            (isOneCurve ? ofPitch : ofYaw)[yawChannel] = factors.yawRecoil;
            scale(&WeaponData::pitchCurve, ofPitch);
            if (isOneCurve)
                written.yawCurve = written.pitchCurve;
            else
                scale(&WeaponData::yawCurve, ofYaw);
        }
        m_project.update<Weapon>(variant.id, [&](Weapon &changed) { changed = written; });
    }

    /// A copy that no variant needs any more goes, unless something uses it or the game has it.
    void release(const CurveAsset &copy)
    {
        if (m_claimed.contains(copy.id))
            return;
        if (copy.gamePath.empty() && usersOf(m_project, copy.id).empty())
            m_project.remove(copy.id);
        else
            m_project.update<CurveAsset>(copy.id, [](CurveAsset &curve) { curve.followsVariant = false; });
    }

private:
    /// Gives the original itself where the factors change nothing.
    AssetId scaledCopy(AssetId original, const ChannelFactors &factors, AssetId formerCopy, const std::string &name)
    {
        const auto *source = m_project.find<CurveAsset>(original);
        if (!source || factors == unscaled)
            return original;
        CurveAsset copy;
        copy.name = name;
        copy.curve = scaledValues(source->curve, factors);
        copy.curveClass = source->curveClass;
        copy.followsVariant = true;
        const auto *former = m_project.find<CurveAsset>(formerCopy);
        const bool isOwn = former && former->followsVariant && former != source && !m_claimed.contains(formerCopy);
        const AssetId id = isOwn ? formerCopy : m_project.add(copy);
        m_project.update<CurveAsset>(id, [&](CurveAsset &changed) {
            changed.curve = copy.curve;
            changed.curveClass = copy.curveClass;
        });
        m_claimed.insert(id);
        return id;
    }

    Project &m_project;
    std::set<AssetId> m_claimed;
};

} // namespace

const Weapon *rootOf(const Project &project, const Weapon &weapon)
{
    const Weapon *root = &weapon;
    for (int step = 0; step < limits::chainLength; ++step) {
        const auto *base = project.find<Weapon>(root->base);
        if (!base)
            return root;
        root = base;
    }
    return nullptr;
}

const Weapon &editedWeaponOf(const Project &project, AssetId weapon)
{
    const auto *own = project.find<Weapon>(weapon);
    const Weapon *root = rootOf(project, *own);
    return *(root ? root : own);
}

bool isWeaponOrVariant(const Project &project, const Asset &asset, AssetId weapon)
{
    const Weapon *root = asset.as<Weapon>() ? rootOf(project, *asset.as<Weapon>()) : nullptr;
    return root && root->id == weapon;
}

void followBases(Project &project)
{
    const auto isConcerned = [](const std::shared_ptr<const Asset> &asset) {
        return (asset->as<Weapon>() && asset->as<Weapon>()->isVariant())
            || (asset->as<CurveAsset>() && asset->as<CurveAsset>()->followsVariant);
    };
    // These stay alive while the project changes.
    std::vector<std::shared_ptr<const Asset>> concerned;
    std::ranges::copy_if(project.assets(), std::back_inserter(concerned), isConcerned);

    VariantWriter writer(project);
    for (const auto &asset : concerned) {
        const auto *variant = asset->as<Weapon>();
        if (const Weapon *root = variant ? rootOf(project, *variant) : nullptr)
            writer.write(*variant, Weapon(*root), combinedModifiers(project, *variant));
    }
    for (const auto &asset : concerned) {
        if (const auto *copy = asset->as<CurveAsset>())
            writer.release(*copy);
    }
}

AssetId addVariant(Project &project, AssetId base, AssetId modifier)
{
    const Weapon &original = *project.find<Weapon>(base);
    Weapon variant;
    variant.name = original.name + '.' + project.find(modifier)->name;
    std::erase(variant.name, ' ');
    variant.location.dataAsset = original.location.dataAsset;
    variant.base = base;
    variant.modifiers = {modifier};
    const AssetId id = project.add(variant);
    followBases(project);
    return id;
}

} // namespace dryfire
