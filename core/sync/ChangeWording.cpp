#include "core/sync/ChangeWording.h"

#include "core/analysis/Wording.h"
#include "core/model/Names.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace dryfire {
namespace {

/// A label such as "Curve" means little without its group.
std::string fullLabelOf(const Field &field)
{
    const bool needsGroup = field.label == "Curve" || field.label == "Duration";
    return lowerCase(needsGroup ? fmt::format("{} {}", field.group, field.label) : std::string(field.label));
}

std::string wordsFor(const Field &field, const GameValue &value)
{
    if (const auto *path = std::get_if<std::string>(&value))
        return path->empty() ? "none" : assetNameOf(*path);
    return fmt::format("{}{}", float(std::get<double>(value)), field.unit == "s" ? " s" : "");
}

/// `phrase` gets each field's label and its two values.
template <typename Phrase>
std::string listFields(AssetKind kind, const std::vector<std::string> &keys, const GameValues &first,
                       const GameValues &second, const Phrase &phrase)
{
    std::vector<std::string> parts;
    for (const Field *field : gameFieldsOf(kind)) {
        const std::string key(field->key);
        if (std::ranges::count(keys, key) == 0)
            continue;
        std::array words{wordsFor(*field, first.at(key)), wordsFor(*field, second.at(key))};
        if (words[0] == words[1] && field->type == FieldType::Reference)
            words = {std::get<std::string>(first.at(key)), std::get<std::string>(second.at(key))};
        parts.push_back(phrase(fullLabelOf(*field), words[0], words[1]));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

void describeChannel(const Curve &from, const Curve &to, const std::string &channel, std::vector<std::string> &parts)
{
    const auto keysNotIn = [](const Curve &curve, const Curve &other) {
        return std::ranges::count_if(curve.keys, [&](const CurveKey &key) {
            return std::ranges::count(std::ranges::equal_range(other.keys, key.time, {}, &CurveKey::time), key) == 0;
        });
    };
    const auto gained = keysNotIn(to, from);
    const auto lost = keysNotIn(from, to);
    const auto changed = std::min(gained, lost);
    for (const auto &[count, verb] :
         {std::pair(changed, "changed"), std::pair(gained - changed, "added"), std::pair(lost - changed, "removed")}) {
        if (count > 0)
            parts.push_back(fmt::format("{} {}", counted(count, channel + "key"), verb));
    }
    if (from.before != to.before || from.after != to.after)
        parts.push_back(channel + "extrapolation changed");
    if (from.defaultValue != to.defaultValue)
        parts.push_back(channel + "default value changed");
}

} // namespace

std::string describeFields(AssetKind kind, const std::vector<std::string> &keys, const GameValues &from,
                           const GameValues &to)
{
    return listFields(kind, keys, from, to, [](const auto &label, const auto &before, const auto &after) {
        return fmt::format("{} from {} to {}", label, before, after);
    });
}

std::string describeKeys(const CurveData &from, const CurveData &to)
{
    if (from.curveClass != to.curveClass)
        return "its class changed";
    constexpr std::array channels{"pitch ", "yaw ", "roll "};
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < to.usedChannels(); ++index)
        describeChannel(from.curve.channels[index], to.curve.channels[index],
                        to.usedChannels() > 1 ? channels[index] : "", parts);
    return parts.empty() ? "its keys reordered" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string describeConflict(AssetKind kind, const std::vector<std::string> &keys, const GameValues &ours,
                             const GameValues &theirs)
{
    return fmt::format("Changed on both sides: {}.",
                       listFields(kind, keys, ours, theirs, [](const auto &label, const auto &here, const auto &there) {
                           return fmt::format("{} is {} here and {} in the game", label, here, there);
                       }));
}

std::string describeConflict(const CurveData &ours, const CurveData &theirs)
{
    return fmt::format("Changed on both sides. Compared with the game's, this one has {}.", describeKeys(theirs, ours));
}

std::string describeUnheld(const Weapon &weapon)
{
    std::vector<std::string_view> unheld;
    if (weapon.aimingRecoil != 1 && !weapon.links.contains("aiming_recoil"))
        unheld.emplace_back("recoil while aiming");
    if (weapon.burstShots > 0 && !weapon.links.contains("burst_shots"))
        unheld.emplace_back("burst fire");
    if (weapon.spread.model != SpreadModel::None
        && (weapon.spread.model != SpreadModel::Stance || !weapon.links.contains("stance_hip")))
        unheld.emplace_back("spread");
    if (unheld.empty())
        return {};
    return fmt::format("The game's recoil data does not hold its {}. Link those settings to the game's numbers in "
                       "Details, or set them in Unreal.",
                       fmt::join(unheld, " or its "));
}

} // namespace dryfire
