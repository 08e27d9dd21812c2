#pragma once

#include "core/model/Field.h"
#include "core/model/RecoilAssets.h"

#include <span>

// An asset from a game never has one of our defaults as if it were the game's.

namespace dryfire {

/// Every weapon has these in its game, so none of them may take our default there.
std::span<const std::string_view> keysOfGunNumbers();
/// A game may or may not have these. They are linked where it clearly does, and otherwise have no effect.
std::span<const std::string_view> keysOfOptionalNumbers();
/// Every weapon is automatic or not in its game, though few games say which in a place that can be linked.
constexpr auto triggerKey = "fire_mode";
/// While this key is unknown, so is the whole way in which the game reads a weapon's recoil curves.
constexpr auto readingKey = "pitch_reading";

std::span<const std::string_view> keysOfReading();
/// Records that the game reads its curves in the way that the weapon now does.
void settleReading(Project &project, AssetId weapon);

/// A number stops being unknown when it is linked or typed, or when a script gives it another value.
bool isUnknown(const Asset &asset, std::string_view key);
/// Marks a weapon's gun numbers and its trigger as unknown, where they have no link and are still at their defaults.
void markUnknownNumbers(Asset &weapon);

/// The settings without which no time to kill can be worked out, and which are unknown.
std::vector<const Field *> needsForBalance(const Weapon &weapon);
/// Gives a sentence such as "Its fire rate is unknown, so 600 rpm stands in." It is empty if the key is known.
std::string describeStandIn(const Asset &asset, std::string_view key);
/// Whether the field is the trigger, and still has what an import read from an enum or a tag.
bool isTriggerAsFound(const Asset &asset, const Field &field);
/// A few words on where a number comes from, such as "Set in C++", "Typed" or "Unknown". They are empty for an asset
/// that is not from a game.
std::string_view labelOfSource(const Asset &asset, const Field &field);

} // namespace dryfire
