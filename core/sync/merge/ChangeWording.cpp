#include "core/sync/merge/ChangeWording.h"

#include "core/analysis/Wording.h"
#include "core/model/AssetType.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace dryfire {

namespace {

std::string wordsFor(const Field &field, const GameValue &value)
{
    if (const auto *text = std::get_if<std::string>(&value)) {
        const auto choice = std::ranges::find(field.choices, *text, &Choice::key);
        if (choice != field.choices.end())
            return lowerCase(choice->label);
        constexpr std::size_t longestList = 30;
        if (field.type == FieldType::List && text->size() > longestList)
            return "a list";
        return text->empty() ? "none" : assetNameOf(text->substr(0, text->find(':')));
    }
    const double number = std::get<double>(value);
    if (field.linksToSwitch())
        return lowerCase(describeNumber(field, number));
    const bool hasUnit = !field.unit.empty() && field.unit != "shots" && field.unit != "×";
    return fmt::format("{}{}{}", float(number), hasUnit && field.unit != "°" ? " " : "", hasUnit ? field.unit : "");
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

std::string describeAbsence(const Binding &binding)
{
    if (!binding.address.property.empty())
        return fmt::format("It is linked to {}, which the game no longer has.", describeAddress(binding.address));
    const std::string label = lowerCase(assetType(binding.asset.kind).label);
    const std::string &package = binding.address.package;
    switch (binding.merge.state) {
    case ChangeState::New:
        if (package.empty() || binding.local)
            return fmt::format("The game does not have this {}.", label);
        return binding.isCurveFile() ? fmt::format("A new curve, to be saved as {}.", package)
                                     : fmt::format("A new {}, for {}.", label, assetNameOf(package));
    case ChangeState::Missing:
        return fmt::format("The game no longer has this {}{}.", label,
                           binding.obstacle.empty() ? "" : " in a readable file");
    case ChangeState::Theirs:
        return fmt::format("The game has this {}, and the project does not yet.", label);
    case ChangeState::Both:
        return "Deleted here, and changed in the game.";
    default:
        return fmt::format("Deleted here, and still in {}.", assetNameOf(package));
    }
}

} // namespace

std::string fullLabelOf(const Field &field)
{
    // Such a label means little without its group.
    if (field.label == "Head" || field.label == "Limb" || field.label == "Aiming" || field.label == "Crouching"
        || field.label == "Airborne" || field.label == "Moving")
        return lowerCase(fmt::format("{} {}", field.label, field.group));
    const bool needsGroup =
        field.label == "Curve" || field.label == "Duration" || field.label == "Pitch" || field.label == "Yaw";
    return lowerCase(needsGroup ? fmt::format("{} {}", field.group, field.label) : std::string(field.label));
}

std::string describeFields(ChangeState side, const std::vector<const Field *> &fields, const GameValues &ours,
                           const GameValues &theirs)
{
    std::vector<std::string> parts;
    for (const Field *field : fields) {
        const std::string key(field->key);
        std::string here = wordsFor(*field, ours.at(key));
        std::string there = wordsFor(*field, theirs.at(key));
        if (here == there && field->type == FieldType::Reference) {
            here = std::get<std::string>(ours.at(key));
            there = std::get<std::string>(theirs.at(key));
        }
        if (side == ChangeState::Theirs)
            std::swap(here, there);
        parts.push_back(side == ChangeState::Both
                            ? fmt::format("{} is {} here and {} in the game", fullLabelOf(*field), here, there)
                            : fmt::format("{} from {} to {}", fullLabelOf(*field), there, here));
    }
    if (side == ChangeState::Both)
        return fmt::format("Its {}.", fmt::join(parts, ", "));
    return fmt::format("Changed {}: {}.", side == ChangeState::Ours ? "here" : "in the game", fmt::join(parts, ", "));
}

std::string describeCurves(ChangeState side, const CurveData &ours, const CurveData &theirs)
{
    if (side == ChangeState::Theirs)
        return fmt::format("The game's has {}.", describeKeys(ours, theirs));
    return fmt::format("{} {}.", side == ChangeState::Ours ? "Has" : "Compared with the game's, this one has",
                       describeKeys(theirs, ours));
}

std::string summaryOf(const Binding &binding, ChangeState side)
{
    if (!binding.ours || !binding.theirs)
        return describeAbsence(binding);
    if (side != ChangeState::Both)
        return binding.describe(side == ChangeState::Theirs ? side : ChangeState::Ours);
    constexpr std::array causes{"Changed on both sides.", "The game has gone back to what it had before your apply.",
                                "The game's change does not fit your edit to the same weapon."};
    const bool hasAncestor = binding.ancestor && std::ranges::all_of(binding.merge.both, [&](const std::string &key) {
                                 return binding.ancestor->values.contains(key);
                             });
    return fmt::format("{} {}",
                       hasAncestor ? causes[std::size_t(binding.merge.cause)]
                                   : "The two differ, and nothing tells which is newer.",
                       binding.describe(side));
}

} // namespace dryfire
