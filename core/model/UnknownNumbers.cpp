#include "core/model/UnknownNumbers.h"

#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"
#include "core/model/Names.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dryfire {

std::span<const std::string_view> keysOfGunNumbers()
{
    static constexpr std::array<std::string_view, 8> keys{
        "fire_rate", "magazine", "damage", "pellets", "head_multiplier", "limb_multiplier", "max_range", "reload_time"};
    return keys;
}

std::span<const std::string_view> keysOfOptionalNumbers()
{
    static constexpr std::array<std::string_view, 7> keys{"fire_delay",    "aim_time",         "bullet_speed",
                                                          "aiming_recoil", "crouching_recoil", "airborne_recoil",
                                                          "moving_recoil"};
    return keys;
}

std::span<const std::string_view> keysOfReading()
{
    static constexpr std::array<std::string_view, 11> keys{
        "pitch_channel", "pitch_scale", "pitch_reading", "yaw_channel",  "yaw_scale", "yaw_reading",
        "clock",         "x_start",     "x_step",        "curve_length", "rise"};
    return keys;
}

void settleReading(Project &project, AssetId weapon)
{
    project.update<Weapon>(weapon, [&](Weapon &settled) {
        settled.unknown.erase(readingKey);
        if (!settled.asImported || !holds(*settled.asImported, "model", std::string("curve")))
            return;
        for (const std::string_view key : keysOfReading()) {
            const Field &field = *assetType(AssetKind::Weapon).field(key);
            (*settled.asImported)[std::string(key)] = asGameValue(project, field, field.get(settled));
        }
    });
}

bool isUnknown(const Asset &asset, std::string_view key)
{
    if (!asset.unknown.contains(std::string(key)) || asset.links.contains(std::string(key)))
        return false;
    const AssetType &type = assetType(asset.kind());
    const Field *field = type.field(key);
    return field && (key == readingKey || field->get(asset) == field->get(*type.defaults));
}

void markUnknownNumbers(Asset &weapon)
{
    const auto mark = [&](std::string_view key) {
        if (weapon.unknown.emplace(key); !isUnknown(weapon, key))
            weapon.unknown.erase(std::string(key));
    };
    std::ranges::for_each(keysOfGunNumbers(), mark);
    mark(triggerKey);
}

std::vector<const Field *> needsForBalance(const Weapon &weapon)
{
    std::vector<const Field *> needs;
    for (const std::string_view key : {"fire_rate", "damage"}) {
        // A semi-automatic weapon without a limit of its own fires as fast as the player clicks.
        if (isUnknown(weapon, key) && (key == "damage" || weapon.fireMode == FireMode::Auto))
            needs.push_back(assetType(AssetKind::Weapon).field(key));
    }
    return needs;
}

std::string describeStandIn(const Asset &asset, std::string_view key)
{
    if (!isUnknown(asset, key))
        return {};
    if (key == readingKey)
        return "How the game reads its recoil curve is unknown, so the likeliest way stands in.";
    const Field &field = *assetType(asset.kind()).field(key);
    return fmt::format("Its {} is unknown, so {:g} {} stands in.", lowerCase(field.label),
                       settingAsNumber(asset, field), field.unit);
}

bool isTriggerAsFound(const Asset &asset, const Field &field)
{
    return field.key == triggerKey && asset.asImported && asset.asImported->contains(triggerKey)
        && importedValueOf({}, asset.kind(), field, *asset.asImported) == field.get(asset);
}

std::string_view labelOfSource(const Asset &asset, const Field &field)
{
    const std::string key(field.key);
    if (const auto link = asset.links.find(key); link != asset.links.end())
        return labelOf(link->second.source);
    if (isUnknown(asset, key))
        return key == readingKey ? "A guess" : "Unknown";
    // A row holds these numbers, but a weapon that is a Blueprint has only our defaults for them.
    const bool lacksRow =
        field.isInRow && !mayBeRow(asset) && (field.type == FieldType::Number || field.type == FieldType::Integer);
    if (!asset.asImported || !(canBeLinked(field) || lacksRow) || field.isEditorOnly)
        return {};
    if (key == triggerKey)
        return isTriggerAsFound(asset, field) ? "Read from the game" : "Typed";
    const auto imported = asset.asImported->find(key);
    const bool isGunNumber = asset.as<Weapon>() && std::ranges::count(keysOfGunNumbers(), key) > 0;
    const bool isAsImported = imported == asset.asImported->end()
        ? !isGunNumber && field.get(asset) == field.get(*assetType(asset.kind()).defaults)
        : agree(imported->second, settingAsNumber(asset, field));
    return isAsImported ? "Not from the game" : "Typed";
}

} // namespace dryfire
