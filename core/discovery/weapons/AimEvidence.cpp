#include "core/discovery/weapons/AimEvidence.h"

#include "core/model/Names.h"
#include "core/unreal/NameWords.h"

#include <algorithm>
#include <span>

namespace dryfire {

AimEvidence::AimEvidence(const Profile &profile, const GameOutline &outline, const Evidence &evidence,
                         Rotator inputScale)
    : m_profile(profile)
    , m_outline(outline)
    , m_evidence(evidence)
    , m_inputScale(inputScale)
{
}

void AimEvidence::addSpread(const std::vector<Reached> &reached, FoundWeapon &weapon) const
{
    // Spread may be degrees, centimetres or a share of the screen, so only its use in a cone tells what it means.
    const Vocabulary &vocabulary = m_profile.vocabulary.at("stance_hip");
    for (const Candidate &candidate : m_evidence.rank("stance_hip", reached)) {
        const auto use = std::ranges::find_if(
            candidate.uses, [&](const Use &end) { return end.scaling.isExact && clueAt(vocabulary, end); });
        if (use == candidate.uses.end() || candidate.leaf->kind == Leaf::Kind::Assignment)
            continue;
        for (const char *key : {"stance_hip", "stance_crouching", "stance_aiming", "stance_airborne"})
            weapon.settings.push_back(candidate.asSetting(key));
        weapon.values.insert({{"spread", std::string("stance")}, {"stance_walking", 0.0}, {"stance_per_shot", 0.0}});
        return;
    }
}

bool AimEvidence::addCurves(const std::vector<const Reference *> &references, FoundWeapon &weapon) const
{
    for (const Reference *reference : references) {
        const QString words = reference->context + u' ' + spokenName(assetNameOf(reference->target.package));
        const bool isVector = reference->targetClass == "CurveVector";
        if ((!isVector && reference->targetClass != "CurveFloat")
            || !m_profile.has(Words::RecoilCurve, reference->target.property.empty() ? words : reference->context))
            continue;
        const FoundCurve curve{reference->target,
                               reference->holder.package.empty() ? std::nullopt
                                                                 : std::optional(SettingLink{reference->holder})};
        if (isVector && weapon.curves.emplace("pitch_curve", curve).second)
            weapon.curves["yaw_curve"] = curve;
        else if (!isVector
                 && weapon.curves.emplace(m_profile.has(Words::Yaw, words) ? "yaw_curve" : "pitch_curve", curve).second
                 && m_profile.has(Words::Yaw, words))
            weapon.values["yaw_channel"] = std::string("x");
    }
    return weapon.curves.contains("pitch_curve") || weapon.curves.contains("yaw_curve");
}

void AimEvidence::addReading(FoundWeapon &weapon) const
{
    const Vocabulary &vocabulary = m_profile.vocabulary.at("pitch_kick");
    const auto isInput = [&](const Use &use) { return clueAt(vocabulary, use) != nullptr; };
    weapon.values["model"] = std::string("curve");
    const std::vector<std::string> samplers{"GetFloatValue", "GetVectorValue"};
    bool countsShots = false;
    bool isAdded = false;
    for (const std::string &sampler : samplers) {
        isAdded |= std::ranges::any_of(m_outline.uses.ofVariable(sampler + "()", {}), isInput);
        // Seconds are added up from each frame's time, unless a timer ticks them off.
        for (const std::string &source : m_outline.uses.sourcesOf({sampler + ".#0", sampler + ".InTime"}))
            countsShots |= m_profile.has(Words::Shots, spokenName(source))
                || (m_outline.uses.sourcesOf({source}).contains(unreal::countingUp)
                    && !m_profile.has(Words::Seconds, spokenName(source)));
    }
    if (countsShots)
        weapon.values["clock"] = std::string("shots");
    if (isAdded)
        weapon.values["pitch_reading"] = std::string(countsShots ? "step" : "per_frame");
}

void AimEvidence::addOwnersCurves(FoundWeapon &weapon) const
{
    for (const auto &[address, holder] : m_outline.holders) {
        std::vector<const Reference *> references;
        for (const Reference &reference :
             holder.role == Holder::Role::Pawn ? std::span(holder.references) : std::span<const Reference>())
            references.push_back(&reference);
        if (addCurves(references, weapon))
            return addReading(weapon);
    }
}

void AimEvidence::addKick(const std::string &axis, double inputScale, const std::vector<Reached> &reached,
                          FoundWeapon &weapon) const
{
    using Bound = unreal::Scaling::Bound;
    const Vocabulary &vocabulary = m_profile.vocabulary.at(axis + "_kick");
    std::map<std::string, FoundSetting> ends;
    for (const Candidate &candidate : m_evidence.rank(axis + "_kick", reached)) {
        for (const Use &use : candidate.uses) {
            if (!clueAt(vocabulary, use) || !use.scaling.isExact || use.scaling.isReciprocal)
                continue;
            for (const auto &[suffix, otherEnd] : {std::pair("_min", Bound::High), {"_max", Bound::Low}}) {
                FoundSetting end = candidate.asSetting(axis + suffix);
                end.link.conversion = conversionThrough(use, {.factor = inputScale});
                if (use.scaling.bound != otherEnd)
                    ends.emplace(end.key, end);
            }
        }
    }
    if (ends.size() < 2)
        return;
    FoundSetting &low = ends.at(axis + "_min");
    FoundSetting &high = ends.at(axis + "_max");
    if (low.link.conversion.toSetting(low.stored) > high.link.conversion.toSetting(high.stored))
        std::swap(low.key, high.key);
    weapon.settings.insert(weapon.settings.end(), {low, high});
}

void AimEvidence::addRecoil(const std::vector<Reached> &reached, FoundWeapon &weapon) const
{
    std::vector<const Reference *> own;
    for (const Reached &place : reached) {
        if (!place.isFired)
            own.insert(own.end(), place.references.begin(), place.references.end());
    }
    if (addCurves(own, weapon))
        return addReading(weapon);
    addKick("pitch", m_inputScale.pitch, reached, weapon);
    if (!weapon.setting("pitch_min"))
        return addOwnersCurves(weapon);
    weapon.values["model"] = std::string("random");
    addKick("yaw", m_inputScale.yaw, reached, weapon);
    if (!weapon.setting("yaw_min"))
        weapon.values.insert({{"yaw_min", 0.0}, {"yaw_max", 0.0}});
}

} // namespace dryfire
